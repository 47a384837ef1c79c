/* Searches for plans by having bots play them. One seed and one number of rollouts give one result,
 * on any number of threads. Once the problem's halt is due every call returns soon, with less found
 * or measured but nothing false. */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "bot/plan_file.h"
#include "solver/playtest.h"
#include "solver/trial.h"

enum {
    RELIABILITY_RUNS = 100,
    SOLUTION_PLAN_LIMIT = 6,
    /* About how many solver_solution and solver_playtest play, beyond the search. */
    SOLUTION_ROLLOUTS = 4 * SOLUTION_PLAN_LIMIT * RELIABILITY_RUNS,
};

typedef struct {
    Problem problem; /* its party must not be empty */
    uint64_t seed;
    int threads;
    const Plan *openings; /* plans for the search to start from, which solver_create copies */
    int opening_count;
    bool is_for_experts; /* they alone choose the best plan */
    bool is_rough;       /* it reports fewer plans, chosen on fewer runs, and simplifies none */
} SolverDef;

static inline bool solver_is_halted(const SolverDef *def)
{
    return halt_is_due(def->problem.halt);
}

typedef struct {
    int rollouts;
    bool solved, deathless;
    int par_ticks; /* once solved */
} SolverProgress;

/* What makes one of the known plans distinct. */
typedef struct {
    Answer answer;
    int best_ticks; /* of the fastest plan found with that answer */
} Approach;

typedef struct {
    bool solved; /* if not, none was found within `rollouts`, which proves nothing */
    int rollouts;
    bool cut_short;   /* by a halt: in the search, or in measuring its plans */
    KnownPlans known; /* with deaths only if no plan without was found */
    Approach approaches[KNOWN_PLAN_CAPACITY];
    int threat_count;
    int threats[THREAT_CAPACITY]; /* the enemies that an Answer speaks of */
} Solution;

typedef struct Solver Solver;

/* The caller owns the result. The rules and the room must outlive it. */
Solver *solver_create(const SolverDef *def);
void solver_destroy(Solver *solver); /* Accepts NULL. */

/* Searches for one round (in a usual room, hundredths of a second), never past `rollout_budget` in
 * all. */
SolverProgress solver_advance(Solver *solver, int rollout_budget);

/* Searches until it has played that many, or is halted. */
SolverProgress solver_search(Solver *solver, int rollout_budget);

/* The plan that has done best for practised people so far, unmeasured. It must have solved. */
Plan solver_steadiest(const Solver *solver);

/* The best so far for practised people, with each plan's reliability measured afresh. */
Solution solver_solution(Solver *solver);

/* Has people play the solution's first `count` plans, on fresh seeds, and fills in their rates. */
void solver_playtest(Solver *solver, Solution *solution, int count);
PeopleRates solver_rates_of(const Playtest tests[SKILL_COUNT]);

/* Its threads, for playing more of the same problem. */
Workers *solver_workers(Solver *solver);

/* Plays a plan exactly, and shows `watch` each tick's input. */
void solver_replay(Solver *solver, const Plan *plan,
                   void (*watch)(void *context, const TickInput *input), void *context);

/* A search and its solution, for a caller with no progress to show. */
Solution solver_solve(const SolverDef *def, int rollouts);

/* Plays a plan exactly, and RELIABILITY_RUNS times sloppily with the same seeds each time. Returns
 * whether the exact run cleared the room; if a halt cut that run short, `known` is left alone. */
bool solver_measure(Rollout *rollout, const Plan *plan, KnownPlan *known);

#endif
