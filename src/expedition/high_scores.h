/* Expeditions' high scores, kept apart from the campaign's records: the best result of each seed,
 * for each kind of expedition. */
#ifndef EXPEDITION_HIGH_SCORES_H
#define EXPEDITION_HIGH_SCORES_H

#include "expedition/expedition_run.h"

enum { SCORES_FORMAT = 1, SCORES_CAPACITY = 400 }; /* for each kind: over a year of Dailies */

#define SCORES_FILE "expedition-records.json" /* in the player's folder */

typedef struct {
    uint64_t seed;
    int64_t began;
    bool won, assisted;
    int depth, rooms, kills, gold, ticks;
    int players;
} HighScore;

typedef struct {
    int count;
    HighScore items[SCORES_CAPACITY]; /* best first */
} ScoreList;

typedef struct {
    ScoreList kinds[EXPEDITION_KIND_COUNT];
} HighScores;

/* Of a run that is over. */
HighScore high_score_of(const ExpeditionRun *run, int players);

/* A missing file holds none. On failure there are none either. */
bool high_scores_load(HighScores *scores, const char *path, Error *err);
bool high_scores_save(const HighScores *scores, const char *path, Error *err);

/* Unassisted before assisted, won before lost, then deeper, then quicker. Returns its place from 0,
 * or -1 if the seed has had a better score or the list is full of them. */
int score_list_add(ScoreList *table, const HighScore *score);
const HighScore *score_list_find(const ScoreList *table, uint64_t seed); /* or NULL */

#endif
