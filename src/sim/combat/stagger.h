/* Enemies knocked off balance: by a blow that interrupts them, or by a parry. */
#ifndef SIM_COMBAT_STAGGER_H
#define SIM_COMBAT_STAGGER_H

#include "sim/world_state.h"

/* Claims an interruption if this blow, which the enemy survived, earns one. Returns whether. */
bool stagger_from_hit(World *world, int index, const HitInfo *hit);

/* Leaves the enemy unable to act for `ticks` from `since`. */
void stagger(World *world, int index, Stamp since, int ticks);

ClaimHandler stagger_apply_interrupt, stagger_apply_parry;

#endif
