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

/* One tick of a hero's walk there. */
static inline Command command_walking_to(const World *world, HeroClass seat, Vec2 goal)
{
    const PathQuery query = {world_shape_of(world, actor_hero(seat)), goal,
                             .solid = TILES_UNWALKABLE};
    PathFinder *finder = path_finder_create(world->room);
    Command command = {0};
    command_set_move(&command,
                     vec2_towards(query.walker.centre, path_next_waypoint(finder, world, &query)));
    path_finder_destroy(finder);
    return command;
}

#endif
