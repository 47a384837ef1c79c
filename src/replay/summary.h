/* How an attempt stood when some of it was written. Lists and ghosts go by this; a verdict never
 * does. */
#ifndef REPLAY_SUMMARY_H
#define REPLAY_SUMMARY_H

#include "replay/pack.h"
#include "sim/world.h"

enum { TALLY_WIRE_LIMIT = 32 };

typedef struct {
    int tick;
    Outcome outcome;
    int end_tick, breach_ticks;
    uint64_t hash;
} Tally;

Tally tally_of(const World *world);
bool tally_same(const Tally *a, const Tally *b);
void tally_wire(Wire *wire, Tally *tally);

#endif
