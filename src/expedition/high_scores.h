/* The records of expeditions, which are kept apart from the campaign's: the best ending that each
 * seed has had in each venture. */
#ifndef EXPEDITION_HIGH_SCORES_H
#define EXPEDITION_HIGH_SCORES_H

#include "expedition/expedition_run.h"

enum { ANNALS_FORMAT = 1, ANNALS_CAPACITY = 400 }; /* for each venture: over a year of Dailies */

#define ANNALS_FILE "expedition-records.json" /* in the player's folder */

typedef struct {
    uint64_t seed;
    int64_t began;
    bool won, assisted;
    int depth, rooms, kills, gold, ticks;
    int players;
} Ending;

typedef struct {
    int count;
    Ending items[ANNALS_CAPACITY]; /* best first */
} Endings;

typedef struct {
    Endings ventures[VENTURE_COUNT];
} Annals;

/* Of a journey that is over. */
Ending ending_of(const Journey *journey, int players);

/* A missing file holds none. On failure there are none either. */
bool annals_load(Annals *annals, const char *path, Error *err);
bool annals_save(const Annals *annals, const char *path, Error *err);

/* Unassisted before assisted, won before lost, then deeper, then quicker. Returns its place from 0,
 * or -1 if the seed has had a better ending or the list is full of them. */
int endings_add(Endings *endings, const Ending *ending);
const Ending *endings_find(const Endings *endings, uint64_t seed); /* or NULL */

#endif
