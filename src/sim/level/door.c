#include "sim/level/door.h"

#include "sim/outcome.h"
#include "sim/tick.h"

static void open_door(World *world, Cell cell, Actor by)
{
    outcome_note_breach(world);
    world->tiles[room_index(world->room, cell)] = TILE_OPEN_DOOR;
    world_emit(world, (Event){EVENT_DOOR_OPENED, .by = by, .at = cell_centre(cell)});
}

void doors_open_to(World *world, Actor actor)
{
    const Shape body = world_shape_of(world, actor);
    /* Brushing past, along the wall that a door is set in, must not open it. */
    const double reach = body.radius - 1e-6;
    const Area area = area_near(body.centre, reach);
    FOR_EACH_CELL (cell, area) {
        if (world_tile(world, cell) == TILE_DOOR &&
            vec2_within(body.centre, cell_nearest(cell, body.centre), reach)) {
            open_door(world, cell, actor);
        }
    }
}

void doors_open_to_heroes(World *world)
{
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        if (world_plays(world, seat) && hero->life == LIFE_ALIVE && !hero->hidden) {
            doors_open_to(world, actor_hero(seat));
        }
    }
}
