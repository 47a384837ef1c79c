#include "base/background_job.h"
#include "base/memory.h"
#include "base/page.h"

struct BackgroundJob {
    int number;
};

/* The Worker calls this. Its program is the same, so a function has the same address there. */
void background_job_serve(BackgroundWork *work, const void *input);

void background_job_serve(BackgroundWork *work, const void *input)
{
    const atomic_bool halt = false; /* A Worker is simply ended. */
    work(&(BackgroundJob){0}, input, &halt);
}

BackgroundJob *background_job_start(BackgroundWork *work, void *input, size_t size)
{
    BackgroundJob *job = NEW(BackgroundJob, 1);
    job->number = page_job_start((uintptr_t)work, input, size);
    free(input);
    return job;
}

void background_job_stop(BackgroundJob *job)
{
    if (job != NULL) {
        page_job_stop(job->number);
        free(job);
    }
}

void *background_job_take(BackgroundJob *job)
{
    return page_job_take(job->number);
}

void background_job_report(BackgroundJob *job, const void *report, size_t size)
{
    (void)job;
    page_job_report(report, size);
}
