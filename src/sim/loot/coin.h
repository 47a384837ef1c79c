/* Gold on its way from the dead to the floor to the purse. For rooms with an inventory. */
#ifndef SIM_LOOT_COIN_H
#define SIM_LOOT_COIN_H

#include "sim/loot/hooks.h"

/* Whether gold and gear can still change hands: what the party left with is final. */
static inline bool loot_is_open(const World *world)
{
    return world->room->has_inventory && world->departure == DEPARTURE_NONE;
}

/* Stops far beyond any sum that play can reach, so that no rules can overflow it. */
static inline void gold_add(int *sum, int gold)
{
    *sum = int_min(*sum + gold, 10 * GOLD_LIMIT);
}

/* Each tells of it by an event, unless `gold` is 0. The purse must hold what is spent. */
void purse_spend(World *world, HeroClass seat, int gold);
void purse_earn(World *world, HeroClass seat, int gold);

/* Has a dead enemy drop its bounty and all that it held. */
void coins_shake_out(World *world, int index);

#endif
