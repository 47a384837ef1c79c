/* A player with no window, who saves all that the game does in numbered rounds. Each file tells
 * which round wrote it. The folder is the one that XDG_DATA_HOME gives. */
#ifndef SAVING_SAVER_H
#define SAVING_SAVER_H

#include "app/profile.h"
#include "expedition/high_scores.h"
#include "game/speedrun.h"
#include "support/check.h"

enum { LAST_ROUND = 300 };

typedef enum {
    KEPT_SETTINGS,
    KEPT_PROGRESS,
    KEPT_PLAN,
    KEPT_RECORD,
    KEPT_REPLAY,
    KEPT_SAVE_FILE,
    KEPT_HIGH_SCORES,
    KEPT_COUNT
} Kept;

typedef struct {
    Toasts toasts;
    Profile profile;
    Rulebook *book;
    RoomSet *set;
    Course course;
    Plan plan;
    Speedrun *speedrun;
    ExpeditionRun run;
    HighScores scores;
} Saver;

/* Opens the profile, as a launch of the game does. */
Saver *saver_create(void);
void saver_destroy(Saver *saver);

/* Puts any earlier run away, and finishes the course in that time, but does not end the run. */
void saver_run(Saver *saver, int ticks);
/* Changes everything, and runs the course faster than in any earlier round, but saves nothing. */
void saver_play(Saver *saver, int round);
void saver_save(Saver *saver);

typedef struct {
    int of[KEPT_COUNT];
} Rounds;

/* What a new launch finds. Fails the test unless every file opens whole, with no notice. */
Rounds saver_find_rounds(void);

#endif
