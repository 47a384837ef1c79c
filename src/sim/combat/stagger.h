/* Enemies knocked off balance: by a blow that interrupts them, or by a parry. */
#ifndef SIM_COMBAT_STAGGER_H
#define SIM_COMBAT_STAGGER_H

#include "sim/world_state.h"

/* Interrupts the enemy if this blow, which it survived, earns that. Returns whether. */
bool stagger_from_hit(World *world, int index, const HitInfo *hit);

void stagger_from_parry(World *world, int index, HeroClass seat);

/* Leaves the enemy unable to act for `ticks`. */
void stagger(World *world, int index, int ticks);

#endif
