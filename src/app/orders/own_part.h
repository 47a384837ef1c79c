/* Follows a person through the orders that were given to their hero, to tell them when to hold and
 * when to go. Plain data; start each attempt from zero. */
#ifndef APP_ORDERS_OWN_PART_H
#define APP_ORDERS_OWN_PART_H

#include "app/orders/room_labels.h"
#include "game/match.h"

typedef struct {
    bool has_set_off;
    int step;        /* the one that they have come to */
    int step_tick;   /* when they came to it */
    int due_tick;    /* when their present hold ends; 0 if there is none, or it is not known */
    int signal_tick; /* when they were last told to go; 0 if never */
} OwnPart;

/* After every step. Returns whether this is the moment to go, or to go on. */
bool own_part_observe(OwnPart *part, const Match *match, HeroClass hero);

/* What they wait for, a ring that closes on them as it nears, and then the word to go. */
void own_part_draw(const OwnPart *part, RoomLabels *labels, const Match *match, HeroClass hero);

#endif
