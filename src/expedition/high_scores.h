/* Expeditions' high scores, kept apart from the campaign's records: the best result of each seed,
 * for each kind of expedition and each edition. Scores of different editions never compete. */
#ifndef EXPEDITION_HIGH_SCORES_H
#define EXPEDITION_HIGH_SCORES_H

#include "expedition/expedition_run.h"

enum { SCORES_FORMAT = 1, SCORES_CAPACITY = 400 }; /* of one edition: over a year of Dailies */

#define SCORES_FILE "expedition-records.json" /* in the player's folder */

typedef struct {
    uint64_t seed;
    int64_t began;
    bool won, assisted;
    int depth, rooms, kills, gold, ticks;
    int players;
    uint64_t edition; /* of the rules and tables; 0 if it is not known */
} HighScore;

typedef struct {
    int count;
    HighScore items[2 * SCORES_CAPACITY]; /* best first */
} ScoreList;

typedef struct {
    ScoreList kinds[EXPEDITION_KIND_COUNT];
} HighScores;

/* Of a run that is over. */
HighScore high_score_of(const ExpeditionRun *run, int players, uint64_t edition);

/* A missing file holds none. On failure there are none either. */
bool high_scores_load(HighScores *scores, const char *path, Error *err);
bool high_scores_save(const HighScores *scores, const char *path, Error *err);

/* Unassisted before assisted, won before lost, then deeper, then quicker. Returns its rank, or
 * -1 if the seed has had a better score or the list is full of them. */
int score_list_add(ScoreList *table, const HighScore *score);
const HighScore *score_list_find(const ScoreList *table, uint64_t seed,
                                 uint64_t edition); /* or NULL */
/* Of one of the list's own, among those of its edition, from 0. */
int score_list_rank(const ScoreList *table, const HighScore *score);
/* For showing: moves that edition's scores to the front, and returns how many they are. Add no more
 * to the list afterwards. */
int score_list_sift(ScoreList *table, uint64_t edition);

#endif
