/* Walking a hero somewhere, as a player would. */
#ifndef SUPPORT_WAYPOINT_H
#define SUPPORT_WAYPOINT_H

#include "sim/level/pathfinding.h"
#include "sim/level/vision.h"

/* The point to walk straight at for now: the goal itself, or a corner on the way. */
static inline Vec2 path_next_waypoint(PathFinder *finder, const World *world,
                                      const PathQuery *query)
{
    if (vision_is_walkable(world, &query->walker, query->goal, query->solid | TILES_HAZARDOUS)) {
        return query->goal;
    }
    const Route route = path_find(finder, world, query);
    return route.count > 0 ? path_waypoint_on(world, query, &route) : query->goal;
}

#endif
