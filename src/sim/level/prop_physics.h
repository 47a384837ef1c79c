/* Loose props and the pieces of broken ones, as rigid bodies. */
#ifndef SIM_LEVEL_PROP_PHYSICS_H
#define SIM_LEVEL_PROP_PHYSICS_H

#include "sim/world_state.h"

/* Whether a hero that has tried to take this step is walking squarely into a loose prop. */
bool prop_is_shoved(const World *world, HeroClass seat, Vec2 step);

/* Knocks a prop away from a point, at `speed` if its mass is 1. */
void prop_throw(World *world, int index, Vec2 from, double speed);

/* Lets fly the pieces, if it has any, of a prop that has just broken. */
void prop_scatter(World *world, int index);

void props_move(World *world);

#endif
