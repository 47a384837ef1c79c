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
    Puzzle puzzle;
    WorkerJob *job;
    void *context;
    int count;
    atomic_int next;
    int size;
    Hand hands[WORKER_LIMIT];
};

/* Returns how many of the first `count` hands did it: fewer, if a thread was refused. */
static int run_hands(Workers *workers, int count, void *(*task)(void *hand))
{
    Hand *hands = workers->hands;
    int started = 1;
    while (started < count &&
           pthread_create(&hands[started].thread, NULL, task, &hands[started]) == 0) {
        started++;
    }
    task(&hands[0]);
    for (int i = 1; i < started; i++) {
        pthread_join(hands[i].thread, NULL);
    }
    return started;
}

static void *create_rollout(void *argument)
{
    Hand *hand = argument;
    hand->rollout = rollout_create(&hand->workers->puzzle);
    return NULL;
}

Workers *workers_create(const Puzzle *puzzle, int threads)
{
    Workers *workers = NEW(Workers, 1);
    workers->puzzle = *puzzle;
    for (int i = 0; i < WORKER_LIMIT; i++) {
        workers->hands[i].workers = workers;
    }
    workers->size = run_hands(workers, int_min(threads, WORKER_LIMIT), create_rollout);
    return workers;
}

void workers_destroy(Workers *workers)
{
    for (int i = 0; i < workers->size; i++) {
        rollout_destroy(workers->hands[i].rollout);
    }
    free(workers);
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
    run_hands(workers, int_min(workers->size, count), work);
}
