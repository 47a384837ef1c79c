/* Enters a finished run in the high scores, safely on a full disk. First the run's save is renamed
 * to a name that encodes the score, which takes no space and stops it from being resumed. The file
 * stays until any copy of the game has written the high scores. */
#ifndef EXPEDITION_HIGH_SCORE_ENTRY_H
#define EXPEDITION_HIGH_SCORE_ENTRY_H

#include "expedition/high_scores.h"

typedef enum { ENTRY_MADE, ENTRY_WAITING, ENTRY_FAILED } EntryStatus;

typedef struct {
    EntryStatus status;
    int rank; /* once it is made: among the records, from 0; otherwise, or if it is outdone, -1 */
} HighScoresEntry;

/* Both set `error` if there is anything to tell the player, and otherwise leave it alone. */

/* `save` is the path of the run's save, or empty. To enter one run twice does no harm. */
HighScoresEntry high_scores_enter(const char *folder, ExpeditionKind kind, const HighScore *score,
                                  const char *save, Error *error);
/* Enters the scores that are waiting. */
void high_scores_catch_up(const char *folder, Error *error);

#endif
