/* Ray casts between two points: for sight, for shots and for walking. */
#ifndef SIM_LEVEL_VISION_H
#define SIM_LEVEL_VISION_H

#include "sim/world_state.h"

/* Whether nothing that stops sight lies on the line. */
bool vision_is_clear(const World *world, Vec2 from, Vec2 to);

/* Likewise, to the centre of an actor that may itself be such a thing. */
bool vision_reaches(const World *world, Vec2 from, Actor target);

/* Whether an enemy of shape `eye` would see a revealed hero of shape `hero`. This is where archers
 * cheat: it is true before the hero has turned a corner. */
bool vision_sees(const World *world, const Shape *eye, const Shape *hero);

/* That hero's shape as near to `at` as the walls let it stand. Any nearer, its extents would be
 * inside one. */
Shape vision_body_at(const World *world, HeroClass hero, Vec2 at);

/* The first watching enemy that would see a revealed hero of that shape, or -1. */
int vision_watcher(const World *world, const Shape *hero);

/* Where a shot along a segment stops. */
typedef struct {
    double fraction; /* of the segment; 1 if nothing is in the way */
    bool found;
    Actor prop; /* nobody, if it is a tile */
} Obstacle;

Obstacle vision_obstacle(const World *world, Vec2 from, Vec2 to);

/* Likewise for a blast, which only tiles stop. */
Obstacle vision_wall(const World *world, Vec2 from, Vec2 to);

/* Whether a circle can walk the line without meeting a tile of the `solid` kinds or a prop. */
bool vision_is_walkable(const World *world, const Shape *walker, Vec2 to, CellKinds solid);

#endif
