/* Finds orders that cannot work, without playing them. What passes may still fail. */
#ifndef BOT_ORDER_CHECK_H
#define BOT_ORDER_CHECK_H

#include "bot/bot.h"

/* Beside each, who the fault names. */
typedef enum {
    FAULT_NONE,
    FAULT_SPOT_SEEN,       /* the enemy who would see the hero wait there */
    FAULT_NO_WAY,          /* the target; nobody, for a spot or a waypoint */
    FAULT_CANNOT_HARM,     /* the target */
    FAULT_CUE_NEVER_COMES, /* the cue's: it never attacks, or itself waits for this hero */
    FAULT_SPOT_HURTS,      /* nobody: it is on spikes or fire */
    FAULT_ARCHER_READY,    /* the target, who will shoot first, as nobody draws its arrow */
    FAULT_KIND_COUNT,
} OrderFaultKind;

typedef struct {
    OrderFaultKind kind;
    int step; /* -1: the spot or the cue */
    Actor who;
} OrderFault;

/* The first fault in a living hero's orders, were they begun in the world as it stands. It searches
 * for several routes, so is for when something has changed, and not for every frame. */
OrderFault orders_check(Bots *bots, const World *world, const Plan *plan, HeroClass seat);

#endif
