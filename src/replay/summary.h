/* An attempt's state, as stored with each batch of its ticks. Lists and ghosts trust this;
 * verification never does. */
#ifndef REPLAY_SUMMARY_H
#define REPLAY_SUMMARY_H

#include "replay/pack.h"
#include "sim/world.h"

enum { SUMMARY_WIRE_LIMIT = 32 };

typedef struct {
    int tick;
    Outcome outcome;
    int end_tick, breach_ticks;
    uint64_t hash;
} AttemptSummary;

AttemptSummary summary_of(const World *world);
bool summary_same(const AttemptSummary *a, const AttemptSummary *b);
void summary_wire(Wire *wire, AttemptSummary *summary);

#endif
