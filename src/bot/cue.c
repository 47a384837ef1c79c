#include "bot/cue.h"

enum {
    HASTE_TICKS = 12, /* a door opened this little before GO does not move it */
    CALL_OFF_TICKS = 2 * TICKS_PER_SECOND,
    FOLLOW_TICKS = TICKS_PER_SECOND, /* for which bots press on after a player has stopped */
};

#define FIDGET_RANGE 0.2

static bool is_bot(const BotMemory *memory, const World *world, HeroClass seat)
{
    return world->tick > 0 && memory->states[seat].tick >= world->tick;
}

static bool garrison_is_idle(const World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        if (world->enemies[i].state != ENEMY_IDLE) {
            return false;
        }
    }
    return true;
}

/* Doors opened, and props that are no longer whole. */
static int disturbances_in(const World *world)
{
    int count = 0;
    for (int i = 0; i < world->prop_count; i++) {
        count += world->props[i].state != PROP_WHOLE;
    }
    for (int i = 0; i < world->room->width * world->room->height; i++) {
        count += world->room->tiles[i] == TILE_DOOR && world->tiles[i] != TILE_DOOR;
    }
    return count;
}

/* A swing at the air starts the breach clock too, but is no reason to charge. */
static bool is_disturbed(const CueWatch *watch, const World *world)
{
    return world->breach_tick != 0 &&
           (!garrison_is_idle(world) || disturbances_in(world) > watch->disturbances);
}

static void listen_for_go(BotMemory *memory, const World *world, const Plan *plan)
{
    CueWatch *watch = &memory->watch;
    if (world->go_tick > watch->count_tick) {
        memory->go_tick = watch->go_tick = world->go_tick;
    }
    if ((memory->go_tick == 0 || memory->go_tick > watch->tick + HASTE_TICKS) &&
        is_disturbed(watch, world)) {
        memory->go_tick = watch->go_tick = world->tick;
    }
    if (cues_have_begun(memory, world)) {
        watch->count_tick = world->go_tick;
        watch->plan_hash = plan_hash(plan);
    }
}

static bool has_more_to_do(const BotMemory *memory, const World *world, const Plan *plan,
                           HeroClass seat)
{
    if (is_bot(memory, world, seat)) {
        return !memory->states[seat].out_of_orders || memory->states[seat].walking;
    }
    const int due_tick = cue_due_tick(memory, plan, seat);
    return due_tick == 0 || due_tick > world->tick;
}

static bool go_came_to_nothing(BotMemory *memory, const World *world, const Plan *plan)
{
    CueWatch *watch = &memory->watch;
    if (memory->go_tick != watch->go_tick || !garrison_is_idle(world)) {
        return false;
    }
    bool busy = world->shot_count > 0;
    FOR_EACH_HERO (seat) {
        busy = busy || (world->heroes[seat].life == LIFE_ALIVE &&
                        has_more_to_do(memory, world, plan, seat));
    }
    watch->still_ticks = busy ? 0 : watch->still_ticks + 1;
    return watch->still_ticks > CALL_OFF_TICKS || (!busy && world->go_tick > watch->tick) ||
           plan_hash(plan) != watch->plan_hash;
}

static void call_off(BotMemory *memory, const World *world)
{
    memory->go_tick = 0;
    memory->watch = (CueWatch){.tick = memory->watch.tick,
                               .count_tick = int_min(world->go_tick, world->tick),
                               .disturbances = disturbances_in(world)};
    FOR_EACH_HERO (seat) {
        memory->states[seat] = (BotState){.tick = memory->states[seat].tick};
    }
}

/* A person who is to begin by standing gives no sign of having set off. */
static bool is_due_to_stand(const BotMemory *memory, const World *world, const Plan *plan,
                            HeroClass seat)
{
    const Orders *orders = &plan->orders[seat];
    const int due_tick = cue_due_tick(memory, plan, seat);
    return due_tick != 0 && due_tick <= world->tick && orders->step_count > 0 &&
           orders->steps[0].kind != PLAN_TARGET && orders->steps[0].kind != PLAN_WAYPOINT;
}

static void watch_hero(BotMemory *memory, const World *world, const Plan *plan, HeroClass seat)
{
    HeroWatch *watch = &memory->watch.heroes[seat];
    const Hero *hero = &world->heroes[seat];
    const bool is_past_go = memory->go_tick != 0 && memory->go_tick <= world->tick;
    if (!is_past_go) {
        watch->stood = hero->at;
    }
    const bool attacked =
        hero->attack_tick != 0 && hero->attack_tick >= memory->go_tick - HASTE_TICKS;
    const bool went =
        is_bot(memory, world, seat)
            ? memory->states[seat].start_tick != 0
            : is_past_go && (attacked || !vec2_within(hero->at, watch->stood, FIDGET_RANGE) ||
                             is_due_to_stand(memory, world, plan, seat));
    if (went && watch->went_tick == 0) {
        watch->went_tick = world->tick;
    }
    const bool acts = !vec2_is_zero(hero->velocity) || hero->ready_tick > world->tick;
    if (acts && cues_have_begun(memory, world) && !is_bot(memory, world, seat)) {
        memory->watch.led_tick = world->tick;
    }
}

