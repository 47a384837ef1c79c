/* Attacks in flight. Each is a point swept along a ray, so no speed can carry it through a wall. */
#ifndef SIM_COMBAT_PROJECTILE_H
#define SIM_COMBAT_PROJECTILE_H

#include "sim/world_state.h"

void projectiles_fly(World *world);

#endif
