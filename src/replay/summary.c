#include "replay/summary.h"

_Static_assert(OUTCOME_RUNNING == 0 && OUTCOME_CLEARED == 1 && OUTCOME_WIPED == 2,
               "replays hold these numbers");

Tally tally_of(const World *world)
{
    return (Tally){world->tick, world->outcome, world_end_tick(world), world_breach_ticks(world),
                   world_hash(world)};
}

bool tally_same(const Tally *a, const Tally *b)
{
    return a->tick == b->tick && a->outcome == b->outcome && a->end_tick == b->end_tick &&
           a->breach_ticks == b->breach_ticks && a->hash == b->hash;
}

void tally_wire(Wire *wire, Tally *tally)
{
    enum { LONGEST = 1 << 24 };
    int outcome = (int)tally->outcome;
    pack_number(wire, &tally->tick, LONGEST);
    pack_number(wire, &outcome, OUTCOME_WIPED);
    pack_number(wire, &tally->end_tick, LONGEST);
    pack_number(wire, &tally->breach_ticks, LONGEST);
    pack_bits(wire, &tally->hash);
    tally->outcome = (Outcome)outcome;
}
