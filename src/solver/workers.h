/* Threads that share out a list of jobs, each with a Rollout of its own. */
#ifndef SOLVER_WORKERS_H
#define SOLVER_WORKERS_H

#include "solver/rollout.h"

enum { WORKER_LIMIT = 64 };

typedef struct Workers Workers;

/* `threads` is brought within 1..WORKER_LIMIT, and counts the caller's. The caller owns the result.
 */
Workers *workers_create(const Problem *problem, int threads);
void workers_destroy(Workers *workers);

typedef void WorkerJob(void *context, Rollout *rollout, int index);

/* Calls `job` once for each index below `count`, in no fixed order, and waits for them all. */
void workers_run(Workers *workers, WorkerJob *job, void *context, int count);

#endif
