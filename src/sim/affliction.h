/* What a hit does besides wounding: it may be critical, or stun, pull or rob its victim. */
#ifndef SIM_AFFLICTION_H
#define SIM_AFFLICTION_H

#include "sim/world_state.h"

/* Claims a critical hit if the blow's owner has one due. That strips the enemy's armour, and the
 * blow then wounds as usual. */
void affliction_try_crit(World *world, int index, const Blow *blow);

/* Claims whatever the blow's weapon does to one who lives through it. Returns whether anything. */
bool affliction_inflict(World *world, Actor victim, const Blow *blow);

/* Stuns the hero of such a claim for its weapon's time. */
void affliction_daze(World *world, const Claim *claim);

/* Whether a hook drags the hero, and if so by what step in this tick. */
bool affliction_drags(const World *world, HeroClass seat, Vec2 *step);

ClaimHandler affliction_apply_crit, affliction_apply;

#endif
