#include "solver/trial.h"

#include <limits.h>

#include "sim/actors/boss.h"

enum { KILLER_NOBODY, KILLER_ROOM = HERO_COUNT + 1, KILLER_PARTY, KILLER_BITS = 3 };
enum { PROGRESS_ENEMY = 100, PROGRESS_THREAT = 300, PROGRESS_HERO = 60, PROGRESS_SHIELD = 30 };

const char *answer_killer(Answer answer, int threat)
{
    const unsigned killer = (unsigned)(answer >> (KILLER_BITS * threat)) % (1U << KILLER_BITS);
    if (killer >= KILLER_ROOM) {
        return killer == KILLER_ROOM ? "room" : "party";
    }
    return killer == KILLER_NOBODY ? "nobody" : HERO_NAMES[killer - 1];
}

/* Who strikes a boss last is no different an answer to it. */
static int killer_of(const World *world, const Enemy *enemy)
{
    const Actor killer = enemy->death.attack.owner;
    if (enemy_is_alive(enemy) || enemy_is_boss(world, enemy)) {
        return enemy_is_alive(enemy) ? KILLER_NOBODY : KILLER_PARTY;
    }
    return killer.kind == ACTOR_HERO ? killer.index + 1 : KILLER_ROOM;
}

static Answer answer_of(const RoomInfo *info, const World *world)
{
    Answer answer = 0;
    for (int i = 0; i < info->threat_count; i++) {
        answer |= (Answer)killer_of(world, &world->enemies[info->threats[i]]) << (KILLER_BITS * i);
    }
    return answer;
}

static int progress_of(const RoomInfo *info, const World *world)
{
    int progress = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        const EnemyProfile *profile = enemy_profile(world, enemy);
        const bool is_boss = enemy_is_boss(world, enemy);
        const int full =
            is_boss ? boss_phase_count(world->room, profile) : profile->health + enemy->armour;
        const int left = is_boss ? full - enemy->boss.phase : enemy->health;
        const int lost = !enemy_is_alive(enemy) ? full : full - left;
        progress += (room_info_is_threat(info, i) ? PROGRESS_THREAT : PROGRESS_ENEMY) * lost / full;
    }
    FOR_EACH_HERO (seat) {
        progress += world->heroes[seat].life == LIFE_ALIVE ? PROGRESS_HERO : 0;
        progress += world->heroes[seat].shielded ? PROGRESS_SHIELD : 0;
    }
    return progress;
}

static Failure failure_of(const RoomInfo *info, const World *world)
{
    Failure failure = {.culprit = -1};
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_alive(&world->enemies[i]) &&
            (failure.culprit < 0 || room_info_is_threat(info, i))) {
            failure.culprit = i;
        }
    }
    failure.fatal = world_heroes_with(world, LIFE_DEAD) != 0;
    if (failure.fatal) {
        failure.casualty = rollout_first_casualty(world);
        const Actor killer = world->heroes[failure.casualty].death.attack.owner;
        failure.culprit = killer.kind == ACTOR_ENEMY ? killer.index : failure.culprit;
    }
    return failure;
}

static void note_last_kill(Trial *trial, const World *world)
{
    trial->last_kill = -1;
    for (int i = 0; i < world->enemy_count && trial->cleared; i++) {
        if (world->enemies[i].death.tick == world_end_tick(world)) {
            trial->last_kill = i;
            trial->last_killer = world->enemies[i].death.attack.owner;
        }
    }
}

/* When the hero killed the enemy, or struck the keg, lever or bell; or 0. */
static int action_tick(const World *world, HeroClass seat, Actor target)
{
    if (target.kind == ACTOR_ENEMY) {
        const AttackId attack = world->enemies[target.index].death.attack;
        const bool shared = enemy_is_boss(world, &world->enemies[target.index]);
        return shared || actor_same(attack.owner, actor_hero(seat)) ? attack.tick : 0;
    }
    const Prop *prop = &world->props[target.index];
    const PropProfile *profile = prop_profile(world, prop);
    const bool is_device = profile->material == MATERIAL_POWDER || profile->ring_ticks > 0;
    return (is_device || prop->state == PROP_PULLED) && prop->hit.seat == seat ? prop->hit.tick : 0;
}

/* The earliest of a hero's actions that its orders lack, or nobody. */
static Actor first_unordered_action(const World *world, const Orders *orders, HeroClass seat)
{
    Actor first = {0};
    int first_tick = INT_MAX;
    for (int i = 0; i < world->enemy_count + world->prop_count; i++) {
        const Actor target =
            i < world->enemy_count ? actor_enemy(i) : actor_prop(i - world->enemy_count);
        const int tick = action_tick(world, seat, target);
        if (tick != 0 && tick < first_tick && orders_find_target(orders, target) < 0) {
            first = target;
            first_tick = tick;
        }
    }
    return first;
}

/* Adds them all. Returns whether any was more than mopping up. */
static bool transcribe(Orders *orders, const RoomInfo *info, const World *world, HeroClass seat)
{
    bool mattered = false;
    Actor target = first_unordered_action(world, orders, seat);
    while (target.kind != ACTOR_NONE && orders_toggle_target(orders, target)) {
        mattered = mattered || target.kind == ACTOR_PROP || room_info_is_threat(info, target.index);
        target = first_unordered_action(world, orders, seat);
    }
    return mattered;
}

void trial_play(Trial *trial, const RoomInfo *info, Rollout *rollout)
{
    const World *world =
        (trial->plays_on ? rollout_play : rollout_play_to_a_death)(rollout, &trial->plan);
    trial->cleared = world->outcome == OUTCOME_CLEARED;
    trial->dead = world_heroes_with(world, LIFE_DEAD);
    trial->breach_ticks = world_breach_ticks(world);
    trial->progress = progress_of(info, world);
    trial->answer = answer_of(info, world);
    trial->by_order = true;
    trial->failure = failure_of(info, world);
    note_last_kill(trial, world);
    trial->as_played = trial->plan;
    trial->step_count = 0;
    FOR_EACH_HERO (seat) {
        trial->step_count += trial->plan.orders[seat].step_count;
        if (hero_in(info->problem.party, seat) &&
            transcribe(&trial->as_played.orders[seat], info, world, seat)) {
            trial->by_order = false;
        }
    }
}

void trial_play_sloppily(Trial *trial, const RoomInfo *info, Rollout *rollout, uint64_t seed)
{
    const World *world = rollout_play_sloppily(rollout, sloppiness_practised(seed));
    if (rollout_is_halted(rollout)) {
        return;
    }
    trial->sloppy_runs++;
    if (rollout_was_clean(world)) {
        trial->sloppy_clears++;
    } else {
        trial->failure = failure_of(info, world);
    }
}

int trial_compare(const Trial *a, const Trial *b)
{
    if (a->cleared != b->cleared) {
        return a->cleared - b->cleared;
    }
    if (!a->cleared) {
        return a->progress - b->progress;
    }
    if (hero_set_size(a->dead) != hero_set_size(b->dead)) {
        return hero_set_size(b->dead) - hero_set_size(a->dead);
    }
    /* A plan is for people to follow, so it has to say who takes each threat. */
    if (a->by_order != b->by_order) {
        return a->by_order - b->by_order;
    }
    return a->breach_ticks != b->breach_ticks ? b->breach_ticks - a->breach_ticks
                                              : b->step_count - a->step_count;
}

int trial_steadiness(const Trial *trial)
{
    return (1000 * trial->sloppy_clears + 500) / (trial->sloppy_runs + 2);
}
