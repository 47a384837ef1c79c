/* Simplifies a plan before it is shown to a player. */
#ifndef SOLVER_POLISH_H
#define SOLVER_POLISH_H

#include "solver/trial.h"

typedef struct {
    int least_ticks; /* the plan may get faster, but not faster than this */
    int sloppy_runs; /* with which it must do as well as before; may be 0 */
} Polish;

/* A plan that clears, with every kill written in, and without each step or delay that it does just
 * as well without. */
Plan polish_plan(const RoomInfo *info, Rollout *rollout, const Plan *plan, Polish polish);

#endif
