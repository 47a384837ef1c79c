/* What the rules share while a tick is being stepped. For this folder alone. */
#ifndef SIM_STEP_H
#define SIM_STEP_H

#include "physics/physics.h"
#include "sim/path.h"
#include "sim/world.h"

enum { BODY_CAPACITY = HERO_COUNT + ENEMY_CAPACITY + PROP_CAPACITY };

/* An enemy that was alerted or killed, and whose allies have yet to notice. */
typedef struct {
    int enemy;
    HeroClass seat; /* whose doing it was */
} Alarm;

/* Working memory. It carries nothing from one tick to the next. */
struct Scratch {
    Physics *physics;
    PathFinder *paths;
    int alarm_count;
    Alarm alarms[2 * ENEMY_CAPACITY];
    Actor owners[BODY_CAPACITY];
    Body bodies[BODY_CAPACITY];
};

/* Dates the event to the present tick, unless it has a date. */
void world_emit(World *world, Event event);

/* Emits the event that tells of a claim, with the claim's date and parties. */
void world_emit_claim(World *world, EventKind kind, const Claim *claim, Vec2 at);

static inline Stamp world_stamp(const World *world, HeroClass seat)
{
    return (Stamp){world->tick, seat};
}

/* Applies a decision of this machine's, and queues it for the other peers. */
void claim_make(World *world, Claim claim);

/* Applies anyone's claim, or ignores it if it makes no sense in this world. */
void claim_apply(World *world, const Claim *claim);

#endif
