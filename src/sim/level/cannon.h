/* While a hero stands at a cannon that has balls left, its attack fires the cannon. The ball is the
 * prop's attack, and not the hero's. */
#ifndef SIM_LEVEL_CANNON_H
#define SIM_LEVEL_CANNON_H

#include "sim/world_state.h"

/* From a hero's edge to the cannon's. */
#define CANNON_HANDLING_GAP 0.4

static inline bool cannon_is_loaded(const World *world, const Prop *cannon)
{
    return cannon->balls > 0 && world->tick >= cannon->due_tick;
}

/* The way in which this hero, who is at a cannon, points it. */
Vec2 cannon_heading(const World *world, const Hero *hero);

/* For the step alone. */
void cannons_follow_heroes(World *world);
void cannon_fire(World *world, int index, Vec2 aim); /* it must be loaded */

#endif
