/* All that the peers have put into one attempt, tick by tick. Peers who hold the same journal step
 * the same world.
 *
 * It has a lane for each seat, and one at SEAT_HOST for the host's claims about the room. A lane
 * has one writer at a time and only grows, so whatever a peer has heard of it is final. */
#ifndef NET_PARTY_JOURNAL_H
#define NET_PARTY_JOURNAL_H

#include "sim/input.h"

enum {
    LANE_COUNT = SEAT_HOST + 1,
    LANE_CLAIM_LIMIT = 1 << 16, /* half of it is kept for kills */
};

/* A set of lanes is a HeroSet with one more bit. */
#define ALL_LANES (ALL_HEROES | 1U << SEAT_HOST)
#define FOR_EACH_LANE(name) for (HeroClass name = HERO_MAGE; (int)(name) < LANE_COUNT; (name)++)

/* A seat's part in one tick. */
typedef struct {
    Command command;
    bool human, idle, absent;
} Entry;

/* An entry that holds from the end of the run before. */
typedef struct {
    int last_tick;
    Entry entry;
} EntryRun;

typedef struct {
    EntryRun *runs;
    int run_count, run_capacity;
    ClaimList claims; /* by tick; the last may be for the tick that is yet to be appended */
} Lane;

/* Starts zeroed. */
typedef struct {
    Lane lanes[LANE_COUNT];
} Journal;

bool entry_same(const Entry *a, const Entry *b);

/* The last tick that it holds. */
int lane_length(const Lane *lane);
/* The run that holds a tick, from 1 to the length. Tick 0 has a zero entry. */
EntryRun lane_run_at(const Lane *lane, int tick);
/* The place of the first claim that is stepped on or after a tick. */
int lane_claim_at(const Lane *lane, int tick);

void lane_append(Lane *lane, const Entry *entry, int ticks);
/* Appends absence up to `tick`, if it is shorter. */
void lane_sit_out(Lane *lane, int tick, bool idle);
/* For the next tick to be appended. Fails, adding nothing, if the lane has too many. */
bool lane_add_claim(Lane *lane, const Claim *claim);

/* The last tick that every lane holds. */
int journal_length(const Journal *journal);
/* That tick's input, with the seats whose lanes end before it unheard. It borrows `claims`. */
TickInput journal_input(const Journal *journal, int tick, ClaimList *claims);
void journal_free(Journal *journal);

#endif
