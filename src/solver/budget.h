/* A whole solve within a number of rollouts and of seconds. The seconds cover setting up, the
 * search, measuring its plans and playing the fastest again. */
#ifndef SOLVER_BUDGET_H
#define SOLVER_BUDGET_H

#include "solver/solver.h"

/* How far measuring may run over, since its cost can only be guessed beforehand. */
#define BUDGET_GRACE_SECONDS 0.4

typedef struct {
    int rollouts;
    double seconds; /* INFINITY for no limit; only then does a seed give one result */
    double (*clock)(void);
    double start;         /* by that clock */
    bool ends_at_a_clear; /* the solution then says only whether there is one, and has no plans */
    /* Optional: told of the share spent after each round, and of 1 after the last. */
    void (*show)(double share, const SolverProgress *progress);
    /* Optional: shown each tick's input of the fastest plan. */
    void (*watch)(void *context, const TickInput *input);
    void *context;
} Budget;

/* The problem's own halt is not used. */
Solution budget_solve(const Budget *budget, SolverDef def);

#endif
