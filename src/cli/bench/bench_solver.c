#include "base/wall_clock.h"
#include "cli/bench/bench.h"
#include "solver/budget.h"

enum { ROLLOUTS = 2000, FULL_SEARCH_ROLLOUTS = 8000 };

/* The most that `solve` does unasked, the reliability of each plan included. */
static double seconds_to_solve(const Stage *stage)
{
    const double start = wall_seconds();
    solver_solve(&(SolverDef){{&stage->book->rules, stage->room, .party = ALL_HEROES},
                              .seed = 1,
                              .threads = 2},
                 FULL_SEARCH_ROLLOUTS);
    return wall_seconds() - start;
}

/* A single rollout here can outlast the whole limit. */
static bool measure_overrun(Bench *bench, Error *err)
{
    const Rules *rules = &bench->mess_hall.book->rules;
    const Budget budget = {FULL_SEARCH_ROLLOUTS, .seconds = 8, wall_seconds, wall_seconds()};
    RoomSet *set = bench_hall(rules, (HallDef){80, .enemies = 100, .props = 200, "crate"}, err);
    if (set == NULL) {
        return false;
    }
    budget_solve(&budget,
                 (SolverDef){{rules, set->rooms[0], .party = ALL_HEROES}, 1, .threads = 2});
    room_set_destroy(set);
    bench_report(bench, "solve_for_8_s_in_a_huge_room", wall_seconds() - budget.start, "s",
                 AT_MOST(budget.seconds + 1));
    return true;
}

bool bench_solver(Bench *bench, Error *err)
{
    const Stage *stage = &bench->mess_hall;
    const double start = bench_cpu_seconds();
    Solver *solver = solver_create(&(SolverDef){
        {&stage->book->rules, stage->room, .party = ALL_HEROES}, .seed = 1, .threads = 1});
    SolverProgress progress = {0};
    while (!progress.deathless && progress.rollouts < ROLLOUTS) {
        progress = solver_advance(solver, ROLLOUTS);
    }
    const double first_plan = bench_cpu_seconds() - start;
    while (progress.rollouts < ROLLOUTS) {
        progress = solver_advance(solver, ROLLOUTS);
    }
    const double whole = bench_cpu_seconds() - start;
    solver_destroy(solver);
    if (!progress.deathless) {
        return error_set(err, "the solver no longer clears the mess hall without a death");
    }
    bench_report(bench, "rollouts_per_second_per_core", ROLLOUTS / whole, "rollouts/s",
                 AT_LEAST(3000));
    bench_report(bench, "first_plan", first_plan, "s", AT_MOST(1));
    bench_report(bench, "solve_on_two_cores", seconds_to_solve(stage), "s", AT_MOST(10));
    return measure_overrun(bench, err);
}
