/* What a hit does to each material. A broken prop is out of the way of sight, shots and feet from
 * that very moment. */
#ifndef SIM_LEVEL_PROP_H
#define SIM_LEVEL_PROP_H

#include "sim/world_state.h"

/* Whether the hero lives, and no more than `gap` parts it from a prop that still stands. */
bool prop_is_at_hand(const World *world, int index, HeroClass seat, double gap);

/* For the step alone. The blow is `from` where its force came. */
void prop_take_hit(World *world, int index, const HitInfo *hit);

/* Blows up the kegs, and lands the pillars, whose time has come. */
void props_fall_due(World *world);

#endif
