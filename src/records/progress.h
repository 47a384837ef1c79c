/* How far a player has come, by the id of each set, so that it outlasts a change to the castle.
 * Start from `(Progress){0}`. */
#ifndef RECORDS_PROGRESS_H
#define RECORDS_PROGRESS_H

#include "records/campaign.h"

enum { PROGRESS_FORMAT = 1, PROGRESS_CAPACITY = 256, SEEN_CAPACITY = 256, SCENE_NAME_SIZE = 48 };

typedef struct {
    char id[ROOM_NAME_SIZE];
    int rooms_reached;
    int stars;          /* the best with no assist */
    int assisted_stars; /* the best with one */
} SetProgress;

typedef struct {
    int count;
    SetProgress sets[PROGRESS_CAPACITY];
    int seen_count;
    char seen[SEEN_CAPACITY][SCENE_NAME_SIZE]; /* the scenes of the story that have been told */
} Progress;

/* A missing file is no progress. On failure the progress is left empty. */
bool progress_load(Progress *progress, const char *path, Error *err);
bool progress_save(const Progress *progress, const char *path, Error *err);

/* All zero for a set never entered. */
SetProgress progress_of(const Progress *progress, const char *id);
int progress_stars(const Progress *progress, const char *id); /* assisted or not */

bool progress_has_seen(const Progress *progress, const char *scene);

/* Each keeps the best so far, and returns whether that changed. */
bool progress_reach(Progress *progress, const char *id, int room);
bool progress_finish(Progress *progress, const char *id, int stars, bool assisted);
bool progress_see(Progress *progress, const char *scene);
/* Keeps the best of both. */
void progress_merge(Progress *progress, const Progress *other);

/* Of the castle's sets and the master sets, assisted or not. */
int progress_total_stars(const Progress *progress, const Campaign *campaign);

/* The yard and the first set are always open, and so is any that has been cleared. Another of the
 * castle's opens with the one before it, and a master set with enough stars. */
bool progress_is_open(const Progress *progress, const Campaign *campaign, int place);
/* The set to offer: the one after the castle's furthest cleared. Past its last, an open master set
 * that has not been cleared, if there is one. */
int progress_next(const Progress *progress, const Campaign *campaign);

#endif
