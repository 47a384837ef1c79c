#include "base/background_job.h"

#include <string.h>

#include "base/async_job.h"
#include "base/memory.h"

struct BackgroundJob {
    BackgroundWork *work;
    atomic_int holders; /* the caller and the thread */
    atomic_bool halt;
    void *_Atomic report;
    void *input;
};

static void let_go(BackgroundJob *job)
{
    if (atomic_fetch_sub(&job->holders, 1) == 1) {
        free(job->report);
        free(job->input);
        free(job);
    }
}

static void run(void *data)
{
    BackgroundJob *job = *(BackgroundJob **)data;
    job->work(job, job->input, &job->halt);
    let_go(job);
}

BackgroundJob *background_job_start(BackgroundWork *work, void *input, size_t size)
{
    (void)size; /* A thread shares our memory. */
    BackgroundJob *job = NEW(BackgroundJob, 1);
    job->work = work;
    job->input = input;
    atomic_init(&job->holders, 2);
    async_job_release(async_job_start(run, &job, sizeof(BackgroundJob *)));
    return job;
}

void background_job_stop(BackgroundJob *job)
{
    if (job != NULL) {
        job->halt = true;
        let_go(job);
    }
}

void *background_job_take(BackgroundJob *job)
{
    return atomic_exchange(&job->report, NULL);
}

void background_job_report(BackgroundJob *job, const void *report, size_t size)
{
    void *copy = memcpy(memory_zeroed(1, size), report, size);
    free(atomic_exchange(&job->report, copy));
}