static bool has_attacked(const Enemy *enemy)
{
    for (int slot = 0; slot < ENEMY_WEAPON_CAPACITY; slot++) {
        if (enemy->uses[slot].attack_tick != 0) {
            return true;
        }
    }
    return false;
}

/* The GO of a count that was called after the first, unless it is over by `since_tick`; or 0. */
static int next_go_tick(const BotMemory *memory, const World *world, int since_tick)
{
    const bool is_another = cues_have_begun(memory, world) &&
                            world->go_tick > memory->watch.count_tick &&
                            world->go_tick >= since_tick;
    return is_another ? world->go_tick : 0;
}

bool cue_has_come(const BotMemory *memory, const World *world, Cue cue, int since_tick)
{
    if (cue.kind == CUE_NEXT_GO) {
        const int tick = next_go_tick(memory, world, since_tick);
        return tick != 0 && tick <= world->tick + 1;
    }
    if (cue.kind == CUE_GO || !world_has(world, cue.who)) {
        return cues_have_begun(memory, world);
    }
    if (cue.kind == CUE_HERO_GOES) {
        return memory->watch.heroes[cue.who.index].went_tick != 0 ||
               (world->heroes[cue.who.index].life == LIFE_DEAD && cues_have_begun(memory, world));
    }
    const Enemy *enemy = &world->enemies[cue.who.index];
    return !enemy_is_alive(enemy) || enemy_is_reeling(world, enemy) ||
           (cue.kind == CUE_ENEMY_SHOOTS && has_attacked(enemy));
}

int cue_tick_of(const BotMemory *memory, const World *world, Cue cue, int since_tick)
{
    if (cue.kind == CUE_NEXT_GO) {
        return next_go_tick(memory, world, since_tick);
    }
    return cue_has_come(memory, world, cue, since_tick) ? world->tick + 1 : 0;
}

static void watch_cue(BotMemory *memory, const World *world, Cue cue, HeroWatch *watch)
{
    if (!cue_same(cue, watch->cue)) {
        watch->cue = cue;
        watch->cue_tick = 0;
    }
    if (watch->cue_tick == 0 || watch->cue_tick > world->tick) {
        watch->cue_tick = cue_tick_of(memory, world, cue, 0);
    }
}

void cues_watch(BotMemory *memory, const World *world, const Plan *plan)
{
    if (memory->watch.tick == world->tick + 1) {
        return;
    }
    memory->watch.tick = world->tick + 1;
    if (memory->go_tick == 0 || memory->go_tick > world->tick) {
        listen_for_go(memory, world, plan);
    } else if (go_came_to_nothing(memory, world, plan)) {
        call_off(memory, world);
    }
    FOR_EACH_HERO (seat) {
        watch_hero(memory, world, plan, seat);
    }
    FOR_EACH_HERO (seat) {
        watch_cue(memory, world, plan->orders[seat].cue, &memory->watch.heroes[seat]);
    }
}

bool cues_awaits_next_go(const BotMemory *memory, const World *world, HeroClass seat)
{
    const BotState *state = &memory->states[seat];
    return world->heroes[seat].life == LIFE_ALIVE && state->activity == ACTIVITY_AWAITING_CUE &&
           state->cue.kind == CUE_NEXT_GO;
}

Actor cues_awaited_leader(const BotMemory *memory, const World *world, const Plan *plan)
{
    FOR_EACH_HERO (seat) {
        if (is_bot(memory, world, seat) && cues_awaits_next_go(memory, world, seat)) {
            return actor_hero(seat);
        }
    }
    const int led_tick = memory->watch.led_tick;
    Actor leader = {0};
    if (world->tick == 0 || (led_tick != 0 && world->tick < led_tick + FOLLOW_TICKS)) {
        return leader;
    }
    FOR_EACH_HERO (seat) {
        if (!is_bot(memory, world, seat)) {
            leader = world->heroes[seat].life == LIFE_ALIVE ? actor_hero(seat) : leader;
        } else if (!orders_are_empty(&plan->orders[seat])) {
            return (Actor){0};
        }
    }
    return leader;
}

int cue_due_tick(const BotMemory *memory, const Plan *plan, HeroClass seat)
{
    const Orders *orders = &plan->orders[seat];
    const HeroWatch *watch = &memory->watch.heroes[seat];
    if (orders->cue.kind == CUE_GO) {
        return memory->go_tick != 0 ? memory->go_tick + orders->delay_ticks : 0;
    }
    const bool is_known = watch->cue_tick != 0 && cue_same(watch->cue, orders->cue);
    return is_known ? watch->cue_tick + orders->delay_ticks : 0;
}
