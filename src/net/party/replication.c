/* The journal between the peers: who writes each lane, and what each is told. */
#include "net/party/party_internal.h"

static const double MUTE_SECONDS = 5; /* that a guest in touch may hold everyone's journal up */
static const TokenBucket UPDATES = {.per_second = 600, .capacity = 6000};
enum {
    HICCUP_TICKS = TICKS_PER_SECOND / 2,       /* a peer that is further behind has stalled */
    CLOCK_SLACK_TICKS = 60 * TICKS_PER_SECOND, /* how far ahead any lane may be */
    REPEAT_TICKS = 7, /* for jitter, and for an update to be lost and repeated on both legs */
};

static HeroSet lanes_of(const Attempt *attempt, int member)
{
    HeroSet lanes = 0;
    FOR_EACH_LANE (seat) {
        lanes |= attempt->writers[seat] == member ? hero_bit(seat) : 0;
    }
    return lanes;
}

HeroSet party_lanes(const Party *party)
{
    const bool is_in_touch = party_hosts(party) || party->state == PARTY_VISITING;
    return is_in_touch && !party->attempt.inherited ? lanes_of(&party->attempt, party->me) : 0;
}

void replication_queue(Party *party, Peer *peer)
{
    while (cursor_is_behind(&peer->cursor, &party->attempt.journal)) {
        uint8_t bytes[JOURNAL_PART_LIMIT];
        Wire wire = {.out = bytes, .size = sizeof bytes};
        journal_write(&party->attempt.journal, &peer->cursor, &wire);
        stream_add_update(&peer->stream, &(Update){UPDATE_JOURNAL, .journal = span_written(&wire)});
    }
}

void replication_welcome(Party *party, Peer *guest)
{
    guest->updates = UPDATES;
    guest->wrote_at = party->now;
}

/* A claim, a press or a first step is worth a frame of its own. */
bool replication_has_news(const Party *party, const Peer *peer)
{
    FOR_EACH_LANE (seat) {
        const Lane *lane = &party->attempt.journal.lanes[seat];
        if (peer->cursor.ticks[seat] == lane_length(lane)) {
            continue;
        }
        const Command was = lane_run_at(lane, peer->cursor.ticks[seat]).entry.command;
        const Command is = lane_run_at(lane, lane_length(lane)).entry.command;
        if (peer->cursor.claims[seat] < lane->claims.count || (is.buttons & ~was.buttons) != 0 ||
            (vec2_is_zero(command_move(&was)) && !vec2_is_zero(command_move(&is)))) {
            return true;
        }
    }
    return false;
}

static bool is_in_this_attempt(const Party *party, const Peer *guest)
{
    return guest->writing == party->attempt.order.number && !party->attempt.inherited;
}

static bool take_journal(Party *party, Peer *from, Span bytes, HeroSet lanes, int last_tick)
{
    Wire wire = span_reader(bytes);
    const bool is_sound = journal_read(&party->attempt.journal, &wire, lanes, last_tick);
    cursor_skip(&from->cursor, &party->attempt.journal, lanes);
    from->wrote_at = party->now;
    return is_sound;
}

static bool receive_from_guest(Party *party, Peer *guest, const Update *update)
{
    Attempt *attempt = &party->attempt;
    const HeroSet theirs = lanes_of(attempt, guest->member);
    if (!bucket_allows(&guest->updates, 1, party->now)) {
        return false;
    }
    switch (update->kind) {
    case UPDATE_ENTERED:
        attempt_on_entered(party, guest, update->number);
        return true;
    case UPDATE_WRITING:
        guest->writing = update->number;
        return true;
    case UPDATE_JOURNAL:
        return !is_in_this_attempt(party, guest) ||
               take_journal(party, guest, update->journal, theirs,
                            int_min(real_floor(party_tick(party)) + CLOCK_SLACK_TICKS, TICK_LIMIT));
    case UPDATE_HANDOVER:
        if (is_in_this_attempt(party, guest) && hero_in(theirs, update->seat)) {
            attempt->writers[update->seat] = party->me;
        }
        return true;
    default:
        return false;
    }
}

static void compare_checks(Party *party, const WorldCheck *check)
{
    Attempt *attempt = &party->attempt;
    WorldCheck *other = &attempt->checks[check->tick / CHECK_TICKS % CHECKS_KEPT];
    if (other->tick == check->tick && other->hash != check->hash && !attempt->has_diverged) {
        attempt->has_diverged = true;
        chat_add(&party->chat, NULL, NO_MEMBER,
                 "Your game has come to differ from the host's, until the next attempt.");
    }
    *other = *check;
}

static bool receive_from_host(Party *party, Peer *host, const Update *update)
{
    Attempt *attempt = &party->attempt;
    switch (update->kind) {
    case UPDATE_ATTEMPT:
        attempt_on_order(party, &update->attempt);
        peer_queue(host, &(Update){UPDATE_WRITING, .number = update->attempt.number});
        return true;
    case UPDATE_SCHEDULE:
        attempt->schedule = update->schedule;
        attempt->scheduled = true;
        return true;
    case UPDATE_JOURNAL:
        return take_journal(party, host, update->journal, ~lanes_of(attempt, party->me),
                            TICK_LIMIT);
    case UPDATE_HANDOVER:
        attempt->writers[update->seat] = party->me;
        return true;
    case UPDATE_CHECK:
        compare_checks(party, &update->check);
        return true;
    default:
        return false;
    }
}

