/* Online play, as one peer has it. Two worlds of a Match are kept here:
 *
 * `settled` steps a tick once every peer's part in it is in the journal. It is the same on all of
 * them, and is what is recorded and judged.
 *
 * `world` is the present, which players see and act on. It is predicted: whenever more is heard,
 * the settled world is copied and run forward again, with this peer's own commands. */
#ifndef GAME_PREDICTION_ROLLBACK_H
#define GAME_PREDICTION_ROLLBACK_H

#include "game/match.h"
#include "net/party/journal.h"

typedef struct Rollback Rollback;

/* For an online match's attempt that has yet to be stepped. It borrows the match. */
Rollback *rollback_create(const Match *match);
void rollback_destroy(Rollback *rollback); /* Accepts NULL. */

/* The last that was played or missed. */
int rollback_tick(const Rollback *rollback);

/* Steps the settled world once, if the journal has its next tick, and returns that input; or NULL.
 * `lanes` are this peer's own. */
const TickInput *rollback_settle(Rollback *rollback, const Journal *journal, HeroSet lanes);

/* Plays the next tick with the commands, humans and claims of `own`, and writes them to its lanes
 * with what they hit and killed. The world's events are then all that its players have yet to be
 * told of, each once. */
void rollback_play(Rollback *rollback, Journal *journal, HeroSet lanes, const TickInput *own);

/* Passes over the next tick, which the lanes have sat out. */
void rollback_miss(Rollback *rollback);

#endif
