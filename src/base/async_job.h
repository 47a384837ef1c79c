/* One blocking call on a thread of its own, which nobody ever has to wait for. */
#ifndef BASE_ASYNC_JOB_H
#define BASE_ASYNC_JOB_H

#include <stddef.h>

typedef struct Errand Errand;

/* Runs `work` on a copy of the `size` bytes at `data`. It must touch nothing else. */
Errand *errand_start(void (*work)(void *data), const void *data, size_t size);

/* The copy as `work` left it, or NULL until then. It lasts until errand_release. */
const void *errand_result(const Errand *errand);

/* Returns at once: unfinished work runs on and cleans up after itself. Accepts NULL. */
void errand_release(Errand *errand);

#endif
