#include "replay/summary.h"

_Static_assert(OUTCOME_RUNNING == 0 && OUTCOME_CLEARED == 1 && OUTCOME_WIPED == 2,
               "replays hold these numbers");

AttemptSummary summary_of(const World *world)
{
    return (AttemptSummary){world->tick, world->outcome, world_end_tick(world),
                            world_breach_ticks(world), world_hash(world)};
}

bool summary_same(const AttemptSummary *a, const AttemptSummary *b)
{
    return a->tick == b->tick && a->outcome == b->outcome && a->end_tick == b->end_tick &&
           a->breach_ticks == b->breach_ticks && a->hash == b->hash;
}

void summary_wire(Wire *wire, AttemptSummary *summary)
{
    enum { LONGEST = 1 << 24 };
    int outcome = (int)summary->outcome;
    pack_number(wire, &summary->tick, LONGEST);
    pack_number(wire, &outcome, OUTCOME_WIPED);
    pack_number(wire, &summary->end_tick, LONGEST);
    pack_number(wire, &summary->breach_ticks, LONGEST);
    pack_bits(wire, &summary->hash);
    summary->outcome = (Outcome)outcome;
}
