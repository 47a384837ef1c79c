#include "generator/draft.h"

#include <assert.h>

const Cell DIRECTIONS[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static Area area_with(Area area, Cell cell)
{
    return (Area){{int_min(area.low.column, cell.column), int_min(area.low.row, cell.row)},
                  {int_max(area.high.column, cell.column), int_max(area.high.row, cell.row)}};
}

Area area_between(Cell corner, Cell opposite)
{
    return area_with((Area){corner, corner}, opposite);
}

Area area_around(Cell cell, int margin)
{
    return area_grown((Area){cell, cell}, margin);
}

Area area_grown(Area area, int margin)
{
    return (Area){cell_step(area.low, (Cell){1, 1}, -margin),
                  cell_step(area.high, (Cell){1, 1}, margin)};
}

Cell area_centre(Area area)
{
    return (Cell){(area.low.column + area.high.column) / 2, (area.low.row + area.high.row) / 2};
}

Cell area_any(Area area, Random *random)
{
    const int column = random_int(random, area.low.column, area.high.column);
    return (Cell){column, random_int(random, area.low.row, area.high.row)};
}

Cell hall_cell(const Hall *hall, int along, int across)
{
    const Cell on_axis = cell_step(area_centre(hall->area), hall->inward, along - hall->length / 2);
    return cell_step(on_axis, cell_turned(hall->inward), across);
}

static bool is_on_board(Cell cell)
{
    return (unsigned)cell.column < DRAFT_SIDE && (unsigned)cell.row < DRAFT_SIDE;
}

Plot draft_plot(const Draft *draft, Cell cell)
{
    return is_on_board(cell) ? draft->plots[cell.row][cell.column] : (Plot){0};
}

Plot *draft_edit(Draft *draft, Cell cell)
{
    assert(is_on_board(cell));
    return &draft->plots[cell.row][cell.column];
}

Area draft_outline(const Draft *draft)
{
    return area_grown(draft->built, 1);
}

bool draft_would_fit(const Draft *draft, Area addition)
{
    const Area all = area_grown(area_with(area_with(draft->built, addition.low), addition.high), 1);
    return all.high.column - all.low.column < DRAFT_WIDTH_LIMIT &&
           all.high.row - all.low.row < DRAFT_HEIGHT_LIMIT;
}

void draft_build(Draft *draft, Cell cell, char tile, Zone zone)
{
    Plot *plot = draft_edit(draft, cell);
    plot->tile = tile;
    plot->zone = (uint8_t)zone;
    if (tile != '#' && tile != 'E') {
        draft->built = area_with(draft->built, cell);
    }
}

void draft_keep_clear(Draft *draft, Area area, Clearance clearance)
{
    FOR_EACH_CELL (cell, area) {
        Plot *plot = draft_edit(draft, cell);
        plot->clearance = (uint8_t)int_max(plot->clearance, (int)clearance);
    }
}

bool draft_is_bare_floor(const Draft *draft, Cell cell)
{
    const Plot plot = draft_plot(draft, cell);
    return plot.tile == '.' && plot.prop == 0;
}

void draft_add_node(Draft *draft, NodeKind kind, Cell cell)
{
    if (draft->quotas[kind] > 0) {
        draft->quotas[kind]--;
        draft->nodes[draft->node_count++] = (Node){kind, cell, .enemy = NOBODY};
        draft_keep_clear(draft, area_around(cell, 0), CLEARANCE_NONE);
    }
}

double draft_distance_to_node(const Draft *draft, Cell cell)
{
    double nearest = DRAFT_SIDE;
    for (int i = 0; i < draft->node_count; i++) {
        nearest = real_min(nearest, cell_distance(cell, draft->nodes[i].cell));
    }
    return nearest;
}

Cell draft_nearest_door(const Draft *draft, Cell cell)
{
    Cell nearest = draft->doors[0];
    for (int i = 1; i < draft->door_count; i++) {
        if (cell_distance(cell, draft->doors[i]) < cell_distance(cell, nearest)) {
            nearest = draft->doors[i];
        }
    }
    return nearest;
}

double draft_distance_to_door(const Draft *draft, Cell cell)
{
    return cell_distance(cell, draft_nearest_door(draft, cell));
}
