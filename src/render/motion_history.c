#include "render/motion_history.h"

#include <assert.h>

#include "sim/loot/gear.h"

/* A longer step than this is a correction from the network, and is not smoothed over. */
#define LONGEST_STEP 2.0

/* Each tick, the purse's figure makes up one part in so many of what it is out by. */
enum { COUNTING_TICKS = 14 };

static void follow(Motion *motion, Vec2 at, Vec2 facing)
{
    motion->before = vec2_within(motion->now, at, LONGEST_STEP) ? motion->now : at;
    motion->now = at;
    motion->faced = motion->facing;
    motion->facing = facing;
    motion->walked += vec2_distance(motion->before, at);
}

void history_follow(MotionHistory *history, const World *world)
{
    FOR_EACH_HERO (seat) {
        follow(&history->heroes[seat], world->heroes[seat].at, world->heroes[seat].facing);
    }
    for (int i = 0; i < world->enemy_count; i++) {
        follow(&history->enemies[i], world->enemies[i].at, world->enemies[i].facing);
    }
    for (int i = 0; i < world->prop_count; i++) {
        follow(&history->props[i], world->props[i].at, world->props[i].facing);
    }
    const int to_come = purse_gold(world) - history->gold;
    history->gold += to_come / COUNTING_TICKS + int_clamp(to_come, -1, 1);
}

void history_start(MotionHistory *history, const World *world)
{
    *history = (MotionHistory){.gold = purse_gold(world)};
    /* Twice, so that the tick before is the same as this one. */
    history_follow(history, world);
    history_follow(history, world);
}

void history_note(MotionHistory *history, const Event *event, int clock)
{
    Motion *const lists[ACTOR_KIND_COUNT] = {NULL, history->heroes, history->enemies,
                                             history->props};
    if (event->kind == EVENT_ATTACKED && event->by.kind != ACTOR_NONE) {
        lists[event->by.kind][event->by.index].attack_tick = clock;
        lists[event->by.kind][event->by.index].weapon = event->weapon;
    } else if (event->kind == EVENT_HIT && event->who.kind != ACTOR_NONE) {
        lists[event->who.kind][event->who.index].hurt_tick = clock;
    }
}

const Motion *motion_of(const MotionHistory *history, Actor actor)
{
    assert(actor.kind != ACTOR_NONE);
    const Motion *const lists[ACTOR_KIND_COUNT] = {NULL, history->heroes, history->enemies,
                                                   history->props};
    return &lists[actor.kind][actor.index];
}
