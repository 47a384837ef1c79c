/* Finds the props or the enemies near a line without looking at all of them.
 *
 * They move in many ways, so the grid is not kept up. Whoever has many questions about a world that
 * stands still fills it first and clears it after; without that, everything counts as near. */
#ifndef SIM_LEVEL_ACTOR_GRID_H
#define SIM_LEVEL_ACTOR_GRID_H

#include "sim/world.h"

typedef struct ActorGrid ActorGrid;

/* For world_create. The caller frees it. */
ActorGrid *actor_grid_create(void);

/* The grid is working memory and no part of the state, but only one thread may then use the world.
 * Nothing may move until it is cleared or filled again. */
void actor_grid_fill(const World *world);
void actor_grid_clear(const World *world);

typedef struct {
    int count;
    const int16_t *indexes; /* rising, so that ties fall as they would among all */
    int16_t storage[PROP_CAPACITY];
} Nearby;

/* Each finds all whose bodies come within `range` of the line or the point, and perhaps others. */
void props_near(Nearby *near, const World *world, Vec2 from, Vec2 to, double range);
void enemies_near(Nearby *near, const World *world, Vec2 at, double range);

#endif
