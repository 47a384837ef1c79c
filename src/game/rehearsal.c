#include "game/rehearsal.h"

#include "base/memory.h"
#include "sim/actors/alert.h"
#include "sim/signals.h"

enum {
    STAGING_TICK_LIMIT = 30 * TICKS_PER_SECOND,
    FRUITLESS_TICK_LIMIT = 12 * TICKS_PER_SECOND,
    RECAP_TICKS = TICKS_PER_SECOND, /* after a death, that may still tell its margin */
};

#define TRAIL_STRIDE 0.6

bool rehearsal_is_possible(const World *world)
{
    return world->outcome == OUTCOME_RUNNING && world->enemies_left > 0 && !alert_is_up(world) &&
           world->tick > world->go_tick && world_heroes_with(world, LIFE_ALIVE) != 0;
}

/* Each next the nearest to the one before. */
static void add_claimed_targets(Orders *orders, const World *world, HeroClass seat)
{
    Vec2 from = orders->spot;
    for (int nearest = 0; nearest >= 0 && orders->step_count < PLAN_STEP_CAPACITY;) {
        double least = INFINITY;
        nearest = -1;
        for (int i = 0; i < world->enemy_count; i++) {
            const double distance = vec2_distance(from, world->enemies[i].at);
            if (hero_in(world->pings.enemies[i], seat) && distance < least &&
                orders_find_target(orders, actor_enemy(i)) < 0) {
                nearest = i;
                least = distance;
            }
        }
        if (nearest >= 0) {
            orders_toggle_target(orders, actor_enemy(nearest));
            from = world->enemies[nearest].at;
        }
    }
}

Plan rehearsal_plan(const Match *match, HeroSet humans)
{
    const World *world = match->world;
    Plan plan = match->plans[match->run.room];
    FOR_EACH_HERO_IN (seat, humans) {
        Orders *orders = &plan.orders[seat];
        if (!orders->has_spot) {
            orders_add_point(orders, hero_in(world->pings.spotted, seat) ? world->pings.spots[seat]
                                                                         : world->heroes[seat].at);
        }
        if (orders->step_count == 0) {
            add_claimed_targets(orders, world, seat);
        }
    }
    return plan;
}

Rehearsal *rehearsal_create(const Match *match, const Plan *plan)
{
    Rehearsal *rehearsal = NEW(Rehearsal, 1);
    rehearsal->fork = match_fork(match);
    rehearsal->fork.memory.sloppiness = (Sloppiness){0};
    rehearsal->quiet_tick = match->world->tick;
    *match_plan(&rehearsal->fork) = *plan;
    rehearsal->world = match_opening_world(match);
    return rehearsal;
}

void rehearsal_destroy(Rehearsal *rehearsal)
{
    if (rehearsal != NULL) {
        world_destroy(rehearsal->world);
        match_fork_free(&rehearsal->fork);
        snapshot_free(&rehearsal->start);
        free(rehearsal->deeds.items);
        free(rehearsal->inputs);
        free(rehearsal);
    }
}

static TickInput step(Match *fork, bool calls_the_count)
{
    TickInput input = {0};
    const HeroSet living = world_heroes_with(fork->world, LIFE_ALIVE);
    FOR_EACH_HERO (seat) {
        const bool calls = calls_the_count && hero_in(living, seat);
        input.commands[seat].buttons = calls ? button_bit(BUTTON_COUNTDOWN) : 0;
    }
    match_step(fork, &input, ALL_HEROES);
    return input;
}

static void stage(Rehearsal *rehearsal)
{
    Match *fork = &rehearsal->fork;
    const World *world = fork->world;
    const bool is_counting = world->go_tick > world->tick;
    const bool is_ready =
        world->tick > rehearsal->quiet_tick &&
        (bots_in_place(&fork->memory, world, match_active_bots(fork, ALL_HEROES)) ||
         world->tick > rehearsal->quiet_tick + STAGING_TICK_LIMIT);
    step(fork, is_ready && !is_counting);
    if ((is_counting && world->tick >= world->go_tick - REHEARSAL_LEAD_TICKS) ||
        alert_is_up(world) || world->outcome != OUTCOME_RUNNING) {
        rehearsal->start_tick = rehearsal->quiet_tick = world->tick;
        snapshot_take(&rehearsal->start, world);
        snapshot_restore(&rehearsal->start, rehearsal->world);
    }
}

