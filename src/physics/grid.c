#include "physics/grid.h"

/* A ray's progress along one axis, in fractions of its length. */
typedef struct {
    int step;
    double next, stride;
} Crossings;

static Crossings crossings_of(double from, double to)
{
    if (from == to) {
        return (Crossings){.next = INFINITY};
    }
    const double stride = 1 / fabs(to - from);
    const double into_cell = from - real_floor(from);
    return to > from ? (Crossings){1, (1 - into_cell) * stride, stride}
                     : (Crossings){-1, into_cell * stride, stride};
}

bool grid_stops_ray(const Grid *grid, Vec2 from, Vec2 to, double *fraction)
{
    Crossings x = crossings_of(from.x, to.x);
    Crossings y = crossings_of(from.y, to.y);
    Cell cell = cell_at(from);
    double reached = 0;
    /* One axis at a time, so that even an exact diagonal visits a cell beside the corner. */
    while (!grid_is_solid(grid, cell)) {
        if (x.next < y.next) {
            reached = x.next;
            x.next += x.stride;
            cell.column += x.step;
        } else {
            reached = y.next;
            y.next += y.stride;
            cell.row += y.step;
        }
        if (reached >= 1) {
            return false;
        }
    }
    *fraction = reached;
    return true;
}

/* From inside a solid cell, the way out is to the nearest free neighbour. */
static Gap gap_from_inside(const Grid *grid, Vec2 point)
{
    const Cell home = cell_at(point);
    Gap gap = {.distance = -1};
    for (int i = 0; i < COUNT_OF(CELL_SIDES); i++) {
        const Cell side = {home.column + CELL_SIDES[i].column, home.row + CELL_SIDES[i].row};
        const double distance = -vec2_distance(point, cell_nearest(side, point));
        if (!grid_is_solid(grid, side) && distance >= gap.distance) {
            gap = (Gap){distance, vec2(CELL_SIDES[i].column, CELL_SIDES[i].row)};
        }
    }
    return gap;
}

Gap grid_gap(const Grid *grid, Vec2 point, double range)
{
    if (grid_is_solid(grid, cell_at(point))) {
        return gap_from_inside(grid, point);
    }
    const Area area = area_near(point, range);
    Gap gap = {.distance = range};
    FOR_EACH_CELL (cell, area) {
        if (!grid_is_solid(grid, cell)) {
            continue;
        }
        const Vec2 nearest = cell_nearest(cell, point);
        const double distance = vec2_distance(point, nearest);
        if (distance < gap.distance) {
            gap = (Gap){distance, vec2_towards(distance > 0 ? nearest : cell_centre(cell), point)};
        }
    }
    return gap;
}
