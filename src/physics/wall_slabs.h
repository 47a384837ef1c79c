/* Walls as Chipmunk needs them. A box for each cell would snag whatever slides along the seams, so
 * each straight face of the walls becomes one slab, however long. */
#ifndef PHYSICS_WALL_SLABS_H
#define PHYSICS_WALL_SLABS_H

#include "physics/grid.h"

/* Start from `(WallSlabs){0}`, and free `slabs`. */
typedef struct {
    Shape *slabs;
    int count, capacity;
} WallSlabs;

/* Adds each face that may come within `range` of `point`, unless it is there already. */
void wall_slabs_add_near(WallSlabs *near, const Grid *grid, Vec2 point, double range);

#endif