static void note_events(Rehearsal *rehearsal)
{
    const World *world = rehearsal->fork.world;
    for (int i = 0; i < world->events.count; i++) {
        Event event = world->events.items[i];
        if (event.kind == EVENT_DIED || event.kind == EVENT_WOUNDED ||
            event.kind == EVENT_WARD_BROKE || event.kind == EVENT_GO) {
            rehearsal->quiet_tick = world->tick;
        }
        if (event.kind == EVENT_ATTACKED || event.kind == EVENT_DOOR_OPENED ||
            event.kind == EVENT_DIED || event.kind == EVENT_GO) {
            rehearsal->last_action = rehearsal->length;
        }
        if (event.kind == EVENT_DIED || event.kind == EVENT_SHIELD_BROKE) {
            event.tick = rehearsal->length;
            event_list_add(&rehearsal->deeds, &event);
        }
        if (event.kind == EVENT_DIED && event.who.kind == ACTOR_HERO) {
            rehearsal->end = REHEARSAL_DEATH;
        }
    }
}

static void note_trails(Rehearsal *rehearsal)
{
    FOR_EACH_HERO (seat) {
        const Hero *hero = &rehearsal->fork.world->heroes[seat];
        HeroTrail *trail = &rehearsal->trails[seat];
        if (trail->start == 0 && !vec2_is_zero(hero->velocity)) {
            trail->start = rehearsal->length;
        }
        if (trail->count == 0 ||
            (trail->count < ROUTE_CAPACITY &&
             !vec2_within(hero->at, trail->points[trail->count - 1], TRAIL_STRIDE))) {
            trail->points[trail->count++] = hero->at;
        }
    }
}

/* A GO that has roused nobody is called off, and the bots forget why, so it is noted as it goes. */
static void note_holdups(Rehearsal *rehearsal)
{
    Match *fork = &rehearsal->fork;
    FOR_EACH_HERO (seat) {
        const BotStatus status = bot_status(&fork->memory, fork->world, match_plan(fork), seat);
        const Activity activity = status.activity;
        if (activity == ACTIVITY_NO_SAFE_SHOT || activity == ACTIVITY_NO_WAY ||
            activity == ACTIVITY_WAITING_FOR_HERO ||
            (activity == ACTIVITY_AWAITING_CUE && status.cue.kind != CUE_GO)) {
            rehearsal->holdups[seat] = status;
        } else if (rehearsal->quiet_tick == fork->world->tick) {
            rehearsal->holdups[seat] = (BotStatus){0};
        }
    }
}

static void breach(Rehearsal *rehearsal)
{
    Match *fork = &rehearsal->fork;
    APPEND(rehearsal->inputs, rehearsal->length, rehearsal->input_capacity) =
        step(fork, bots_await_next_go(&fork->memory, fork->world, ALL_HEROES));
    debrief_note(&rehearsal->debrief, fork->world);
    note_events(rehearsal);
    note_trails(rehearsal);
    note_holdups(rehearsal);
    if (rehearsal->end == REHEARSAL_DEATH) {
        for (int tick = 0; tick < RECAP_TICKS; tick++) {
            step(fork, false);
            debrief_note(&rehearsal->debrief, fork->world);
        }
    } else if (fork->world->outcome != OUTCOME_RUNNING) {
        const bool is_seen =
            fork->world->tick >= world_end_tick(fork->world) + REHEARSAL_TAIL_TICKS;
        rehearsal->end = is_seen ? REHEARSAL_CLEARED : REHEARSAL_RUNNING;
    } else if (rehearsal->debrief.recap.text[0] != '\0' ||
               fork->world->tick > rehearsal->quiet_tick + FRUITLESS_TICK_LIMIT) {
        rehearsal->end = REHEARSAL_STALL;
        rehearsal->length = int_min(rehearsal->length, rehearsal->last_action + TICKS_PER_SECOND);
        rehearsal_seek(rehearsal, int_min(rehearsal->position, rehearsal->length));
    }
}

bool rehearsal_extend(Rehearsal *rehearsal, int ticks)
{
    for (; ticks > 0 && rehearsal->end == REHEARSAL_RUNNING; ticks--) {
        (rehearsal->start_tick == 0 ? stage : breach)(rehearsal);
    }
    return rehearsal->start_tick != 0;
}

void rehearsal_seek(Rehearsal *rehearsal, int position)
{
    if (position < rehearsal->position) {
        snapshot_restore(&rehearsal->start, rehearsal->world);
        rehearsal->position = 0;
    }
    while (rehearsal->position < int_min(position, rehearsal->length)) {
        world_step(rehearsal->world, &rehearsal->inputs[rehearsal->position++]);
    }
}
