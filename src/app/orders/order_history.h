/* What one player's edits replaced, so that each can be undone. Start from zero. */
#ifndef APP_ORDERS_ORDER_HISTORY_H
#define APP_ORDERS_ORDER_HISTORY_H

#include "bot/plan.h"

enum { HISTORY_CAPACITY = 64 };

typedef struct {
    struct {
        HeroClass hero;
        Orders orders;
    } edits[HISTORY_CAPACITY];
    int next, count; /* a ring: the oldest are forgotten */
} OrderHistory;

void order_history_note(OrderHistory *history, HeroClass hero, const Orders *before);

/* Takes back the last edit. Returns whose orders it changed, or NO_HERO if there is none left. */
HeroClass order_history_undo(OrderHistory *history, Plan *plan);

#endif
