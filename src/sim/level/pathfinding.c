#include "sim/level/pathfinding.h"

#include "base/memory.h"
#include "sim/level/vision.h"

enum { DIAGONAL_COST = 14, LOOKAHEAD_CELLS = 8 };

/* Spikes are worth crossing to save a long way round; fire is not. */
static const int HAZARD_TOLLS[TILE_COUNT] = {
    [TILE_SPIKES] = 12 * PATH_STEP_COST,
    [TILE_FIRE] = 200 * PATH_STEP_COST,
};

/* Each field is stale unless its search number is the present one, which saves clearing them. */
typedef struct {
    uint64_t reached_in, closed_in;
    int cost, parent;
} Node;

typedef struct {
    int estimate, index;
} OpenNode;

/* What of a prop decides the tiles that it blocks. */
typedef struct {
    Vec2 at, facing;
    PropState state;
} Placing;

struct PathFinder {
    /* From each tile's centre to the nearest prop, if that is within `surveyed_radius`. It is
     * kept for as long as the props are placed as they were then. */
    double *clearances;
    Placing *placings;
    double surveyed_radius;

    uint64_t search;
    Node *nodes;
    Cell *cells;
    OpenNode *heap;
    int heap_count, heap_capacity;
};

PathFinder *path_finder_create(const Room *room)
{
    PathFinder *finder = NEW(PathFinder, 1);
    finder->nodes = NEW(Node, room->width * room->height);
    finder->cells = NEW(Cell, room->width * room->height);
    finder->clearances = NEW(double, room->width * room->height);
    finder->placings = NEW(Placing, room->prop_count);
    return finder;
}

void path_finder_destroy(PathFinder *finder)
{
    if (finder != NULL) {
        free(finder->nodes);
        free(finder->cells);
        free(finder->heap);
        free(finder->clearances);
        free(finder->placings);
        free(finder);
    }
}