bool replication_on_updates(Party *party, Peer *from, const Message *message)
{
    from->sending.owes_ack = true;
    Wire records = stream_receive(&from->stream, message->updates);
    for (Span record; stream_next_record(&records, &record);) {
        Update update;
        memset(&update, 0, sizeof update);
        Wire wire = span_reader(record);
        update_wire(&wire, &update);
        if (!read_whole(&wire) ||
            !(party_hosts(party) ? receive_from_guest : receive_from_host)(party, from, &update)) {
            return false;
        }
    }
    return !records.failed;
}

/* A lane goes from the host to the guest who holds the seat, and back. The new writer takes it up
 * where it ends, and sits out the ticks that passed meanwhile. */
static void hand_over(Party *party, HeroClass seat)
{
    const Roster *roster = &party->roster;
    if (hero_in(roster_steered_by(roster, party->me), seat)) {
        return;
    }
    Peer *heir = party_peer(party, party_hosts(party) ? roster->seats[seat].member : roster->host);
    if (heir != NULL) {
        party->attempt.writers[seat] = heir->member;
        heir->wrote_at = party->now;
        replication_queue(party, heir);
        peer_queue(heir, &(Update){UPDATE_HANDOVER, .seat = seat});
    }
}

void replication_reclaim(Party *party, int member)
{
    FOR_EACH_HERO_IN (seat, lanes_of(&party->attempt, member)) {
        party->attempt.writers[seat] = party->me;
    }
}

/* The others cannot settle a tick until they have this peer's part in it, so that goes out even
 * while its game is stalled, loading or over. */
static void sit_out_if_behind(Party *party)
{
    Attempt *attempt = &party->attempt;
    const int now = real_floor(party_tick(party));
    const int pace = attempt->played_tick < party_skip_tick(party) ? SKIP_SPEED : 1;
    if (now - attempt->played_tick > HICCUP_TICKS * pace) {
        attempt->missed_tick = int_max(attempt->missed_tick, now);
    }
    FOR_EACH_LANE (seat) {
        if (hero_in(party_lanes(party), seat)) {
            lane_sit_out(&attempt->journal.lanes[seat], attempt->missed_tick,
                         hero_in(roster_idle_seats(&party->roster), seat));
        }
    }
}

static void drop_the_mute(Party *party)
{
    FOR_EACH_MEMBER (guest, party) {
        bool owes = false;
        FOR_EACH_HERO_IN (seat, lanes_of(&party->attempt, guest->member)) {
            owes = owes || lane_length(&party->attempt.journal.lanes[seat]) + 1 < party_tick(party);
        }
        guest->wrote_at = owes ? guest->wrote_at : party->now;
        if (party->now > guest->wrote_at + MUTE_SECONDS) {
            party_drop(party, guest);
        }
    }
}

void replication_update(Party *party)
{
    if (party->attempt.order.bundle.id == 0 || !party->attempt.schedule.started) {
        return;
    }
    if (party_hosts(party)) {
        drop_the_mute(party);
    }
    FOR_EACH_HERO_IN (seat, party_lanes(party)) {
        hand_over(party, seat);
    }
    if (party_clock_is_shared(party)) {
        sit_out_if_behind(party);
    }
}

Journal *party_journal(Party *party, int serial)
{
    if (serial == party->attempt.serial) {
        return &party->attempt.journal;
    }
    return serial == party->last_serial ? &party->last_journal : NULL;
}

int party_missed_tick(const Party *party)
{
    return party->attempt.missed_tick;
}

void party_note_tick(Party *party, int tick, const World *world)
{
    party->attempt.played_tick = tick;
    party->attempt.breaching = world_is_breaching(world);
    party->attempt.has_begun = world->breach_tick != 0;
}

void party_note_settled(Party *party, const World *world)
{
    if (world->tick % CHECK_TICKS != 0) {
        return;
    }
    const WorldCheck check = {world->tick, (uint32_t)world_hash(world)};
    if (!party_hosts(party)) {
        compare_checks(party, &check);
        return;
    }
    FOR_EACH_MEMBER (guest, party) {
        stream_add_update(&guest->stream, &(Update){UPDATE_CHECK, .check = check});
    }
}

/* The slowest way from here is to the farthest other peer, by way of the host. */
int party_lead_ticks(const Party *party)
{
    int farthest_ms = -1;
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        if (i != party->me && roster_in_touch(&party->roster, i) &&
            roster_steered_by(&party->roster, i) != 0) {
            farthest_ms = int_max(farthest_ms, party->pings_ms[i]);
        }
    }
    const int delay_ms = (farthest_ms + party->pings_ms[party->me]) / 2;
    const int ticks = (delay_ms * TICKS_PER_SECOND + 999) / 1000 + REPEAT_TICKS;
    return farthest_ms < 0 ? 0 : int_min(ticks, TICKS_PER_SECOND);
}
