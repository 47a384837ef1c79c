#include "base/wall_clock.h"
#include "cli/bench.h"
#include "solver/solver.h"

enum { ROLLOUTS = 2000, FULL_SEARCH_ROLLOUTS = 8000 };

/* The most that `solve` does unasked, the reliability of each plan included. */
static double seconds_to_solve(const Stage *stage)
{
    const double start = wall_seconds();
    solver_solve(
        &(SolverDef){{&stage->book->rules, stage->room, ALL_HEROES}, .seed = 1, .threads = 2},
        FULL_SEARCH_ROLLOUTS);
    return wall_seconds() - start;
}

bool bench_solver(Bench *bench, Error *err)
{
    const Stage *stage = &bench->mess_hall;
    const double start = bench_cpu_seconds();
    Solver *solver = solver_create(
        &(SolverDef){{&stage->book->rules, stage->room, ALL_HEROES}, .seed = 1, .threads = 1});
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
    bench_report(bench, (Figure){"rollouts_per_second_per_core", ROLLOUTS / whole, "rollouts/s",
                                 TARGET_AT_LEAST, 200});
    bench_report(bench, (Figure){"first_plan", first_plan, "s", TARGET_AT_MOST, 1});
    bench_report(bench,
                 (Figure){"solve_on_two_cores", seconds_to_solve(stage), "s", TARGET_AT_MOST, 10});
    return true;
}
