/* Long work beside the frames: on a thread, or in a browser in a Worker, which shares no memory. So
 * bytes go in and bytes come out, and they hold no pointers. No call waits for the work. */
#ifndef BASE_BACKGROUND_JOB_H
#define BASE_BACKGROUND_JOB_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct BackgroundJob BackgroundJob;

/* It should end soon after `halt` is set. It may instead be cut off at any point. */
typedef void BackgroundWork(BackgroundJob *job, const void *input, const atomic_bool *halt);

/* Takes over the input, which is from the heap. The caller owns the result. */
BackgroundJob *background_job_start(BackgroundWork *work, void *input, size_t size);
/* Halts the work if it has not ended, and frees the job. Accepts NULL. */
void background_job_stop(BackgroundJob *job);

/* The latest report, for the caller to free, or NULL if there is no new one. */
void *background_job_take(BackgroundJob *job);

/* For the work to call. Copies the report, in the place of any that has not been taken. */
void background_job_report(BackgroundJob *job, const void *report, size_t size);

#endif
