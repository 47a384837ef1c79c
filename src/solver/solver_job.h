/* Solves a room in the background: whether the four can clear it, how fast, and whether any
 * can alone. No call here waits for the search. */
#ifndef SOLVER_SOLVER_JOB_H
#define SOLVER_SOLVER_JOB_H

#include "solver/solver.h"

typedef struct {
    const Rules *rules; /* copied, as is the room, which must be a valid one */
    const Source *room;
    int threads;
    int team_rollouts, lone_rollouts;
    HeroSet fallen; /* who are left out of the team; not all four */
} SolverJobDef;

/* So far. What a search does not find may still exist. */
typedef struct {
    double share; /* of the work, 0..1 */
    SolverProgress team;
    bool team_done;
    KnownPlans known;    /* once the team is done, if it was solved */
    HeroSet tried_alone; /* whose searches have ended */
    HeroSet clear_alone;
} Findings;

typedef struct SolverJob SolverJob;

/* The caller owns the result. Returns NULL on failure. */
SolverJob *solver_job_start(const SolverJobDef *def, Error *err);
/* The search stops within a tick of its rollouts, and cleans up by itself. Accepts NULL. */
void solver_job_cancel(SolverJob *job);

Findings solver_job_findings(SolverJob *job);

static inline bool findings_are_complete(const Findings *findings)
{
    return findings->tried_alone == ALL_HEROES;
}

#endif
