#include "solver/workers.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/memory.h"

typedef struct {
    Workers *workers;
    Rollout *rollout;
    pthread_t thread;
} Hand;

struct Workers {
    WorkerJob *job;
    void *context;
    int count;
    atomic_int next;
    int size;
    Hand hands[WORKER_LIMIT];
};

Workers *workers_create(const Puzzle *puzzle, int threads)
{
    Workers *workers = NEW(Workers, 1);
    workers->size = int_clamp(threads, 1, WORKER_LIMIT);
    for (int i = 0; i < workers->size; i++) {
        workers->hands[i] = (Hand){.workers = workers, .rollout = rollout_create(puzzle)};
    }
    return workers;
}

void workers_destroy(Workers *workers)
{
    for (int i = 0; i < workers->size; i++) {
        rollout_destroy(workers->hands[i].rollout);
    }
    free(workers);
}

void workers_halt_on(Workers *workers, const atomic_bool *halt)
{
    for (int i = 0; i < workers->size; i++) {
        rollout_halt_on(workers->hands[i].rollout, halt);
    }
}

static void *work(void *argument)
{
    const Hand *hand = argument;
    Workers *workers = hand->workers;
    for (int index = workers->next++; index < workers->count; index = workers->next++) {
        workers->job(workers->context, hand->rollout, index);
    }
    return NULL;
}

void workers_run(Workers *workers, WorkerJob *job, void *context, int count)
{
    workers->job = job;
    workers->context = context;
    workers->count = count;
    workers->next = 0;
    /* If a thread is refused, the others do its share. */
    int started = 1;
    while (started < int_min(workers->size, count) &&
           pthread_create(&workers->hands[started].thread, NULL, work, &workers->hands[started]) ==
               0) {
        started++;
    }
    work(&workers->hands[0]);
    for (int i = 1; i < started; i++) {
        pthread_join(workers->hands[i].thread, NULL);
    }
}
