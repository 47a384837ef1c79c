/* Threads that share out a list of jobs, each with a Rollout of its own. */
#ifndef SOLVER_CREW_H
#define SOLVER_CREW_H

#include "solver/rollout.h"

enum { CREW_LIMIT = 64 };

typedef struct Crew Crew;

/* `threads` is brought within 1..CREW_LIMIT, and counts the caller's. The caller owns the result.
 */
Crew *crew_create(const Puzzle *puzzle, int threads);
void crew_destroy(Crew *crew);

/* As rollout_halt_on, for all of them. */
void crew_halt_on(Crew *crew, const atomic_bool *halt);

typedef void CrewJob(void *context, Rollout *rollout, int index);

/* Calls `job` once for each index below `count`, in no fixed order, and waits for them all. */
void crew_run(Crew *crew, CrewJob *job, void *context, int count);

#endif
