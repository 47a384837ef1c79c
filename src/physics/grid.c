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

static Vec2 mirrored(Vec2 point, bool mirrors)
{
    return mirrors ? vec2(point.y, point.x) : point;
}

/* Whether a column is solid wherever the beam crosses its middle; or, mirrored, a row. */
static inline bool column_stops_beam(const Grid *grid, const Beam *beam, int column, bool mirrors)
{
    const double rounding = 1e-6;
    double crossings[2];
    double sides[2];
    for (int i = 0; i < 2; i++) {
        const Vec2 from = mirrored(beam->from[i], mirrors);
        const Vec2 to = mirrored(beam->to[i], mirrors);
        sides[i] = column + 0.5 - from.x;
        if (sides[i] * (to.x - column - 0.5) < rounding) {
            return false;
        }
        crossings[i] = from.y + (to.y - from.y) * sides[i] / (to.x - from.x);
    }
    const int last = real_floor(real_max(crossings[0], crossings[1]) + rounding);
    for (int row = real_floor(real_min(crossings[0], crossings[1]) - rounding); row <= last;
         row++) {
        if (!grid_is_solid(grid, mirrors ? (Cell){row, column} : (Cell){column, row})) {
            return false;
        }
    }
    return sides[0] * sides[1] > 0;
}

bool grid_stops_beam(const Grid *grid, const Beam *beam, Cell cell)
{
    return column_stops_beam(grid, beam, cell.column, false) ||
           column_stops_beam(grid, beam, cell.row, true);
}

/* Among the columns between two upright squares that reach `half` from their centres; or,
 * mirrored, the rows. */
static bool find_screen(const Grid *grid, Vec2 a, Vec2 b, double half, bool mirrors, Area *screen)
{
    const Vec2 left = a.x < b.x ? a : b;
    const Vec2 line = vec2_sub(a.x < b.x ? b : a, left);
    for (int along = 1; along < line.x; along++) {
        const double middle = left.y + line.y * along / line.x;
        const double spread = half + half * fabs(line.y) / line.x;
        const Area area = {cell_at(mirrored(vec2(left.x + along, middle - spread), mirrors)),
                           cell_at(mirrored(vec2(left.x + along, middle + spread), mirrors))};
        if (grid_is_all_solid(grid, area)) {
            *screen = area;
            return true;
        }
    }
    return false;
}

bool grid_find_screen(const Grid *grid, Cell a, Cell b, double margin, Area *screen)
{
    const Vec2 from = cell_centre(a);
    const Vec2 to = cell_centre(b);
    return find_screen(grid, from, to, 0.5 + margin, false, screen) ||
           find_screen(grid, mirrored(from, true), mirrored(to, true), 0.5 + margin, true, screen);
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
