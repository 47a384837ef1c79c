#include "sim/level/lever.h"

#include "sim/level/prop.h"
#include "sim/outcome.h"
#include "sim/tick.h"

#define TOUCH 0.05

static int step_towards(int from, int to)
{
    return (to > from) - (to < from);
}

/* A portcullis is an unbroken row or column of such tiles. */
bool lever_raises(const World *world, int prop, Cell cell)
{
    const Vec2 opens = world->room->props[prop].opens;
    const Cell named = vec2_is_zero(opens) ? cell : cell_at(opens);
    if (!prop_profile(world, &world->props[prop])->lever ||
        (named.column != cell.column && named.row != cell.row)) {
        return false;
    }
    while (room_tile(world->room, cell) == TILE_PORTCULLIS) {
        if (cell.column == named.column && cell.row == named.row) {
            return true;
        }
        cell.column += step_towards(cell.column, named.column);
        cell.row += step_towards(cell.row, named.row);
    }
    return false;
}

void levers_yield_to_heroes(World *world)
{
    for (int i = 0; i < world->prop_count; i++) {
        if (!prop_profile(world, &world->props[i])->lever) {
            continue;
        }
        FOR_EACH_HERO (seat) {
            if (world->props[i].state == PROP_WHOLE && world_plays(world, seat) &&
                prop_is_at_hand(world, i, seat, TOUCH)) {
                lever_pull(world, i,
                           &(HitInfo){world->tick,
                                      seat,
                                      {actor_hero(seat), world->tick},
                                      .at = world->props[i].at});
            }
        }
    }
}

void lever_pull(World *world, int index, const HitInfo *hit)
{
    Prop *lever = &world->props[index];
    outcome_note_breach(world);
    lever->state = PROP_PULLED;
    lever->hit = (HitInfo){hit->tick, .seat = hit->seat}; /* stored hashes have no more of it */
    world_emit_hit(world, EVENT_LEVER_PULLED, actor_prop(index), hit);
    HitInfo raising = *hit;
    for (int i = 0; i < world->room->width * world->room->height; i++) {
        const Cell cell = room_cell(world->room, i);
        if (world->tiles[i] == TILE_PORTCULLIS && lever_raises(world, index, cell)) {
            world->tiles[i] = TILE_OPEN_PORTCULLIS;
            raising.at = cell_centre(cell);
            world_emit_hit(world, EVENT_PORTCULLIS_RAISED, actor_prop(index), &raising);
        }
    }
}
