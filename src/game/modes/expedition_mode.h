/* The expedition mode: one room at a time, each built once the party has chosen it. */
#ifndef GAME_MODES_EXPEDITION_MODE_H
#define GAME_MODES_EXPEDITION_MODE_H

#include "game/game.h"

typedef struct {
    ExpeditionKind kind;
    uint64_t seed;
    Path save; /* of a run to go on with; empty for a new one */
} ExpeditionChoice;

/* In place of game_start. The first attempt begins once its room has been made. */
bool game_set_out(Game *game, const ExpeditionChoice *choice);

#endif
