#include "bot/flood_fill.h"

#include <stdlib.h>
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
    unsigned cost; /* 0 until it is reached; the walker's own tile costs 1 */
    int parent;
    int16_t cover; /* one more than the prop's index */
    uint8_t toll;  /* for who or what stands there */
    uint8_t fee;   /* for the tile itself */
    uint8_t ground;
    bool visited;
} Node;

/* Corners are cut only where there is nothing to break or to tread on. */
typedef enum { GROUND_UNKNOWN, GROUND_SHUT, GROUND_ROUGH, GROUND_BARE } Ground;

typedef struct {
    int index, next;
} Entry;

/* Costs are small whole numbers, so the queue is a ring of lists, one for each cost. */
struct Flood {
    const Survey *survey;
    const Room *room;
    Grid grid;
    FloodDef def;
    int stride;  /* from a node to the one below */
    Node *nodes; /* with a border all round, so that each tile has eight neighbours */
    Cell *dir;
    Entry *entries;
    int entry_count, queued, visits;
    unsigned cost;
    int ring[RING_SIZE];
};

static int node_count(const Flood *flood)
{
    return flood->stride * (flood->room->height + 2);
}

static int index_of(const Flood *flood, Cell cell)
{
    return (cell.row + 1) * flood->stride + cell.column + 1;
}

static Cell cell_of(const Flood *flood, int index)
{
    return (Cell){index % flood->stride - 1, index / flood->stride - 1};
}

Flood *flood_create(const Survey *survey)
{
    Flood *flood = NEW(Flood, 1);
    flood->survey = survey;
    flood->room = &survey->open_room;
    flood->stride = flood->room->width + 2;
    const int size = flood->room->width * flood->room->height;
    flood->nodes = NEW(Node, node_count(flood));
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

static inline void reach(Flood *flood, int index, int parent, unsigned cost)
{
    Node *node = &flood->nodes[index];
    if (node->cost != 0 && cost >= node->cost) {
        return;
    }
    node->cost = cost;
    node->parent = parent;
    flood->entries[flood->entry_count] = (Entry){index, flood->ring[cost % RING_SIZE]};
    flood->ring[cost % RING_SIZE] = flood->entry_count++;
    flood->queued++;
}

static void obstruct_cell(Flood *flood, const World *world, Cell cell, Actor actor)
{
    Node *node = &flood->nodes[index_of(flood, cell)];
    if (actor.kind == ACTOR_ENEMY) {
        node->toll = (uint8_t)int_max(node->toll, ENEMY_TOLL);
        return;
    }
    const Prop *prop = &world->props[actor.index];
    if ((flood->def.breakable >> prop->kind & 1U) == 0) {
        node->ground = GROUND_SHUT;
    }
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
                 shape_is_nearer(&shape, cell_centre(cell), flood->def.walker.radius))) {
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
    flood->entry_count = flood->queued = flood->visits = 0;
    flood->cost = 1;
    memset(flood->nodes, 0, (size_t)node_count(flood) * sizeof(Node));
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
    reach(flood, index_of(flood, cell_at(room_confine(room, def->walker.centre, 0.5))), NONE, 1);
}

static inline void examine(const Flood *flood, Node *node, Cell cell)
{
    node->ground = GROUND_SHUT;
    if (grid_is_solid(&flood->grid, cell)) {
        return;
    }
    const int place = room_index(flood->room, cell);
    const SurveyCell *surveyed = &flood->survey->cells[place];
    const bool is_watched = (surveyed->seen_open & flood->def.avoided) != 0;
    const bool has_spikes = flood->room->tiles[place] == TILE_SPIKES;
    if ((surveyed->seen_shut & flood->def.shunned) == 0) {
        node->ground = node->cover == 0 && !has_spikes ? GROUND_BARE : GROUND_ROUGH;
        node->fee = (uint8_t)(SIGHT_TOLL * is_watched + SPIKE_TOLL * has_spikes);
    }
}

/* Takes the step if the ground there is as good as `least`, and returns whether it is bare. */
__attribute__((always_inline)) static inline bool try_step(Flood *flood, Cell from, Cell step,
                                                           Ground least)
{
    const Cell to = {from.column + step.column, from.row + step.row};
    const int index = index_of(flood, to);
    Node *node = &flood->nodes[index];
    if (node->ground == GROUND_UNKNOWN) {
        examine(flood, node, to);
    }
    if (node->ground >= least && !node->visited) {
        const unsigned length = step.column != 0 && step.row != 0 ? DIAGONAL_COST : STRAIGHT_COST;
        reach(flood, index, index_of(flood, from), flood->cost + length + node->toll + node->fee);
    }
    return node->ground == GROUND_BARE;
}

static void expand(Flood *flood, Cell from)
{
    const bool east = try_step(flood, from, (Cell){1, 0}, GROUND_ROUGH);
    const bool south = try_step(flood, from, (Cell){0, 1}, GROUND_ROUGH);
    const bool west = try_step(flood, from, (Cell){-1, 0}, GROUND_ROUGH);
    const bool north = try_step(flood, from, (Cell){0, -1}, GROUND_ROUGH);
    if (east && south) {
        try_step(flood, from, (Cell){1, 1}, GROUND_BARE);
    }
    if (south && west) {
        try_step(flood, from, (Cell){-1, 1}, GROUND_BARE);
    }
    if (west && north) {
        try_step(flood, from, (Cell){-1, -1}, GROUND_BARE);
    }
    if (north && east) {
        try_step(flood, from, (Cell){1, -1}, GROUND_BARE);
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
            *cell = cell_of(flood, index);
            flood->visits++;
            expand(flood, *cell);
            return true;
        }
    }
    return false;
}

double flood_distance(Flood *flood, Cell cell, int visit_limit)
{
    const Node *node = &flood->nodes[index_of(flood, cell)];
    for (Cell next; !node->visited && flood->visits < visit_limit && flood_next(flood, &next);) {
    }
    return node->visited ? ((double)node->cost - 1 - node->toll) / STRAIGHT_COST : INFINITY;
}

double flood_least_distance(const Flood *flood, Cell cell)
{
    const Cell start = cell_of(flood, flood->entries[0].index);
    const int across = abs(cell.column - start.column);
    const int down = abs(cell.row - start.row);
    const int cost = STRAIGHT_COST * abs(across - down) + DIAGONAL_COST * int_min(across, down);
    return (double)(cost > 0 ? cost : -TOLL_LIMIT) / STRAIGHT_COST;
}

Actor flood_cover_at(const Flood *flood, Cell cell)
{
    const int cover = flood->nodes[index_of(flood, cell)].cover;
    return cover > 0 ? actor_prop(cover - 1) : (Actor){0};
}

const Cell *flood_trace(Flood *flood, Cell end, int *count)
{
    Cell *first = &flood->dir[flood->room->width * flood->room->height];
    *count = 0;
    for (int at = index_of(flood, end); at != NONE; at = flood->nodes[at].parent) {
        *--first = cell_of(flood, at);
        ++*count;
    }
    return first;
}
