#include "solver/playtest.h"

#include <assert.h>

#include "base/random.h"

static void add_time(Playtest *test, int ticks)
{
    int place = test->deathless++;
    for (; place > 0 && test->ticks[place - 1] > ticks; place--) {
        test->ticks[place] = test->ticks[place - 1];
    }
    test->ticks[place] = ticks;
}

static bool is_same_cause(const DeathCause *a, const DeathCause *b)
{
    return a->hero == b->hero && actor_same(a->killer, b->killer) && a->weapon == b->weapon;
}

static void add_death(Playtest *test, const World *world)
{
    const HeroClass hero = rollout_first_casualty(world);
    const HitInfo *death = &world->heroes[hero].death;
    DeathCause cause = {hero, death->attack.owner, death->weapon, 1};
    int place = 0;
    while (place < test->cause_count && !is_same_cause(&test->causes[place], &cause)) {
        place++;
    }
    if (place == CAUSE_CAPACITY) {
        return;
    }
    cause.runs += test->causes[place].runs;
    test->cause_count = int_max(test->cause_count, place + 1);
    for (; place > 0 && test->causes[place - 1].runs < cause.runs; place--) {
        test->causes[place] = test->causes[place - 1];
    }
    test->causes[place] = cause;
}

static void add_run(Playtest *test, const World *world, const Tempo *tempo)
{
    test->runs++;
    test->clears += world->outcome == OUTCOME_CLEARED;
    if (rollout_was_clean(world)) {
        test->breaths += tempo->has_breath;
        add_time(test, world_breach_ticks(world));
    } else if (world_heroes_with(world, LIFE_DEAD) != 0) {
        add_death(test, world);
    } else {
        test->stalls++;
    }
}

void playtest_run(Playtest *test, Rollout *rollout, int runs)
{
    assert(runs <= PLAYTEST_RUN_LIMIT);
    rollout_take_places(rollout, test->plan);
    while (test->runs < runs && !rollout_is_halted(rollout)) {
        const Sloppiness people =
            sloppiness_of_person(test->person, test->seed + (uint64_t)test->runs);
        const World *world =
            (test->plays_on ? rollout_play_through : rollout_play_sloppily)(rollout, people);
        if (!rollout_is_halted(rollout)) {
            add_run(test, world, rollout_tempo(rollout));
        }
    }
}

typedef struct {
    Playtest *tests;
    int runs;
} Batch;

static void run_one(void *context, Rollout *rollout, int index)
{
    const Batch *batch = context;
    playtest_run(&batch->tests[index], rollout, batch->runs);
}

void playtests_run(Playtest *tests, int count, Workers *workers, int runs)
{
    workers_run(workers, run_one, &(Batch){tests, runs}, count);
}

uint64_t playtest_fresh_seed(uint64_t search_seed)
{
    return random_bits(&(Random){~search_seed});
}

int playtest_percent(const Playtest *test)
{
    return real_round(100.0 * test->deathless / int_max(test->runs, 1));
}

int playtest_median_ticks(const Playtest *test)
{
    return test->ticks[test->deathless / 2];
}
