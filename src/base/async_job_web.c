/* A page has no threads, and no calls that block: the work is done at once. */
#include <string.h>

#include "base/async_job.h"
#include "base/memory.h"

AsyncJob *async_job_start(void (*work)(void *data), const void *data, size_t size)
{
    void *copy = memcpy(memory_zeroed(1, size), data, size);
    work(copy);
    return copy;
}

const void *async_job_result(const AsyncJob *job)
{
    return job;
}

void async_job_finish(AsyncJob *job, void *data, size_t size)
{
    memcpy(data, job, size);
    free(job);
}

void async_job_release(AsyncJob *job)
{
    free(job);
}
