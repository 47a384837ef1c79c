#include "net/party/journal.h"

#include "base/maths.h"
#include "base/memory.h"

bool entry_same(const Entry *a, const Entry *b)
{
    return command_same(&a->command, &b->command) && a->human == b->human && a->idle == b->idle &&
           a->absent == b->absent;
}

int lane_length(const Lane *lane)
{
    return lane->run_count > 0 ? lane->runs[lane->run_count - 1].last_tick : 0;
}

EntryRun lane_run_at(const Lane *lane, int tick)
{
    int low = 0;
    for (int high = lane->run_count - 1; low < high;) {
        const int middle = (low + high) / 2;
        if (lane->runs[middle].last_tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return tick > 0 ? lane->runs[low] : (EntryRun){0};
}

int lane_claim_at(const Lane *lane, int tick)
{
    int place = lane->claims.count;
    for (int step = LANE_CLAIM_LIMIT; step > 0; step /= 2) {
        if (place >= step && lane->claims.items[place - step].stamp.tick >= tick) {
            place -= step;
        }
    }
    return place;
}

void lane_append(Lane *lane, const Entry *entry, int ticks)
{
    const EntryRun run = {lane_length(lane) + ticks, *entry};
    if (lane->run_count > 0 && entry_same(&lane->runs[lane->run_count - 1].entry, entry)) {
        lane->runs[lane->run_count - 1] = run;
    } else {
        APPEND(lane->runs, lane->run_count, lane->run_capacity) = run;
    }
}

void lane_sit_out(Lane *lane, int tick, bool idle)
{
    const int length = lane_length(lane);
    if (length < tick) {
        lane_append(lane,
                    &(Entry){.human = lane_run_at(lane, length).entry.human, idle, .absent = true},
                    tick - length);
    }
}

bool lane_add_claim(Lane *lane, const Claim *claim)
{
    if (lane->claims.count >=
        (claim->kind == CLAIM_KILL ? LANE_CLAIM_LIMIT : LANE_CLAIM_LIMIT / 2)) {
        return false;
    }
    Claim stamped = *claim;
    stamped.stamp.tick = lane_length(lane) + 1;
    stamped = claim_rounded(stamped);
    claim_list_add(&lane->claims, &stamped);
    return true;
}

int journal_length(const Journal *journal)
{
    int length = TICK_LIMIT;
    FOR_EACH_LANE (seat) {
        length = int_min(length, lane_length(&journal->lanes[seat]));
    }
    return length;
}

/* Each peer opens an attempt with the pings that it last saw, and those may differ. So they are
 * wiped, and each seat tells its own afresh. */
static void add_claims(const Lane *lane, Stamp stamp, ClaimList *claims)
{
    if (stamp.tick == 1 && stamp.seat != SEAT_HOST) {
        claim_list_add(claims, &(Claim){CLAIM_NO_PINGS, .stamp = stamp});
    }
    for (int i = lane_claim_at(lane, stamp.tick);
         i < lane->claims.count && lane->claims.items[i].stamp.tick == stamp.tick; i++) {
        claim_list_add(claims, &lane->claims.items[i]);
    }
}

TickInput journal_input(const Journal *journal, int tick, ClaimList *claims)
{
    TickInput input = {.authority.unheard = ALL_HEROES};
    claims->count = 0;
    FOR_EACH_LANE (seat) {
        const Lane *lane = &journal->lanes[seat];
        if (lane_length(lane) < tick) {
            continue;
        }
        add_claims(lane, (Stamp){tick, seat}, claims);
        if (seat != SEAT_HOST) {
            const Entry entry = lane_run_at(lane, tick).entry;
            input.commands[seat] = entry.command;
            input.humans |= entry.human ? hero_bit(seat) : 0;
            input.idle |= entry.idle ? hero_bit(seat) : 0;
            input.authority.absent |= entry.absent ? hero_bit(seat) : 0;
            input.authority.unheard &= ~hero_bit(seat);
        }
    }
    input.claims = claims->items;
    input.claim_count = claims->count;
    return input;
}

void journal_free(Journal *journal)
{
    FOR_EACH_LANE (seat) {
        free(journal->lanes[seat].runs);
        free(journal->lanes[seat].claims.items);
    }
    *journal = (Journal){0};
}
