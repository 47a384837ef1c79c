#include "sim/path.h"

#include "base/memory.h"
#include "sim/vision.h"

enum { DIAGONAL_COST = 14, LOOKAHEAD_CELLS = 8 };

/* Each field is stale unless its search number is the present one, which saves clearing them. */
typedef struct {
    uint64_t reached_in, closed_in, blocked_in;
    int cost, parent;
} Node;

typedef struct {
    int estimate, index;
} Lead;

struct PathFinder {
    uint64_t search;
    Node *nodes;
    Cell *cells;
    Lead *heap;
    int heap_count, heap_capacity;
};

PathFinder *path_finder_create(const Room *room)
{
    PathFinder *finder = NEW(PathFinder, 1);
    finder->nodes = NEW(Node, room->width * room->height);
    finder->cells = NEW(Cell, room->width * room->height);
    return finder;
}

void path_finder_destroy(PathFinder *finder)
{
    if (finder != NULL) {
        free(finder->nodes);
        free(finder->cells);
        free(finder->heap);
        free(finder);
    }
}

static void heap_push(PathFinder *finder, Lead lead)
{
    finder->heap =
        memory_reserve(finder->heap, &finder->heap_capacity, finder->heap_count + 1, sizeof lead);
    int at = finder->heap_count++;
    while (at > 0 && lead.estimate <= finder->heap[(at - 1) / 2].estimate) {
        finder->heap[at] = finder->heap[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    finder->heap[at] = lead;
}

static int heap_pop(PathFinder *finder)
{
    Lead *heap = finder->heap;
    const int best = heap[0].index;
    const Lead last = heap[--finder->heap_count];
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

/* A tile is blocked if the walker could not stand at its centre. */
static void block_props(PathFinder *finder, const World *world, double radius)
{
    for (int i = 0; i < world->prop_count; i++) {
        const Shape prop = world_shape_of(world, actor_prop(i));
        const double reach = shape_bound(&prop) + radius - 0.5;
        const Cell first = cell_at(vec2_sub(prop.centre, vec2(reach, reach)));
        const Cell last = cell_at(vec2_add(prop.centre, vec2(reach, reach)));
        for (Cell cell = first; cell.row <= last.row; cell.row++) {
            for (cell.column = first.column; cell.column <= last.column; cell.column++) {
                if (room_holds(world->room, cell) &&
                    vec2_within(cell_centre(cell), prop.centre, reach + 0.5) &&
                    shape_gap(&prop, cell_centre(cell)).distance < radius) {
                    finder->nodes[room_index(world->room, cell)].blocked_in = finder->search;
                }
            }
        }
    }
}

typedef struct {
    PathFinder *finder;
    const Room *room;
    Grid grid;
    const uint8_t *tolls;
    Cell goal;
} Search;

static bool is_open(const Search *search, Cell cell)
{
    const PathFinder *finder = search->finder;
    return !grid_is_solid(&search->grid, cell) &&
           finder->nodes[room_index(search->room, cell)].blocked_in != finder->search;
}

static void reach(const Search *search, Cell cell, int parent, int cost)
{
    const int index = room_index(search->room, cell);
    Node *node = &search->finder->nodes[index];
    if (node->reached_in != search->finder->search || cost < node->cost) {
        node->reached_in = search->finder->search;
        node->cost = cost;
        node->parent = parent;
        heap_push(search->finder, (Lead){cost + least_cost(cell, search->goal), index});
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
        if (!is_open(search, to) || (diagonal && !(is_open(search, (Cell){to.column, from.row}) &&
                                                   is_open(search, (Cell){from.column, to.row})))) {
            continue;
        }
        const int toll = search->tolls != NULL ? search->tolls[room_index(search->room, to)] : 0;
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
    const Search search = {finder, room, world_grid(world, query->solid), query->tolls,
                           cell_at(room_confine(room, query->goal, 0.5))};
    const Cell start = cell_at(room_confine(room, query->walker.centre, 0.5));
    finder->search++;
    finder->heap_count = 0;
    block_props(finder, world, query->walker.radius);
    reach(&search, start, -1, 0);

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
    }
    Route route = trace(finder, room, nearest);
    route.arrives = nearest_left == 0;
    return route;
}

Vec2 path_next_waypoint(PathFinder *finder, const World *world, const PathQuery *query)
{
    if (vision_is_walkable(world, &query->walker, query->goal, query->solid)) {
        return query->goal;
    }
    const Route route = path_find(finder, world, query);
    if (route.count == 0) {
        return query->goal;
    }
    int furthest = int_min(route.count, LOOKAHEAD_CELLS) - 1;
    while (furthest > 0 && !vision_is_walkable(world, &query->walker,
                                               cell_centre(route.cells[furthest]), query->solid)) {
        furthest--;
    }
    return cell_centre(route.cells[furthest]);
}
