/* Each enemy's target, and which few enemies may attack it at once. */
#ifndef SIM_ACTORS_TARGETING_H
#define SIM_ACTORS_TARGETING_H

#include "sim/world_state.h"

/* Also ends countdowns, and turns enemies towards their target. */
void enemies_engage(World *world);

/* For each hero, whether no further enemy may engage it. */
HeroSet targeting_beset_heroes(const World *world);

/* Whether it looks at its target, and not where it is going. */
bool targeting_faces_target(const World *world, const Enemy *enemy);

/* An ally that this enemy's blow at `target` would pass through, or NULL. */
const Enemy *targeting_ally_between(const World *world, int index, Vec2 target);

#endif
