/* Moves actors, by way of the physics. Heroes and enemies move in turn, and each is a fixed
 * obstacle to the other: so nobody can shove an archer off its post. */
#ifndef SIM_ACTORS_MOTION_H
#define SIM_ACTORS_MOTION_H

#include "sim/world_state.h"

/* Moves the living heroes, or the active enemies, by their `velocity`, and leaves in it the
 * step that they really took. */
void motion_move(World *world, ActorKind movers);

#endif
