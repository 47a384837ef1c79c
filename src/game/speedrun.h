/* A run through a course, kept as it is played: its log, its clock and splits, the category's
 * record, and LiveSplit. It only watches, so the same serves solo, couch, online and practice. */
#ifndef GAME_SPEEDRUN_H
#define GAME_SPEEDRUN_H

#include "game/pruning.h"
#include "game/run_log.h"
#include "net/livesplit.h"
#include "records/record.h"

#define RECORDS_FOLDER "records"

typedef struct {
    const Rulebook *book; /* only read at the start */
    const Course *course; /* copied; its rooms must last until the last step */
    Category category;
    bool unranked;
    const char *folder; /* the player's, or empty to keep nothing */
    const char *player;
    int64_t date;
} SpeedrunDef;

/* Anyone may read it, set `unranked`, and change the link. */
typedef struct {
    RunLog log;
    Course course;
    Stopwatch watch;
    Record before; /* as it stood at the start: what the run is compared with */
    Record record;
    bool unranked; /* it sets no record */
    bool is_best;  /* known from the last kill on; another copy's run may yet beat it to the end */
    bool best_unsaved; /* it has ended as the best, but the record is not on the disk */
    LiveSplit *link;   /* borrowed; set it before the first step, or leave it NULL */
    Path replay_path;
    Error error; /* the first thing that could not be read or saved; empty if none */

    Path folder; /* the player's, or empty */
    int64_t date;
    int players;
    bool ended;
    int afterglow_ticks;
} Speedrun;

Speedrun *speedrun_create(const SpeedrunDef *def);
/* Ends it, and tries again to save a best. If somebody went in, its log replaces `*kept`. */
void speedrun_close(Speedrun *run, RunLog *kept);

/* Call after each step of a match in the course's rooms, from an attempt's first tick on. A second
 * after the last kill, it ends the run. */
void speedrun_note(Speedrun *run, const Match *match, const TickInput *input);
/* Anything but a pause costs the run its rank. */
void speedrun_flag(Speedrun *run, ReplayFlag flag);

/* Closes the replay and saves the record. A run in which nobody went in leaves no trace. */
void speedrun_end(Speedrun *run);

bool speedrun_is_ranked(const Speedrun *run);

static inline bool speedrun_was_paused(const Speedrun *run)
{
    return (run->log.flags >> REPLAY_PAUSED & 1) != 0;
}

#endif
