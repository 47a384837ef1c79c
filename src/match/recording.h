/* A bare replay of one Match, with no clock or record. A Speedrun has those. */
#ifndef MATCH_RECORDING_H
#define MATCH_RECORDING_H

#include "match/match.h"
#include "replay/recorder.h"

/* Start from zero, with a `path` if there is to be a file, and destroy the recorder. */
typedef struct {
    const char *path;
    ReplayOrigin origin;
    Recorder *recorder; /* NULL until the first step; another Match starts it afresh */
} Recording;

/* Tells any recorder that the match's present attempt begins, in the set with that number. */
void recording_open_attempt(Recorder *recorder, const Match *match, int set);

/* For a MatchDef or an OnlineDef. */
MatchWatcher recording_watcher(Recording *recording);

/* Ends the replay of the match, even if that was never stepped. Fails if it was not written. */
bool recording_finish(Recording *recording, const Match *match, Error *err);

#endif
