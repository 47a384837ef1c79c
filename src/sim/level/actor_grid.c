#include "sim/level/actor_grid.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "sim/tick.h"

enum { SQUARE_TILES = 2, SIDE_LIMIT = (ROOM_SIDE_LIMIT + SQUARE_TILES - 1) / SQUARE_TILES };
enum { FEW = 32 }; /* are quicker to look through than to file */

#define ROUNDING_TILES 1e-6

static_assert((int)ENEMY_CAPACITY <= (int)PROP_CAPACITY, "one size of list serves both");

/* The actors of one kind. */
typedef struct {
    bool is_filled;
    int columns, rows;
    double largest_radius;
    int16_t filed[PROP_CAPACITY];                /* square by square, row by row */
    int16_t starts[SIDE_LIMIT * SIDE_LIMIT + 1]; /* of each square's, in `filed` */
} Squares;

struct ActorGrid {
    int16_t all[PROP_CAPACITY]; /* 0, 1, 2... */
    Squares props, enemies;
};

ActorGrid *actor_grid_create(void)
{
    ActorGrid *grid = NEW(ActorGrid, 1);
    for (int i = 0; i < PROP_CAPACITY; i++) {
        grid->all[i] = (int16_t)i;
    }
    return grid;
}

static int square_of(double tiles, int count)
{
    return (int)real_clamp(tiles / SQUARE_TILES, 0, count - 1);
}

static void fill(Squares *squares, const World *world, ActorKind kind, int count)
{
    squares->is_filled = count > FEW;
    if (!squares->is_filled) {
        return;
    }
    const int columns = squares->columns = (world->room->width + SQUARE_TILES - 1) / SQUARE_TILES;
    const int rows = squares->rows = (world->room->height + SQUARE_TILES - 1) / SQUARE_TILES;
    squares->largest_radius = 0;
    memset(squares->starts, 0, (size_t)(columns * rows + 1) * sizeof squares->starts[0]);
    int homes[PROP_CAPACITY];
    for (int i = 0; i < count; i++) {
        const Vec2 at = kind == ACTOR_PROP ? world->props[i].at : world->enemies[i].at;
        const double radius = kind == ACTOR_PROP ? world->props[i].bound
                                                 : world_shape_of(world, actor_enemy(i)).radius;
        homes[i] = square_of(at.y, rows) * columns + square_of(at.x, columns);
        squares->starts[homes[i]]++;
        squares->largest_radius = real_max(squares->largest_radius, radius);
    }
    for (int i = 1; i <= columns * rows; i++) {
        squares->starts[i] = (int16_t)(squares->starts[i] + squares->starts[i - 1]);
    }
    for (int i = 0; i < count; i++) {
        squares->filed[--squares->starts[homes[i]]] = (int16_t)i;
    }
}

void actor_grid_fill(const World *world)
{
    fill(&world->scratch->grid->props, world, ACTOR_PROP, world->prop_count);
    fill(&world->scratch->grid->enemies, world, ACTOR_ENEMY, world->enemy_count);
}

void actor_grid_clear(const World *world)
{
    world->scratch->grid->props.is_filled = false;
    world->scratch->grid->enemies.is_filled = false;
}

static void gather(Nearby *near, const Squares *squares, Vec2 from, Vec2 to, double range)
{
    uint64_t found[(PROP_CAPACITY + 63) / 64] = {0};
    const double margin = range + squares->largest_radius + ROUNDING_TILES;
    const Vec2 top = from.y < to.y ? from : to;
    const Vec2 dir = vec2_sub(from.y < to.y ? to : from, top);
    const int last_row = square_of(top.y + dir.y + margin, squares->rows);
    for (int row = square_of(top.y - margin, squares->rows); row <= last_row; row++) {
        /* The part of the line that is within the margin of this row. */
        const double above = row * SQUARE_TILES - margin - top.y;
        const double below = above + SQUARE_TILES + 2 * margin;
        const double enters = top.x + dir.x * (above > 0 && dir.y > above ? above / dir.y : 0);
        const double leaves = top.x + dir.x * (below > 0 && dir.y > below ? below / dir.y : 1);
        const int first = square_of(real_min(enters, leaves) - margin, squares->columns);
        const int last = square_of(real_max(enters, leaves) + margin, squares->columns);
        const int16_t *starts = &squares->starts[(ptrdiff_t)row * squares->columns];
        for (int i = starts[first]; i < starts[last + 1]; i++) {
            const unsigned index = (unsigned)squares->filed[i];
            found[index / 64] |= UINT64_C(1) << index % 64;
        }
    }
    int count = 0;
    for (int word = 0; word < COUNT_OF(found); word++) {
        for (uint64_t bits = found[word]; bits != 0; bits &= bits - 1) {
            near->storage[count++] = (int16_t)(word * 64 + __builtin_ctzll(bits));
        }
    }
    near->indexes = near->storage;
    near->count = count;
}

void props_near(Nearby *near, const World *world, Vec2 from, Vec2 to, double range)
{
    const ActorGrid *grid = world->scratch->grid;
    near->indexes = grid->all;
    near->count = world->prop_count;
    if (grid->props.is_filled) {
        gather(near, &grid->props, from, to, range);
    }
}

void enemies_near(Nearby *near, const World *world, Vec2 at, double range)
{
    const ActorGrid *grid = world->scratch->grid;
    near->indexes = grid->all;
    near->count = world->enemy_count;
    if (grid->enemies.is_filled) {
        gather(near, &grid->enemies, at, at, range);
    }
}
