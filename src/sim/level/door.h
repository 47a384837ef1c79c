/* Doors open at a touch, and stay open. */
#ifndef SIM_LEVEL_DOOR_H
#define SIM_LEVEL_DOOR_H

#include "sim/world_state.h"

/* Opens every door that the actor overlaps. */
void doors_open_to(World *world, Actor actor);
void doors_open_to_heroes(World *world);

#endif