static void heap_push(PathFinder *finder, OpenNode node)
{
    RESERVE(finder->heap, finder->heap_capacity, finder->heap_count + 1);
    int at = finder->heap_count++;
    while (at > 0 && node.estimate <= finder->heap[(at - 1) / 2].estimate) {
        finder->heap[at] = finder->heap[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    finder->heap[at] = node;
}

static int heap_pop(PathFinder *finder)
{
    OpenNode *heap = finder->heap;
    const int best = heap[0].index;
    const OpenNode last = heap[--finder->heap_count];
    int at = 0;
    for (int child = 1; child < finder->heap_count; child = 2 * at + 1) {
        child += child + 1 < finder->heap_count && heap[child + 1].estimate < heap[child].estimate;
        if (last.estimate <= heap[child].estimate) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return best;
}

static int least_cost(Cell a, Cell b)
{
    const int across = abs(a.column - b.column);
    const int down = abs(a.row - b.row);
    return PATH_STEP_COST * abs(across - down) + DIAGONAL_COST * int_min(across, down);
}

static void note_clearances(PathFinder *finder, const Room *room, const Shape *prop)
{
    const double reach = shape_bound(prop) + finder->surveyed_radius - 0.5;
    const Cell first = cell_at(vec2_sub(prop->centre, vec2(reach, reach)));
    const Cell last = cell_at(vec2_add(prop->centre, vec2(reach, reach)));
    for (Cell cell = first; cell.row <= last.row; cell.row++) {
        for (cell.column = first.column; cell.column <= last.column; cell.column++) {
            if (room_holds(room, cell) &&
                vec2_within(cell_centre(cell), prop->centre, reach + 0.5)) {
                double *clearance = &finder->clearances[room_index(room, cell)];
                *clearance = real_min(*clearance, shape_gap(prop, cell_centre(cell)).distance);
            }
        }
    }
}

static void survey_props(PathFinder *finder, const World *world, double radius)
{
    bool is_current = radius <= finder->surveyed_radius;
    for (int i = 0; i < world->prop_count; i++) {
        const Prop *prop = &world->props[i];
        Placing *placing = &finder->placings[i];
        if (prop->state != placing->state || !vec2_within(prop->at, placing->at, 0) ||
            !vec2_within(prop->facing, placing->facing, 0)) {
            *placing = (Placing){prop->at, prop->facing, prop->state};
            is_current = false;
        }
    }
    if (is_current) {
        return;
    }
    finder->surveyed_radius = real_max(finder->surveyed_radius, radius);
    for (int i = 0; i < world->room->width * world->room->height; i++) {
        finder->clearances[i] = INFINITY;
    }
    for (int i = 0; i < world->prop_count; i++) {
        if (prop_stands(&world->props[i])) {
            const Shape prop = world_shape_of(world, actor_prop(i));
            note_clearances(finder, world->room, &prop);
        }
    }
}

typedef struct {
    PathFinder *finder;
    const Room *room;
    Grid grid;
    const uint8_t *tolls;
    Cell goal;
    double radius;
} Search;

/* Whether the walker could stand at the tile's centre. */
static bool is_open(const Search *search, Cell cell)
{
    return !grid_is_solid(&search->grid, cell) &&
           search->finder->clearances[room_index(search->room, cell)] >= search->radius;
}

static bool can_brush_past(const Search *search, Cell cell)
{
    return is_open(search, cell) &&
           HAZARD_TOLLS[search->grid.cells[room_index(search->room, cell)]] == 0;
}

static void reach(const Search *search, Cell cell, int parent, int cost)
{
    const int index = room_index(search->room, cell);
    Node *node = &search->finder->nodes[index];
    if (node->reached_in != search->finder->search || cost < node->cost) {
        node->reached_in = search->finder->search;
        node->cost = cost;
        node->parent = parent;
        heap_push(search->finder, (OpenNode){cost + least_cost(cell, search->goal), index});
    }
}

static void expand(const Search *search, int index)
{
    static const Cell STEPS[] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                 {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    const Cell from = room_cell(search->room, index);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        const Cell to = {from.column + STEPS[i].column, from.row + STEPS[i].row};
        const bool diagonal = STEPS[i].column != 0 && STEPS[i].row != 0;
        if (!is_open(search, to) ||
            (diagonal && !(can_brush_past(search, (Cell){to.column, from.row}) &&
                           can_brush_past(search, (Cell){from.column, to.row})))) {
            continue;
        }
        const int place = room_index(search->room, to);
        const int toll = HAZARD_TOLLS[search->grid.cells[place]] +
                         (search->tolls != NULL ? search->tolls[place] : 0);
        reach(search, to, index, search->finder->nodes[index].cost + least_cost(from, to) + toll);
    }
}

static Route trace(PathFinder *finder, const Room *room, int end)
{
    const int size = room->width * room->height;
    Route route = {.cost = finder->nodes[end].cost};
    for (int at = end; finder->nodes[at].parent >= 0; at = finder->nodes[at].parent) {
        finder->cells[size - ++route.count] = room_cell(room, at);
    }
    route.cells = finder->cells + size - route.count;
    return route;
}

Route path_find(PathFinder *finder, const World *world, const PathQuery *query)
{
    const Room *room = world->room;
    const Search search = {finder,
                           room,
                           world_grid(world, query->solid),
                           query->tolls,
                           cell_at(room_confine(room, query->goal, 0.5)),
                           query->walker.radius};
    const Cell start = cell_at(room_confine(room, query->walker.centre, 0.5));
    finder->search++;
    finder->heap_count = 0;
    survey_props(finder, world, query->walker.radius);
    reach(&search, start, -1, 0);

    int effort = 1;
    int nearest = room_index(room, start);
    int nearest_left = least_cost(start, search.goal);
    while (finder->heap_count > 0 && nearest_left > 0) {
        const int index = heap_pop(finder);
        if (finder->nodes[index].closed_in == finder->search) {
            continue;
        }
        finder->nodes[index].closed_in = finder->search;
        const int left = least_cost(room_cell(room, index), search.goal);
        if (left < nearest_left) {
            nearest = index;
            nearest_left = left;
        }
        expand(&search, index);
        effort++;
    }
    Route route = trace(finder, room, nearest);
    route.effort = effort;
    route.arrives = nearest_left == 0;
    return route;
}

static bool can_go_straight(const World *world, const PathQuery *query, Vec2 to)
{
    return vision_is_walkable(world, &query->walker, to, query->solid | TILES_HAZARDOUS);
}

Vec2 path_waypoint_on(const World *world, const PathQuery *query, const Route *route)
{
    int furthest = int_min(route->count, LOOKAHEAD_CELLS) - 1;
    while (furthest > 0 && !can_go_straight(world, query, cell_centre(route->cells[furthest]))) {
        furthest--;
    }
    return cell_centre(route->cells[furthest]);
}
