/* A quick summary of a replay from its rooms and attempts, with no simulation and no trust in its
 * header. The outcomes and the time are the stored ones: only a Verification proves those. */
#ifndef GAME_VERIFY_SYNOPSIS_H
#define GAME_VERIFY_SYNOPSIS_H

#include "base/text.h"
#include "expedition/expedition_run.h"
#include "records/campaign.h"
#include "replay/replay.h"

typedef enum {
    SYNOPSIS_UNFINISHED,
    SYNOPSIS_WIPED,
    SYNOPSIS_PARTIAL, /* it reaches the end, but not by way of every room */
    SYNOPSIS_FINISHED,
} SynopsisEnding;

typedef struct {
    Phrase title;
    SynopsisEnding ending;
    int ticks;      /* to the last kill if it reaches the end; otherwise all */
    bool is_custom; /* it has other rules or campaign rooms than this game's */
} Synopsis;

Synopsis synopsis_of(const Replay *replay, const Campaign *campaign, const Rulebook *book);

/* Whether it has the castle's sets, each with its number of rooms, whatever is in those. */
bool synopsis_spans_castle(const Replay *replay, const Campaign *campaign);
/* "room", "set", "castle", or "sets" for several that are not the castle's. */
const char *synopsis_scope(const Replay *replay, const Campaign *campaign);

/* As the attempt's room declares it. Returns false unless that is one of an expedition's. */
bool expedition_run_of_attempt(const Replay *replay, int attempt, ExpeditionRun *run);

#endif
