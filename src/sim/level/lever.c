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
                claim_make(world, (Claim){CLAIM_PULL, world_stamp(world, seat), actor_prop(i),
                                          .by = actor_hero(seat)});
            }
        }
    }
}

void lever_apply_pull(World *world, const Claim *claim)
{
    Prop *lever = &world->props[claim->who.index];
    if (!prop_profile(world, lever)->lever) {
        return;
    }
    outcome_note_breach(world, claim->stamp.tick);
    if (lever->state != PROP_WHOLE) {
        return;
    }
    lever->state = PROP_PULLED;
    lever->hit.stamp = claim->stamp;
    world_emit_claim(world, EVENT_LEVER_PULLED, claim, lever->at);
    for (int i = 0; i < world->room->width * world->room->height; i++) {
        const Cell cell = room_cell(world->room, i);
        if (world->tiles[i] == TILE_PORTCULLIS && lever_raises(world, claim->who.index, cell)) {
            world->tiles[i] = TILE_OPEN_PORTCULLIS;
            world_emit_claim(world, EVENT_PORTCULLIS_RAISED, claim, cell_centre(cell));
        }
    }
}
