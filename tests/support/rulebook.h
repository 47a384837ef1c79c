/* A group's set-up and tear-down for tests whose state is the shipped Rulebook. */
#ifndef SUPPORT_RULEBOOK_H
#define SUPPORT_RULEBOOK_H

#include "content/rules_file.h"

static inline int load_rules(void **state)
{
    *state = rulebook_load(SOURCE_DIR "/assets/data", NULL, &(Error){""});
    return *state == NULL;
}

static inline int free_rules(void **state)
{
    rulebook_destroy(*state);
    return 0;
}

#endif
