/* The game's own rules and encounter tables, as the state of a group of tests. */
#ifndef GENERATOR_SHIPPED_H
#define GENERATOR_SHIPPED_H

#include "base/memory.h"
#include "content/rules_file.h"
#include "generator/encounters.h"
#include "support/check.h"

typedef struct {
    Rulebook *book;
    const Rules *rules;
    Encounters *tables;
} Shipped;

static inline int shipped_load(void **state)
{
    Shipped *shipped = NEW(Shipped, 1);
    Warnings warnings = {0};
    Error err;
    *state = shipped;
    shipped->book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    assert_non_null(shipped->book);
    shipped->rules = &shipped->book->rules;
    shipped->tables = encounters_load(SOURCE_DIR "/assets/data", shipped->rules, &warnings, &err);
    if (shipped->tables == NULL || warnings.count > 0) {
        fail_msg("%s", shipped->tables == NULL ? err.text : warnings.items[0].text);
    }
    return 0;
}

static inline int shipped_free(void **state)
{
    Shipped *shipped = *state;
    encounters_destroy(shipped->tables);
    rulebook_destroy(shipped->book);
    free(shipped);
    return 0;
}

/* Whether `count` of `tries` is within four standard errors of the chance. */
static inline bool matches_chance(int count, int tries, double chance)
{
    return fabs(count - tries * chance) <= 4 * sqrt(tries * chance * (1 - chance));
}

#endif
