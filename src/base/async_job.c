#include "base/async_job.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

struct AsyncJob {
    void (*work)(void *data);
    pthread_t thread;
    atomic_int holders; /* the caller and the thread */
    max_align_t data[];
};

static void let_go(AsyncJob *job)
{
    if (atomic_fetch_sub(&job->holders, 1) == 1) {
        free(job);
    }
}

static void *run(void *argument)
{
    AsyncJob *job = argument;
    job->work(job->data);
    let_go(job);
    return NULL;
}

AsyncJob *async_job_start(void (*work)(void *data), const void *data, size_t size)
{
    AsyncJob *job = memory_zeroed(1, sizeof(AsyncJob) + size);
    job->work = work;
    atomic_init(&job->holders, 2);
    memcpy(job->data, data, size);

    const int failure = pthread_create(&job->thread, NULL, run, job);
    if (failure != 0) {
        fprintf(stderr, "kingsbreach: cannot start a thread: %s\n", strerror(failure));
        abort(); /* As when memory runs out. */
    }
    return job;
}

const void *async_job_result(const AsyncJob *job)
{
    return job->holders == 1 ? job->data : NULL;
}

void async_job_finish(AsyncJob *job, void *data, size_t size)
{
    pthread_join(job->thread, NULL);
    memcpy(data, job->data, size);
    free(job);
}

void async_job_release(AsyncJob *job)
{
    if (job != NULL) {
        pthread_detach(job->thread);
        let_go(job);
    }
}
