#include "generator/lanes.h"

#include <string.h>

static const double SURE_SHOT = 7;    /* any farther, and three degrees of error miss */
static const double LANE_HALF = 0.35; /* of a lane's width */

typedef struct {
    uint8_t steps[DRAFT_SIDE][DRAFT_SIDE]; /* from the nearest door */
} Walk;

static Walk walk_from_doors(const Draft *draft)
{
    Walk walk;
    memset(&walk, NO_WAY, sizeof walk);
    Cell queue[DRAFT_WIDTH_LIMIT * DRAFT_HEIGHT_LIMIT];
    int count = 0;
    for (; count < draft->door_count; count++) {
        queue[count] = draft->doors[count];
        walk.steps[queue[count].row][queue[count].column] = 0;
    }
    for (int next = 0; next < count; next++) {
        const Cell from = queue[next];
        for (int i = 0; i < COUNT_OF(DIRECTIONS); i++) {
            const Cell cell = cell_step(from, DIRECTIONS[i], 1);
            if ((draft_is_bare_floor(draft, cell) || draft_plot(draft, cell).tile == 'D') &&
                walk.steps[cell.row][cell.column] == NO_WAY) {
                walk.steps[cell.row][cell.column] =
                    (uint8_t)(walk.steps[from.row][from.column] + 1);
                queue[count++] = cell;
            }
        }
    }
    return walk;
}

bool lanes_reach_everywhere(const Draft *draft)
{
    const Walk walk = walk_from_doors(draft);
    FOR_EACH_CELL (cell, draft->built) {
        if (draft_is_bare_floor(draft, cell) && draft_plot(draft, cell).zone != ZONE_PERCH &&
            walk.steps[cell.row][cell.column] == NO_WAY) {
            return false;
        }
    }
    return true;
}

/* Whether the cell, which must be in the box that the two ends span, touches their lane. */
static bool is_in_lane(Cell cell, Cell from, Cell to)
{
    const Vec2 across = vec2_perpendicular(vec2_towards(cell_centre(from), cell_centre(to)));
    const double aside = vec2_dot(vec2_sub(cell_centre(cell), cell_centre(from)), across);
    return fabs(aside) < LANE_HALF + (fabs(across.x) + fabs(across.y)) / 2;
}

static bool stops_arrows(Plot plot)
{
    return plot.tile == 0 || strchr("#DE", plot.tile) != NULL ||
           (plot.prop != 0 && plot.prop != 't');
}

static bool is_open(const Draft *draft, Cell from, Cell to)
{
    FOR_EACH_CELL (cell, area_between(from, to)) {
        if (stops_arrows(draft_plot(draft, cell)) && is_in_lane(cell, from, to)) {
            return false;
        }
    }
    return true;
}

Stand lanes_nearest_stand(const Draft *draft, Cell target)
{
    const Walk walk = walk_from_doors(draft);
    Stand nearest = {target, NO_WAY};
    FOR_EACH_CELL (cell, draft->built) {
        const int steps = walk.steps[cell.row][cell.column];
        if (steps < nearest.steps && cell_distance(cell, target) <= SURE_SHOT &&
            is_open(draft, cell, target)) {
            nearest = (Stand){cell, steps};
        }
    }
    return nearest;
}

void lanes_keep_open(Draft *draft, Cell from, Cell to)
{
    FOR_EACH_CELL (cell, area_between(from, to)) {
        if (is_in_lane(cell, from, to)) {
            draft_keep_clear(draft, area_around(cell, 0), CLEARANCE_LOW);
        }
    }
}
