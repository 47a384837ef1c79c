/* The log of a run in any mode: its replay, written as it is played, with the marks that its
 * inputs do not show. A Speedrun adds a clock and a record to one, and an Expedition a save. */
#ifndef GAME_RUN_LOG_H
#define GAME_RUN_LOG_H

#include "game/match.h"
#include "replay/recorder.h"

/* Start from zero, and destroy the recorder. */
typedef struct {
    const char *path; /* with the next, for the recorder that run_log_watcher makes; may be NULL */
    ReplayOrigin origin;
    Recorder *recorder;
    unsigned flags; /* a bit for each ReplayFlag that is written */
    bool breached;  /* somebody has gone into a room or died, so there is something to watch */
} RunLog;

/* Call after each step. `set` is the recorder's number for the match's, read at a first tick. */
void run_log_note(RunLog *log, const Match *match, int set, const TickInput *input);
/* Writes each kind once. */
void run_log_flag(RunLog *log, ReplayFlag flag);

/* For a log of one bare Match. It makes the recorder, and another Match starts it afresh. */
MatchWatcher run_log_watcher(RunLog *log);
/* Ends such a log, even if the match was never stepped. Fails if it was not written. */
bool run_log_finish(RunLog *log, const Match *match, Error *err);

#endif
