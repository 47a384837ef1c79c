/* Runs one blocking call on its own thread. The caller polls it, and may abandon it at any time. */
#ifndef BASE_ASYNC_JOB_H
#define BASE_ASYNC_JOB_H

#include <stddef.h>

typedef struct AsyncJob AsyncJob;

/* Runs `work` on a copy of the `size` bytes at `data`. Whatever else it touches must outlast it. */
AsyncJob *async_job_start(void (*work)(void *data), const void *data, size_t size);

/* The copy as `work` left it, or NULL until then. It lasts until async_job_release. */
const void *async_job_result(const AsyncJob *job);

/* Waits for the work, copies its data back, and frees the job. */
void async_job_finish(AsyncJob *job, void *data, size_t size);

/* Returns at once: unfinished work runs on and cleans up after itself. Accepts NULL. */
void async_job_release(AsyncJob *job);

#endif
