/* The one pass over a whole replay, which checks its chunks and notes where everything is. */
#ifndef REPLAY_SCAN_H
#define REPLAY_SCAN_H

#include "replay/replay.h"

/* Fills in a replay that has only its spool. On failure it holds what came before the fault. */
bool replay_scan(Replay *replay, Error *err);

#endif
