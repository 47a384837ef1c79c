/* Enemies on foot. */
#ifndef SIM_ACTORS_CHASE_H
#define SIM_ACTORS_CHASE_H

#include "sim/world_state.h"

void enemies_chase(World *world);

#endif
