/* Whether an expedition's seed makes the rooms that its replay holds. */
#ifndef GAME_VERIFY_SEED_CHECK_H
#define GAME_VERIFY_SEED_CHECK_H

#include "game/verify/expedition_check.h"

typedef struct {
    const char *text; /* NULL if there is none */
    int attempt;
} SeedFault;

/* Makes each room again, by the tables and the replay's rules, up to the first that differs or that
 * the room before does not lead to. `check` must be complete. An older simulation's room may be any
 * of those that its seed draws. */
SeedFault seed_check(const ExpeditionCheck *check, const Replay *replay,
                     const ExpeditionTables *tables, int threads);

#endif
