#include "sim/level/reachability.h"

#include "base/memory.h"
#include "sim/combat/damage.h"
#include "sim/level/lever.h"

static bool has_lever(const World *world, Cell cell)
{
    for (int i = 0; i < world->prop_count && world_tile(world, cell) == TILE_PORTCULLIS; i++) {
        if (lever_raises(world, i, cell)) {
            return true;
        }
    }
    return false;
}

bool *reach_flood(const World *world, CellKinds barred)
{
    const Room *room = world->room;
    static const Cell SIDES[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    bool *reached = NEW(bool, room->width * room->height);
    Cell *queue = NEW(Cell, room->width * room->height + HERO_COUNT);
    int count = 0;
    FOR_EACH_HERO (seat) {
        queue[count++] = cell_at(room->starts[seat]);
    }
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < COUNT_OF(SIDES); i++) {
            const Cell cell = {queue[next].column + SIDES[i].column,
                               queue[next].row + SIDES[i].row};
            if (room_holds(room, cell) && !reached[room_index(room, cell)]) {
                reached[room_index(room, cell)] = true;
                if ((barred & TILE_BIT(room_tile(room, cell))) == 0 || has_lever(world, cell)) {
                    queue[count++] = cell;
                }
            }
        }
    }
    free(queue);
    return reached;
}

void reach_let_perches_go(World *world)
{
    const HeroSet marksmen = hero_bit(HERO_MAGE) | hero_bit(HERO_HUNTER);
    const HeroSet standing =
        world_heroes_with(world, LIFE_ALIVE) | world_heroes_with(world, LIFE_DYING);
    /* Twice a second is soon enough, and a flood is dear. */
    if ((standing & marksmen) != 0 || standing == 0 || world->enemies_left == 0 ||
        world_clock(world) % (TICKS_PER_SECOND / 2) != 0) {
        return;
    }
    bool *reached = reach_flood(world, TILES_UNWALKABLE | TILE_BIT(TILE_FIRE));
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        const Cell cell = cell_at(enemy->at);
        if (enemy_is_alive(enemy) && room_holds(world->room, cell) &&
            !reached[room_index(world->room, cell)]) {
            damage_let_escape(world, i);
        }
    }
    free(reached);
}
