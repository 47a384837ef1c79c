/* Searches for plans by having bots play them. One seed and one number of rollouts give one result,
 * on any number of threads. Once the problem's halt is due every call returns soon, with less found
 * or measured but nothing false. */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "bot/plan_file.h"
#include "solver/trial.h"

enum {
    RELIABILITY_RUNS = 100,
    SOLUTION_PLAN_LIMIT = 6,
    /* About how many solver_solution plays, beyond the search. */
    SOLUTION_ROLLOUTS = (SOLUTION_PLAN_LIMIT + 4) * RELIABILITY_RUNS,
};

typedef struct {
    Problem problem; /* its party must not be empty */
    uint64_t seed;
    int threads;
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
    bool cut_short;         /* by a halt: in the search, or in measuring its plans */
    KnownPlans known;       /* with deaths only if no plan without was found */
    int unpolished_percent; /* the best reliability before simplifying, and so with no cues */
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

/* The best so far, with each plan's reliability measured afresh. */
Solution solver_solution(Solver *solver);

/* Plays a plan exactly, and shows `watch` each tick's input. */
void solver_replay(Solver *solver, const Plan *plan,
                   void (*watch)(void *context, const TickInput *input), void *context);

/* All of the above, for a caller with no progress to show. */
Solution solver_solve(const SolverDef *def, int rollouts);

/* Plays a plan exactly, and RELIABILITY_RUNS times sloppily with the same seeds each time. Returns
 * whether the exact run cleared the room; if a halt cut that run short, `known` is left alone. */
bool solver_measure(Rollout *rollout, const Plan *plan, KnownPlan *known);

#endif
