/* The picked hero's orders as a sentence of buttons, which lies in place of the heroes' cards. On a
 * couch, each player who has picked a hero has one. Rectangles and points are in pixels. */
#ifndef APP_ORDERS_ORDER_STRIP_H
#define APP_ORDERS_ORDER_STRIP_H

#include "app/app.h"
#include "bot/order_check.h"

enum { CHIP_CAPACITY = HERO_COUNT + 2 * PLAN_STEP_CAPACITY + 8 };

typedef struct {
    OrderPart part; /* PART_NONE for words that are no button */
    Phrase text;
    int number; /* a target's place among the targets, from 1 */
    Rect rect;
} Chip;

typedef struct {
    Rect bar;
    double unit; /* smaller than the interface's when there is much to fit */
    Chip chips[CHIP_CAPACITY];
    int count;
} Strip;

/* For a player who has picked a hero. */
Strip order_strip_lay_out(const App *app, const Player *player, const Match *match);

/* The nearest button within `reach`, or NULL. It belongs to the strip. */
const Chip *order_strip_chip_at(const Strip *strip, Vec2 point, double reach);

/* Marks the part that `fault` names. */
void order_strip_draw(App *app, const Player *player, const Match *match, OrderFault fault);

#endif
