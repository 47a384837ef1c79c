#include "base/async_job.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

struct Errand {
    void (*work)(void *data);
    atomic_int holders; /* the caller and the thread */
    max_align_t data[];
};

static void *run(void *argument)
{
    Errand *errand = argument;
    errand->work(errand->data);
    errand_release(errand);
    return NULL;
}

Errand *errand_start(void (*work)(void *data), const void *data, size_t size)
{
    Errand *errand = memory_zeroed(1, sizeof(Errand) + size);
    errand->work = work;
    atomic_init(&errand->holders, 2);
    memcpy(errand->data, data, size);

    pthread_t thread;
    const int failure = pthread_create(&thread, NULL, run, errand);
    if (failure != 0) {
        fprintf(stderr, "kingsbreach: cannot start a thread: %s\n", strerror(failure));
        abort(); /* As when memory runs out. */
    }
    pthread_detach(thread);
    return errand;
}

const void *errand_result(const Errand *errand)
{
    return errand->holders == 1 ? errand->data : NULL;
}

void errand_release(Errand *errand)
{
    if (errand != NULL && atomic_fetch_sub(&errand->holders, 1) == 1) {
        free(errand);
    }
}
