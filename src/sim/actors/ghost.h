/* The dead still play: their touch stuns a melee enemy. */
#ifndef SIM_ACTORS_GHOST_H
#define SIM_ACTORS_GHOST_H

#include "sim/world_state.h"

void ghosts_haunt(World *world);

#endif
