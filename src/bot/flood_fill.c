#include "bot/flood_fill.h"

#include <string.h>

#include "base/memory.h"

enum {
    STRAIGHT_COST = 5,
    DIAGONAL_COST = 7,
    SIGHT_TOLL = 15,
    SPIKE_TOLL = 25,
    ENEMY_TOLL = 40,
    COVER_TOLL = 40, /* for each hit that it takes */
    TOLL_LIMIT = 160,
    RING_SIZE = 256, /* more than any one step can cost */
    NEIGHBOURS = 8,
    NONE = -1,
};

typedef struct {
    int cost, parent;
    int16_t cover; /* one more than the prop's index */
    uint8_t toll;
    bool reached, visited, blocked;
} Node;

typedef struct {
    int index, next;
} Entry;

/* Costs are small whole numbers, so the queue is a ring of lists, one for each cost. */
struct Flood {
    const Survey *survey;
    const Room *room;
    Grid grid;
    FloodDef def;
    Node *nodes;
    Cell *dir;
    Entry *entries;
    int entry_count, queued, cost;
    int ring[RING_SIZE];
};

Flood *flood_create(const Survey *survey)
{
    Flood *flood = NEW(Flood, 1);
    flood->survey = survey;
    flood->room = &survey->open_room;
    const int size = flood->room->width * flood->room->height;
    flood->nodes = NEW(Node, size);
    flood->dir = NEW(Cell, size);
    flood->entries = NEW(Entry, NEIGHBOURS * size + 1);
    return flood;
}

void flood_destroy(Flood *flood)
{
    free(flood->nodes);
    free(flood->dir);
    free(flood->entries);
    free(flood);
}

static void reach(Flood *flood, int index, int parent, int cost)
{
    Node *node = &flood->nodes[index];
    if (node->reached && cost >= node->cost) {
        return;
    }
    node->reached = true;
    node->cost = cost;
    node->parent = parent;
    flood->entries[flood->entry_count] = (Entry){index, flood->ring[cost % RING_SIZE]};
    flood->ring[cost % RING_SIZE] = flood->entry_count++;
    flood->queued++;
}

static void obstruct_cell(Flood *flood, const World *world, Cell cell, Actor actor)
{
    Node *node = &flood->nodes[room_index(flood->room, cell)];
    if (actor.kind == ACTOR_ENEMY) {
        node->toll = (uint8_t)int_max(node->toll, ENEMY_TOLL);
        return;
    }
    const Prop *prop = &world->props[actor.index];
    node->blocked = node->blocked || (flood->def.breakable >> prop->kind & 1U) == 0;
    node->cover = (int16_t)(actor.index + 1);
    node->toll = (uint8_t)int_clamp(COVER_TOLL * prop->health, 0, TOLL_LIMIT);
}

/* Marks the tiles at whose centre the walker would overlap the actor. */
static void obstruct(Flood *flood, const World *world, Actor actor)
{
    const Shape shape = world_shape_of(world, actor);
    const double range = shape_bound(&shape) + flood->def.walker.radius;
    const Cell first = cell_at(vec2_sub(shape.centre, vec2(range - 0.5, range - 0.5)));
    const Cell last = cell_at(vec2_add(shape.centre, vec2(range - 0.5, range - 0.5)));
    for (Cell cell = first; cell.row <= last.row; cell.row++) {
        for (cell.column = first.column; cell.column <= last.column; cell.column++) {
            if (room_holds(flood->room, cell) &&
                vec2_within(cell_centre(cell), shape.centre, range) &&
                (vec2_is_zero(shape.half) ||
                 shape_gap(&shape, cell_centre(cell)).distance < flood->def.walker.radius)) {
                obstruct_cell(flood, world, cell, actor);
            }
        }
    }
}

