#include "physics/wall_slabs.h"

#include "base/memory.h"

/* A slab stops this far short of its ends and its back, so that it is never flush with another. */
#define INSET (1.0 / 16)

static Cell cell_beside(Cell cell, Cell dir)
{
    return (Cell){cell.column + dir.column, cell.row + dir.row};
}

static bool has_face(const Grid *grid, Cell cell, Cell outward)
{
    return grid_is_solid(grid, cell) && !grid_is_solid(grid, cell_beside(cell, outward));
}

/* At an inner corner it runs on into the wall, to leave no chink. */
static Vec2 end_of_face(const Grid *grid, Cell cell, Cell outward, Cell dir)
{
    while (has_face(grid, cell_beside(cell, dir), outward)) {
        cell = cell_beside(cell, dir);
    }
    const double beyond = grid_is_solid(grid, cell_beside(cell, dir)) ? 1.5 : 0.5;
    return vec2_along(cell_centre(cell), vec2(dir.column, dir.row), beyond - INSET);
}

static Shape slab_through(const Grid *grid, Cell cell, Cell outward)
{
    const Vec2 first = end_of_face(grid, cell, outward, (Cell){outward.row, -outward.column});
    const Vec2 last = end_of_face(grid, cell, outward, (Cell){-outward.row, outward.column});
    const Vec2 facing = vec2(outward.column, outward.row);
    return (Shape){.centre = vec2_along(vec2_lerp(first, last, 0.5), facing, INSET / 2),
                   .half = vec2(0.5 - INSET / 2, vec2_distance(first, last) / 2),
                   .facing = facing};
}

static void add_once(WallSlabs *near, Shape slab)
{
    for (int i = 0; i < near->count; i++) {
        if (vec2_within(near->slabs[i].centre, slab.centre, 0)) {
            return;
        }
    }
    APPEND(near->slabs, near->count, near->capacity) = slab;
}

void wall_slabs_add_near(WallSlabs *near, const Grid *grid, Vec2 point, double range)
{
    const Area area = area_near(point, range);
    FOR_EACH_CELL (cell, area) {
        for (int i = 0; i < COUNT_OF(CELL_SIDES); i++) {
            if (has_face(grid, cell, CELL_SIDES[i])) {
                add_once(near, slab_through(grid, cell, CELL_SIDES[i]));
            }
        }
    }
}
