/* Time limits, against a clock that moves only when it is read. A rollout reads it on every tick,
 * so its seconds are a count of the work done. */
#include "solver/budget.h"

#include "content/room_file.h"
#include "physics/physics.h"
#include "solver/census.h"
#include "support/room.h"
#include "support/scene.h"

#define READING_SECONDS 0.001

static atomic_int readings;

static double counting_clock(void)
{
    return readings++ * READING_SECONDS;
}

static SolverDef given_the_mess_hall(Scene *scene)
{
    Error err;
    scene->room = room_load(SOURCE_DIR "/assets/bench/mess-hall.json", scene->rules, NULL, &err);
    return (SolverDef){{scene->rules, scene->room, .party = ALL_HEROES}, .seed = 1, .threads = 1};
}

static void play_along(void *world, const TickInput *input)
{
    world_step(world, input);
}

static void assert_plays_as_stated(const Problem *problem, const KnownPlan *known)
{
    Rollout *rollout = rollout_create(problem);
    const World *world = rollout_play(rollout, &known->plan);
    assert_int_equal(world->outcome, OUTCOME_CLEARED);
    assert_int_equal(world_breach_ticks(world), known->breach_ticks);
    assert_int_equal(hero_set_size(world_heroes_with(world, LIFE_DEAD)), known->deaths);
    const int runs = RELIABILITY_RUNS - known->skipped_runs;
    int clears = 0;
    for (int run = 1; run <= runs; run++) {
        clears += rollout_was_clean(
            rollout_play_sloppily(rollout, sloppiness_of_reliability((uint64_t)run)));
    }
    assert_int_equal(known->reliability_percent, 100 * clears / int_max(runs, 1));
    rollout_destroy(rollout);
}

static void wherever_time_runs_out_the_solve_ends_and_claims_nothing_false(void **state)
{
    const SolverDef def = given_the_mess_hall(*state);
    int unsearched = 0;
    int part_measured = 0;
    for (int i = 0; i < 16; i++) {
        World *world =
            world_create(&(WorldDef){def.problem.rules, def.problem.room, .party = ALL_HEROES});
        /* The first start too late for anything, as after a slow load. */
        const Budget budget = {1000,
                               1 + i * i * 0.1,
                               counting_clock,
                               .start = -1.4,
                               .watch = i % 2 == 0 ? play_along : NULL,
                               .context = world};
        readings = 0;
        const Solution solution = budget_solve(&budget, def);
        assert_true(counting_clock() < budget.start + budget.seconds + BUDGET_GRACE_SECONDS + 0.2);
        assert_true(solution.cut_short || solution.rollouts > 0);
        unsearched += solution.rollouts == 0;
        if (solution.solved) {
            const KnownPlans *known = &solution.known;
            assert_plays_as_stated(&def.problem, &known->fastest);
            for (int plan = 0; plan < known->count; plan++) {
                assert_plays_as_stated(&def.problem, &known->plans[plan]);
            }
            assert_true(solution.cut_short || known->fastest.skipped_runs == 0);
            part_measured += known->plans[0].skipped_runs % RELIABILITY_RUNS != 0;
            assert_true(budget.watch == NULL ||
                        world_breach_ticks(world) == known->fastest.breach_ticks);
        }
        world_destroy(world);
    }
    assert_true(unsearched > 0 && part_measured > 0);
}

static void an_audit_out_of_time_leaves_out_what_it_did_not_finish(void **state)
{
    AuditDef def = {given_the_mess_hall(*state), .rollouts = 2000};
    for (int seconds = 0; seconds < 3; seconds++) {
        def.search.problem.halt = &(Halt){.clock = counting_clock, .deadline = seconds};
        readings = 0;
        const Audit audit = audit_room(&def);
        assert_true(counting_clock() < seconds + 0.1);
        assert_true(!audit.complete && !audit.has_naive_scores);
        assert_int_equal(audit.misses, 0);
        Census census = {0};
        census_add(&census, &audit, def.place);
        assert_int_equal(census.sound_rooms, 0);
    }
}

static void a_cancelled_search_plays_no_more(void **state)
{
    SolverDef def = given_the_mess_hall(*state);
    atomic_bool cancelled = false;
    def.problem.halt = &(Halt){.flag = &cancelled};
    Solver *solver = solver_create(&def);
    assert_int_equal(solver_advance(solver, 1).rollouts, 1);
    cancelled = true;
    assert_int_equal(solver_advance(solver, 1000).rollouts, 1);
    assert_true(solver_solution(solver).cut_short);
    solver_destroy(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(wherever_time_runs_out_the_solve_ends_and_claims_nothing_false),
        SCENARIO(an_audit_out_of_time_leaves_out_what_it_did_not_finish),
        SCENARIO(a_cancelled_search_plays_no_more),
    };
    physics_silence_banner();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
