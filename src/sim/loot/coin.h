/* Gold on its way from the dead to the floor to the purse. The host sees every hero's pose, so it
 * alone says who took a coin, and no two can take the same. For rooms with an inventory. */
#ifndef SIM_LOOT_COIN_H
#define SIM_LOOT_COIN_H

#include "sim/loot/hooks.h"

/* Whether this machine decides what becomes of gold and gear. What the party left with is final. */
static inline bool world_owns_loot(const World *world)
{
    return world->room->has_inventory && world->departure == DEPARTURE_NONE;
}

/* Stops far beyond any sum that play can reach, so that no peer's claims overflow it. */
static inline void gold_add(int *sum, int gold)
{
    *sum = int_clamp(*sum + gold, -10 * GOLD_LIMIT, 10 * GOLD_LIMIT);
}

/* Each tells of it by an event, unless `gold` is 0. */
void purse_spend(World *world, const Claim *cause, HeroClass seat, int gold);
void purse_earn(World *world, const Claim *cause, HeroClass seat, int gold);

/* For the host: has a dead enemy drop its bounty and all that it held. */
void coins_shake_out(World *world, int index);

#endif
