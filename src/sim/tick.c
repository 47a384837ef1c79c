#include "sim/tick.h"

void world_emit(World *world, Event event)
{
    event.tick = event.tick != 0 ? event.tick : world->tick;
    event_list_add(&world->events, &event);
}

void world_emit_hit(World *world, EventKind kind, Actor victim, const HitInfo *hit)
{
    world_emit(world,
               (Event){kind, hit->tick, victim, hit->attack.owner, hit->weapon,
                       .value = hit->tick - hit->attack.tick, .at = hit->at, .from = hit->from});
}
