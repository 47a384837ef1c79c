#include "solver/budget.h"

/* Of the time after the search, which is kept for people to play its plans. */
#define PLAYTEST_SHARE 0.2

typedef struct {
    const Budget *budget;
    Halt halt; /* moved from step to step, while no thread is at work */
    SolverProgress progress;
    double replay_seconds; /* kept back to play any plan again: the longest round so far */
} Spending;

/* Once there are plans, the search leaves time to measure them: at most half of all. */
static double search_seconds(const Spending *spending)
{
    const SolverProgress *progress = &spending->progress;
    const double measuring =
        progress->solved ? real_min((double)SOLUTION_ROLLOUTS / progress->rollouts, 1) : 0;
    return spending->budget->seconds / (1 + measuring);
}

/* Returns the share of the budget that is spent. */
static double search_a_round(Spending *spending, Solver *solver)
{
    const Budget *budget = spending->budget;
    const double start = budget->clock();
    const double end = budget->start + budget->seconds + BUDGET_GRACE_SECONDS;
    /* A plan that is to be played again takes as long as it took to find. */
    const double latest = budget->watch != NULL ? (start + end) / 2 : end;
    spending->halt.deadline = real_min(latest, end - spending->replay_seconds);
    /* Short rounds first, to learn what one costs. The generator takes the same strides. */
    const int goal =
        isinf(budget->seconds) ? budget->rollouts : 2 * spending->progress.rollouts + 1;
    spending->progress = solver_advance(solver, int_min(goal, budget->rollouts));

    const double now = budget->clock();
    if (budget->watch != NULL) {
        spending->replay_seconds = real_max(spending->replay_seconds, now - start);
    }
    if (now >= spending->halt.deadline || (budget->ends_at_a_clear && spending->progress.solved)) {
        return 1;
    }
    return real_max((double)spending->progress.rollouts / budget->rollouts,
                    (now - budget->start) / search_seconds(spending));
}

Solution budget_solve(const Budget *budget, SolverDef def)
{
    const double end = budget->start + budget->seconds + BUDGET_GRACE_SECONDS;
    Spending spending = {budget, .halt = {.clock = budget->clock, .deadline = end}};
    def.problem.halt = isinf(end) ? NULL : &spending.halt;
    Solver *solver = solver_create(&def);
    for (double share = 0; share < 1;) {
        share = real_min(search_a_round(&spending, solver), 1);
        if (budget->show != NULL) {
            budget->show(share, &spending.progress);
        }
    }
    Solution solution = {spending.progress.solved, spending.progress.rollouts,
                         .cut_short = halt_is_due(&spending.halt)};
    if (!budget->ends_at_a_clear) {
        const double last = end - spending.replay_seconds;
        spending.halt.deadline =
            isinf(last) ? last : last - PLAYTEST_SHARE * (last - budget->clock());
        solution = solver_solution(solver);
        spending.halt.deadline = last;
        solver_playtest(solver, &solution, SOLUTION_PLAN_LIMIT);
    }
    if (solution.known.count > 0 && budget->watch != NULL) {
        spending.halt.deadline = INFINITY;
        solver_replay(solver, &solution.known.fastest.plan, budget->watch, budget->context);
    }
    solver_destroy(solver);
    return solution;
}
