/* Status effects, which a hit has besides its damage: it may be critical, or stun, pull or rob its
 * victim. */
#ifndef SIM_LOOT_STATUS_EFFECT_H
#define SIM_LOOT_STATUS_EFFECT_H

#include "sim/loot/hooks.h"

/* Stuns the hero for as long as the hit's weapon says, if at all. */
void status_daze(World *world, HeroClass seat, const HitInfo *hit);

#endif
