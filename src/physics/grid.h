/* A grid of one-tile cells, some kinds of which are solid. All outside it is solid. */
#ifndef PHYSICS_GRID_H
#define PHYSICS_GRID_H

#include <stdint.h>

#include "base/maths.h"
#include "physics/shape.h"

typedef struct {
    int column, row;
} Cell;

/* The steps to a cell's four neighbours. Their order settles ties in the physics. */
static const Cell CELL_SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

/* Kinds of cell, a bit for each. */
typedef uint32_t CellKinds;

typedef struct {
    const uint8_t *cells; /* borrowed; row by row, each a kind below 32 */
    int width, height;
    CellKinds solid;
} Grid;

static inline Cell cell_at(Vec2 point)
{
    return (Cell){real_floor(point.x), real_floor(point.y)};
}

static inline Vec2 cell_centre(Cell cell)
{
    return vec2(cell.column + 0.5, cell.row + 0.5);
}

/* The point of the cell that is nearest to `point`. */
static inline Vec2 cell_nearest(Cell cell, Vec2 point)
{
    return vec2(real_clamp(point.x, cell.column, cell.column + 1),
                real_clamp(point.y, cell.row, cell.row + 1));
}

typedef struct {
    Cell low, high; /* both included */
} Area;

/* The cells under a square that reaches `range` from the point on each side. */
static inline Area area_near(Vec2 point, double range)
{
    return (Area){cell_at(vec2(point.x - range, point.y - range)),
                  cell_at(vec2(point.x + range, point.y + range))};
}

static inline Cell area_next(Area area, Cell cell)
{
    return cell.column < area.high.column ? (Cell){cell.column + 1, cell.row}
                                          : (Cell){area.low.column, cell.row + 1};
}

#define FOR_EACH_CELL(cell, area) \
    for (Cell cell = (area).low; (cell).row <= (area).high.row; (cell) = area_next(area, cell))

static inline bool grid_is_solid(const Grid *grid, Cell cell)
{
    return (unsigned)cell.column >= (unsigned)grid->width ||
           (unsigned)cell.row >= (unsigned)grid->height ||
           ((grid->solid >> grid->cells[cell.row * grid->width + cell.column]) & 1U) != 0;
}

/* Whether the segment enters a solid cell. If so, sets `*fraction` to where. No ray slips
 * between two cells that touch at a corner. */
bool grid_stops_ray(const Grid *grid, Vec2 from, Vec2 to, double *fraction);

/* The rays that run from end to end of a convex strip. Each `from` and its `to` are an edge. */
typedef struct {
    Vec2 from[2], to[2];
} Beam;

/* Whether the straight wall that `cell` is part of plainly stops all of them. */
bool grid_stops_beam(const Grid *grid, const Beam *beam, Cell cell);

/* Looks for a stretch of one column or row, all solid, that stops every ray from one cell to the
 * other, even if its ends are up to `margin` outside them, which must be under half a cell. */
bool grid_find_screen(const Grid *grid, Cell a, Cell b, double margin, Area *screen);

static inline bool grid_is_all_solid(const Grid *grid, Area area)
{
    FOR_EACH_CELL (cell, area) {
        if (!grid_is_solid(grid, cell)) {
            return false;
        }
    }
    return true;
}

/* The gap to the nearest solid cell within `range`, or one of distance `range` if there is none.
 * It treats the cells as one solid, so a wall has no seams to snag on. */
Gap grid_gap(const Grid *grid, Vec2 point, double range);

#endif
