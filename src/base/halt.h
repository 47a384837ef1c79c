/* Cancels long work, at a deadline or when another thread sets a flag. */
#ifndef BASE_HALT_H
#define BASE_HALT_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* Either part may be left out. */
typedef struct {
    const atomic_bool *flag;
    double (*clock)(void); /* in seconds; called from any thread */
    double deadline;
} Halt;

/* Never, for NULL. */
static inline bool halt_is_due(const Halt *halt)
{
    return halt != NULL && ((halt->flag != NULL && *halt->flag) ||
                            (halt->clock != NULL && halt->clock() >= halt->deadline));
}

#endif
