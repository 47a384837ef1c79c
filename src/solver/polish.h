/* Makes a plan fit for people to enter and to follow. */
#ifndef SOLVER_POLISH_H
#define SOLVER_POLISH_H

#include "solver/trial.h"

typedef struct {
    int least_ticks;   /* the plan may get faster, but not faster than this */
    int slack_percent; /* by which it may get slower */
    int sloppy_runs;   /* with which it must do as well as before; may be 0 */
} Polish;

/* Each takes a plan that clears, and returns one with the same answer and the same deaths. */

/* Rewrites the orders that orders_check flags, as what they come to, where that is about as good.
 */
Plan polish_faults(const RoomInfo *info, Rollout *rollout, const Plan *plan, Polish polish);

/* Does that too. Writes in who takes each threat, drops the steps and spots that it does as well
 * without, and puts a cue or nothing in place of a delay or a wait. */
Plan polish_plan(const RoomInfo *info, Rollout *rollout, const Plan *plan, Polish polish);

#endif
