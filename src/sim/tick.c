#include "sim/tick.h"

void world_emit(World *world, Event event)
{
    event.tick = event.tick != 0 ? event.tick : world->tick;
    event_list_add(&world->events, &event);
}

void world_emit_claim(World *world, EventKind kind, const Claim *claim, Vec2 at)
{
    /* A hero who is hurt by nobody has stepped on a hazard. */
    const bool by_the_seat = claim->by.kind == ACTOR_NONE && claim->stamp.seat != SEAT_HOST &&
                             claim->who.kind != ACTOR_HERO;
    world_emit(world, (Event){.kind = kind,
                              .tick = claim->stamp.tick,
                              .who = claim->who,
                              .by = by_the_seat ? actor_hero(claim->stamp.seat) : claim->by,
                              .weapon = claim->weapon,
                              .value = claim->value,
                              .at = at,
                              .from = claim->from});
}
