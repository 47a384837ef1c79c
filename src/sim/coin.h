/* Gold on its way from the dead to the floor to the purse. The host sees every hero's pose, so it
 * alone says who took a coin, and no two can take the same. For rooms with baggage. */
#ifndef SIM_COIN_H
#define SIM_COIN_H

#include "sim/world_state.h"

/* Each tells of it by an event, unless `gold` is 0. */
void purse_spend(World *world, const Claim *cause, HeroClass seat, int gold);
void purse_earn(World *world, const Claim *cause, HeroClass seat, int gold);

/* For the host: has a dead enemy drop its bounty and all that it held. */
void coins_shake_out(World *world, int index);

/* For the host: gives each coin to the nearest hero in reach, or else to one who eats gold. */
void coins_gather(World *world);

ClaimHandler coin_apply_drop, coin_apply_take;

#endif
