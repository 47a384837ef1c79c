/* What the rules share while a tick is being stepped. For this folder alone. */
#ifndef SIM_TICK_H
#define SIM_TICK_H

#include "physics/physics.h"
#include "sim/level/actor_grid.h"
#include "sim/level/pathfinding.h"
#include "sim/level/ray_cache.h"
#include "sim/world_state.h"

/* Working memory. Nothing that it keeps from one tick to the next changes a result. */
struct Scratch {
    Physics *physics;
    PathFinder *paths;
    ActorGrid *grid;
    RayCache *rays;
    uint8_t *tolls;    /* for each tile, once this tick's first search has needed them */
    int search_effort; /* tiles looked at in this tick's searches */
    int alarm_count, alarm_capacity;
    int *alarms; /* enemies that were alerted or killed, and whose allies have yet to notice */
    int walkers[ENEMY_CAPACITY];
    Body *bodies; /* with a place for every actor, or every piece */
    Actor *owners;
};

/* Dates the event to the present tick, unless it has a date. */
void world_emit(World *world, Event event);

/* Tells of what a hit did to its victim. The event's value is the attack's age in ticks. */
void world_emit_hit(World *world, EventKind kind, Actor victim, const HitInfo *hit);

/* The seat that answers for what an actor does to enemies and props. */
static inline HeroClass seat_behind(Actor actor)
{
    return actor.kind == ACTOR_HERO ? (HeroClass)actor.index : SEAT_HOST;
}

/* Whether that seat's attacks have any force. */
static inline bool world_lets_act(const World *world, HeroClass seat)
{
    return seat == SEAT_HOST || (world_plays(world, seat) && !hero_is_struck(&world->heroes[seat]));
}

/* Whether they wound and kill too. A prediction leaves that to the seat's own peer. */
static inline bool world_speaks_for(const World *world, HeroClass seat)
{
    const Authority *authority = &world->authority;
    const bool is_remote = seat == SEAT_HOST ? authority->guest : hero_in(authority->remote, seat);
    return world_lets_act(world, seat) && !(authority->predicts && is_remote);
}

#endif
