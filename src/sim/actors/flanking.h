/* Spreads enemies over the routes to a hero. Each enemy that heads for a doorway raises its path
 * cost for the next, so a group splits up; and none enters a doorway where an ally was shot while
 * the hero still covers it. */
#ifndef SIM_ACTORS_FLANKING_H
#define SIM_ACTORS_FLANKING_H

#include "sim/world_state.h"

typedef struct {
    Vec2 waypoint;
    bool lurks; /* the waypoint is a place to wait, out of the hero's sight */
} Advance;

/* Whether the tile is a gap one tile wide. */
bool flanking_is_doorway(const World *world, Cell cell);

/* Whether this tick has time left for another search. */
bool flanking_is_affordable(const World *world);

/* Where the enemy should walk next, to come at `goal`. Notes its doorway. */
Advance flanking_plan(World *world, int index, Vec2 goal);

#endif
