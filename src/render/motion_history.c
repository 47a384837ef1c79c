#include "render/motion_history.h"

#include <assert.h>

#include "sim/loot/gear.h"

/* A longer step than this is a correction from the network, and is not smoothed over. */
#define LONGEST_STEP 2.0

/* Each tick, the purse's figure makes up one part in so many of what it is out by. */
enum { COUNTING_TICKS = 14 };

static void follow(Trace *trace, Vec2 at, Vec2 facing)
{
    trace->before = vec2_within(trace->now, at, LONGEST_STEP) ? trace->now : at;
    trace->now = at;
    trace->faced = trace->facing;
    trace->facing = facing;
    trace->walked += vec2_distance(trace->before, at);
}

void traces_follow(Traces *traces, const World *world)
{
    FOR_EACH_HERO (seat) {
        follow(&traces->heroes[seat], world->heroes[seat].at, world->heroes[seat].facing);
    }
    for (int i = 0; i < world->enemy_count; i++) {
        follow(&traces->enemies[i], world->enemies[i].at, world->enemies[i].facing);
    }
    for (int i = 0; i < world->prop_count; i++) {
        follow(&traces->props[i], world->props[i].at, world->props[i].facing);
    }
    const int to_come = purse_gold(world) - traces->gold;
    traces->gold += to_come / COUNTING_TICKS + int_clamp(to_come, -1, 1);
}

void traces_start(Traces *traces, const World *world)
{
    *traces = (Traces){.gold = purse_gold(world)};
    /* Twice, so that the tick before is the same as this one. */
    traces_follow(traces, world);
    traces_follow(traces, world);
}

void traces_note(Traces *traces, const Event *event, int clock)
{
    Trace *const lists[ACTOR_KIND_COUNT] = {NULL, traces->heroes, traces->enemies, traces->props};
    if (event->kind == EVENT_ATTACKED && event->by.kind != ACTOR_NONE) {
        lists[event->by.kind][event->by.index].attack_tick = clock;
        lists[event->by.kind][event->by.index].weapon = event->weapon;
    } else if (event->kind == EVENT_HIT && event->who.kind != ACTOR_NONE) {
        lists[event->who.kind][event->who.index].hurt_tick = clock;
    }
}

const Trace *trace_of(const Traces *traces, Actor actor)
{
    assert(actor.kind != ACTOR_NONE);
    const Trace *const lists[ACTOR_KIND_COUNT] = {NULL, traces->heroes, traces->enemies,
                                                  traces->props};
    return &lists[actor.kind][actor.index];
}
