/* Ways round walls, props and, unless that is far longer, hazards: by A* on the tile grid. The
 * answer depends on the arguments alone: a PathFinder is only working memory, for one thread at a
 * time. */
#ifndef SIM_LEVEL_PATHFINDING_H
#define SIM_LEVEL_PATHFINDING_H

#include "sim/world_state.h"

typedef struct PathFinder PathFinder;

/* What a step to the next tile costs, for weighing tolls against. */
enum { PATH_STEP_COST = 10 };

typedef struct {
    Shape walker; /* a circle, where it stands */
    Vec2 goal;
    CellKinds solid;
    const uint8_t *tolls; /* the extra cost of entering each tile; may be NULL */
} PathQuery;

typedef struct {
    const Cell *cells; /* after the walker's own; they last until the finder's next search */
    int count;
    int cost;
    int effort;   /* tiles looked at; at least 1 */
    bool arrives; /* if not, it leads as near to the goal as one can get */
} Route;

/* For worlds of this room. The caller owns the result. */
PathFinder *path_finder_create(const Room *room);
void path_finder_destroy(PathFinder *finder); /* Accepts NULL. */

Route path_find(PathFinder *finder, const World *world, const PathQuery *query);

/* The furthest of the first few tiles of a route, not empty, that the walker can go straight to. */
Vec2 path_waypoint_on(const World *world, const PathQuery *query, const Route *route);

#endif
