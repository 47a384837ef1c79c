#include "solver/crew.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/memory.h"

typedef struct {
    Crew *crew;
    Rollout *rollout;
    pthread_t thread;
} Hand;

struct Crew {
    CrewJob *job;
    void *context;
    int count;
    atomic_int next;
    int size;
    Hand hands[CREW_LIMIT];
};

Crew *crew_create(const Puzzle *puzzle, int threads)
{
    Crew *crew = NEW(Crew, 1);
    crew->size = int_clamp(threads, 1, CREW_LIMIT);
    for (int i = 0; i < crew->size; i++) {
        crew->hands[i] = (Hand){.crew = crew, .rollout = rollout_create(puzzle)};
    }
    return crew;
}

void crew_destroy(Crew *crew)
{
    for (int i = 0; i < crew->size; i++) {
        rollout_destroy(crew->hands[i].rollout);
    }
    free(crew);
}

void crew_halt_on(Crew *crew, const atomic_bool *halt)
{
    for (int i = 0; i < crew->size; i++) {
        rollout_halt_on(crew->hands[i].rollout, halt);
    }
}

static void *work(void *argument)
{
    const Hand *hand = argument;
    Crew *crew = hand->crew;
    for (int index = crew->next++; index < crew->count; index = crew->next++) {
        crew->job(crew->context, hand->rollout, index);
    }
    return NULL;
}

void crew_run(Crew *crew, CrewJob *job, void *context, int count)
{
    crew->job = job;
    crew->context = context;
    crew->count = count;
    crew->next = 0;
    /* If a thread is refused, the others do its share. */
    int started = 1;
    while (started < int_min(crew->size, count) &&
           pthread_create(&crew->hands[started].thread, NULL, work, &crew->hands[started]) == 0) {
        started++;
    }
    work(&crew->hands[0]);
    for (int i = 1; i < started; i++) {
        pthread_join(crew->hands[i].thread, NULL);
    }
}
