#include "solver/workers.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/memory.h"

typedef struct {
    Workers *workers;
    Rollout *rollout;
    pthread_t thread;
} Worker;

struct Workers {
    Problem problem;
    WorkerJob *job;
    void *context;
    int count;
    atomic_int next;
    int size;
    Worker threads[WORKER_LIMIT];
};

/* Returns how many of the first `count` hands did it: fewer, if a thread was refused. */
static int run_workers(Workers *workers, int count, void *(*task)(void *worker))
{
    Worker *threads = workers->threads;
    int started = 1;
    while (started < count &&
           pthread_create(&threads[started].thread, NULL, task, &threads[started]) == 0) {
        started++;
    }
    task(&threads[0]);
    for (int i = 1; i < started; i++) {
        pthread_join(threads[i].thread, NULL);
    }
    return started;
}

static void *create_rollout(void *argument)
{
    Worker *worker = argument;
    worker->rollout = rollout_create(&worker->workers->problem);
    return NULL;
}

Workers *workers_create(const Problem *problem, int threads)
{
    Workers *workers = NEW(Workers, 1);
    workers->problem = *problem;
    for (int i = 0; i < WORKER_LIMIT; i++) {
        workers->threads[i].workers = workers;
    }
    workers->size = run_workers(workers, int_min(threads, WORKER_LIMIT), create_rollout);
    return workers;
}

void workers_destroy(Workers *workers)
{
    for (int i = 0; i < workers->size; i++) {
        rollout_destroy(workers->threads[i].rollout);
    }
    free(workers);
}

static void *work(void *argument)
{
    const Worker *worker = argument;
    Workers *workers = worker->workers;
    for (int index = workers->next++; index < workers->count; index = workers->next++) {
        workers->job(workers->context, worker->rollout, index);
    }
    return NULL;
}

void workers_run(Workers *workers, WorkerJob *job, void *context, int count)
{
    workers->job = job;
    workers->context = context;
    workers->count = count;
    workers->next = 0;
    run_workers(workers, int_min(workers->size, count), work);
}
