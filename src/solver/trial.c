#include "solver/trial.h"

#include <limits.h>

enum { KILLER_BITS = 3, KILLER_NOBODY = 0, KILLER_ROOM = HERO_COUNT + 1 };
enum { PROGRESS_ENEMY = 100, PROGRESS_THREAT = 300, PROGRESS_HERO = 60, PROGRESS_SHIELD = 30 };

Actor answer_killer(Answer answer, int threat)
{
    const unsigned killer = (unsigned)(answer >> (KILLER_BITS * threat)) % (1U << KILLER_BITS);
    if (killer == KILLER_NOBODY || killer == KILLER_ROOM) {
        return (Actor){.kind = killer == KILLER_ROOM ? ACTOR_PROP : ACTOR_NONE};
    }
    return actor_hero((HeroClass)(killer - 1));
}

static void note_answer(Trial *trial, const Scout *scout, const World *world)
{
    trial->answer = 0;
    trial->by_order = true;
    for (int i = 0; i < scout->threat_count; i++) {
        const Enemy *enemy = &world->enemies[scout->threats[i]];
        const Actor killer = enemy->death.attack.owner;
        if (enemy->state != ENEMY_DEAD) {
            continue;
        }
        const bool by_hero = killer.kind == ACTOR_HERO;
        trial->answer |= (Answer)(by_hero ? killer.index + 1 : KILLER_ROOM) << (KILLER_BITS * i);
        if (by_hero && orders_find_target(&trial->plan.orders[killer.index],
                                          actor_enemy(scout->threats[i])) < 0) {
            trial->by_order = false;
        }
    }
}

static int progress_of(const Scout *scout, const World *world)
{
    int progress = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        const int full = enemy_profile(world, enemy)->health;
        const int lost = enemy->state == ENEMY_DEAD ? full : full - enemy->health;
        progress += (scout_is_threat(scout, i) ? PROGRESS_THREAT : PROGRESS_ENEMY) * lost / full;
    }
    FOR_EACH_HERO (seat) {
        progress += world->heroes[seat].life == LIFE_ALIVE ? PROGRESS_HERO : 0;
        progress += world->heroes[seat].shielded ? PROGRESS_SHIELD : 0;
    }
    return progress;
}

static Mishap mishap_of(const Scout *scout, const World *world)
{
    Mishap mishap = {.culprit = -1};
    for (int i = 0; i < world->enemy_count; i++) {
        if (world->enemies[i].state != ENEMY_DEAD &&
            (mishap.culprit < 0 || scout_is_threat(scout, i))) {
            mishap.culprit = i;
        }
    }
    int first_tick = INT_MAX;
    FOR_EACH_HERO (seat) {
        const Blow *death = &world->heroes[seat].death;
        if (world->heroes[seat].life == LIFE_DEAD && death->stamp.tick < first_tick) {
            const Actor killer = death->attack.owner;
            first_tick = death->stamp.tick;
            mishap.fatal = true;
            mishap.casualty = seat;
            mishap.culprit = killer.kind == ACTOR_ENEMY ? killer.index : mishap.culprit;
        }
    }
    return mishap;
}

/* The earliest of a hero's kills that its orders lack, or -1. */
static int first_unordered_kill(const World *world, const Orders *orders, HeroClass seat)
{
    int first = -1;
    for (int i = 0; i < world->enemy_count; i++) {
        const AttackId attack = world->enemies[i].death.attack;
        if (actor_same(attack.owner, actor_hero(seat)) &&
            orders_find_target(orders, actor_enemy(i)) < 0 &&
            (first < 0 || attack.tick < world->enemies[first].death.attack.tick)) {
            first = i;
        }
    }
    return first;
}

static void transcribe(Orders *orders, const World *world, HeroClass seat)
{
    int enemy = first_unordered_kill(world, orders, seat);
    while (enemy >= 0 && orders_toggle_target(orders, actor_enemy(enemy))) {
        enemy = first_unordered_kill(world, orders, seat);
    }
}

void trial_play(Trial *trial, const Scout *scout, Rollout *rollout)
{
    const World *world = rollout_play(rollout, &trial->plan);
    trial->cleared = world->outcome == OUTCOME_CLEARED;
    trial->dead = world_heroes_with(world, LIFE_DEAD);
    trial->breach_ticks = world_breach_ticks(world);
    trial->progress = progress_of(scout, world);
    note_answer(trial, scout, world);
    trial->mishap = mishap_of(scout, world);
    trial->as_played = trial->plan;
    trial->step_count = 0;
    FOR_EACH_HERO (seat) {
        trial->step_count += trial->plan.orders[seat].step_count;
        transcribe(&trial->as_played.orders[seat], world, seat);
    }
}

void trial_play_sloppily(Trial *trial, const Scout *scout, Rollout *rollout, uint64_t seed)
{
    const World *world = rollout_play_sloppily(rollout, seed);
    trial->sloppy_runs++;
    if (rollout_was_clean(world)) {
        trial->sloppy_clears++;
    } else {
        trial->mishap = mishap_of(scout, world);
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