void flood_start(Flood *flood, const World *world, const FloodDef *def)
{
    const Room *room = flood->room;
    flood->def = *def;
    flood->grid = world_grid(world, def->solid);
    flood->entry_count = flood->queued = flood->cost = 0;
    memset(flood->nodes, 0, (size_t)room->width * (size_t)room->height * sizeof(Node));
    memset(flood->ring, NONE, sizeof flood->ring);
    for (int i = 0; i < world->prop_count; i++) {
        if (prop_stands(&world->props[i])) {
            obstruct(flood, world, actor_prop(i));
        }
    }
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_alive(&world->enemies[i]) && vec2_is_zero(world->enemies[i].velocity)) {
            obstruct(flood, world, actor_enemy(i));
        }
    }
    reach(flood, room_index(room, cell_at(room_confine(room, def->walker.centre, 0.5))), NONE, 0);
}

static bool is_open(const Flood *flood, Cell cell)
{
    if (grid_is_solid(&flood->grid, cell)) {
        return false;
    }
    const int index = room_index(flood->room, cell);
    return !flood->nodes[index].blocked &&
           (flood->survey->cells[index].seen_shut & flood->def.shunned) == 0;
}

/* Corners are cut only where there is nothing to break or to tread on. */
static bool is_bare(const Flood *flood, Cell cell)
{
    const int index = room_index(flood->room, cell);
    return flood->nodes[index].cover == 0 && flood->room->tiles[index] != TILE_SPIKES;
}

static void step_to(Flood *flood, Cell cell, int parent, int cost)
{
    const int index = room_index(flood->room, cell);
    const bool watched = (flood->survey->cells[index].seen_open & flood->def.avoided) != 0;
    cost += flood->nodes[index].toll + (watched ? SIGHT_TOLL : 0) +
            (flood->room->tiles[index] == TILE_SPIKES ? SPIKE_TOLL : 0);
    reach(flood, index, parent, flood->cost + cost);
}

static void expand(Flood *flood, Cell from, int index)
{
    static const Cell SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    bool open[COUNT_OF(SIDES)];
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        const Cell side = {from.column + SIDES[i].column, from.row + SIDES[i].row};
        open[i] = is_open(flood, side);
        if (open[i]) {
            step_to(flood, side, index, STRAIGHT_COST);
            open[i] = is_bare(flood, side);
        }
    }
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        const int j = (i + 1) % COUNT_OF(SIDES);
        const Cell corner = {from.column + SIDES[i].column + SIDES[j].column,
                             from.row + SIDES[i].row + SIDES[j].row};
        if (open[i] && open[j] && is_open(flood, corner) && is_bare(flood, corner)) {
            step_to(flood, corner, index, DIAGONAL_COST);
        }
    }
}

bool flood_next(Flood *flood, Cell *cell)
{
    while (flood->queued > 0) {
        int *head = &flood->ring[flood->cost % RING_SIZE];
        if (*head == NONE) {
            flood->cost++;
            continue;
        }
        const int index = flood->entries[*head].index;
        *head = flood->entries[*head].next;
        flood->queued--;
        if (!flood->nodes[index].visited) {
            flood->nodes[index].visited = true;
            *cell = room_cell(flood->room, index);
            expand(flood, *cell, index);
            return true;
        }
    }
    return false;
}

double flood_distance(const Flood *flood, Cell cell)
{
    const Node *node = &flood->nodes[room_index(flood->room, cell)];
    return node->visited ? (double)(node->cost - node->toll) / STRAIGHT_COST : INFINITY;
}

Actor flood_cover_at(const Flood *flood, Cell cell)
{
    const int cover = flood->nodes[room_index(flood->room, cell)].cover;
    return cover > 0 ? actor_prop(cover - 1) : (Actor){0};
}

const Cell *flood_trace(Flood *flood, Cell end, int *count)
{
    Cell *first = &flood->dir[flood->room->width * flood->room->height];
    *count = 0;
    for (int at = room_index(flood->room, end); at != NONE; at = flood->nodes[at].parent) {
        *--first = room_cell(flood->room, at);
        ++*count;
    }
    return first;
}
