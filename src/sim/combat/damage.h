/* What a hit does to a hero, an enemy or a prop. */
#ifndef SIM_COMBAT_DAMAGE_H
#define SIM_COMBAT_DAMAGE_H

#include "sim/world_state.h"

/* `seat` answers for it. */
void damage_deal(World *world, const Attack *attack, Actor target, HeroClass seat);

bool damage_is_parried(const World *world, const Attack *attack, Actor target);

/* Kills the enemy outright. In a prediction, if the kill may yet prove void or is another peer's to
 * make, it only reels. */
void damage_slay(World *world, int index, const HitInfo *hit);
/* It counts as a death by nobody. */
void damage_let_escape(World *world, int enemy);

/* Makes the hit or kill true, if it is not so already. The enemy must be alive. */
void damage_apply_claim(World *world, const Claim *claim);

/* Makes ghosts of the dying whom no charm spares. */
void damage_settle(World *world);

#endif
