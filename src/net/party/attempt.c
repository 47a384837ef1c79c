
#include "net/party/party_internal.h"

static const double FETCH_SECONDS =
    0.2; /* between pieces, which keeps a host within a relay's cap */
static const TokenBucket FETCHES = {.per_second = 6, .capacity = 12};
static const double LOADING_SECONDS = 20;  /* after which the slow join in progress */
static const double REGROUP_SECONDS = 2.5; /* likewise after a change of host */
static const double RESTART_SECONDS = 0.06, START_SECONDS = 0.3; /* on top of the delay */

void attempt_on_order(Party *party, const AttemptOrder *order)
{
    Attempt *attempt = &party->attempt;
    transfer_expect(&party->bundle, order->bundle);
    if (attempt->played_tick > 0) {
        journal_free(&party->last_journal);
        party->last_journal = attempt->journal;
        party->last_serial = attempt->serial;
    } else {
        journal_free(&attempt->journal);
    }
    const Schedule schedule = {.stop_tick = NEVER_STOPS, .speed = party_speed(party)};
    *attempt = (Attempt){.order = *order, .serial = attempt->serial + 1, .schedule = schedule};
    FOR_EACH_LANE (seat) {
        attempt->writers[seat] = party->roster.host;
    }
    FOR_EACH_PEER (peer, party) {
        peer->cursor = (JournalCursor){0};
    }
}

static void queue_for_all(Party *party, const Update *update)
{
    FOR_EACH_MEMBER (peer, party) {
        peer_queue(peer, update);
    }
}

static void set_schedule(Party *party, Schedule schedule)
{
    party->attempt.schedule = schedule;
    party->attempt.scheduled = true;
    queue_for_all(party, &(Update){UPDATE_SCHEDULE, .schedule = schedule});
}

/* Sets the clock going from `tick`, once the news has had time to reach everyone. */
static void run_from(Party *party, int tick, double margin_seconds)
{
    double delay = 0;
    FOR_EACH_MEMBER (peer, party) {
        const double round_trip = party_heeds(party, peer) ? peer->clock.slow_round_trip : 0;
        delay = real_max(delay, round_trip / 2 + margin_seconds);
    }
    set_schedule(party, (Schedule){.started = true,
                                   party->now + delay,
                                   tick,
                                   NEVER_STOPS,
                                   .speed = party_speed(party),
                                   party_skip_tick(party)});
    replication_update(party);
}

static void give_order(Party *party, BundleInfo bundle, Span opening)
{
    assert(party_hosts(party) && opening.size <= OPENING_LIMIT);
    AttemptOrder order = {(party->attempt.order.number + 1) % 256, bundle,
                          .opening_size = opening.size};
    if (opening.size > 0) {
        memcpy(order.opening, opening.bytes, (size_t)opening.size);
    }
    FOR_EACH_MEMBER (guest, party) {
        replication_queue(party, guest); /* so that it sees how the last one ended */
    }
    attempt_on_order(party, &order);
    queue_for_all(party, &(Update){UPDATE_ATTEMPT, .attempt = order});
}

static void hold_for(Party *party, unsigned awaited, double until)
{
    party->attempt.awaited = awaited;
    party->attempt.start_by = until;
    set_schedule(party, party->attempt.schedule);
}

void party_begin_attempt(Party *party, Span bundle, Span opening)
{
    const Attempt *last = &party->attempt;
    const bool inherited = last->inherited;
    const unsigned awaited = last->awaited;
    const double start_by = last->start_by;
    if (bundle.size > 0) {
        assert(bundle.size <= BUNDLE_LIMIT);
        give_order(party, transfer_next_info(&party->bundle, bundle), opening);
        const int kept = party->bundle.received;
        transfer_add(&party->bundle, (Span){bundle.bytes + kept, bundle.size - kept});
        hold_for(party, 0, party->now + LOADING_SECONDS);
        return;
    }
    give_order(party, party->bundle.info, opening);
    if (inherited) {
        hold_for(party, awaited, start_by);
    } else {
        run_from(party, 0, RESTART_SECONDS);
    }
}

void party_return_to_lobby(Party *party)
{
    give_order(party, (BundleInfo){0}, (Span){0});
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        Member *member = &party->roster.members[i];
        member->ready = false;
        member->presence = member->presence == MEMBER_ARRIVING ? MEMBER_PRESENT : member->presence;
    }
    party->roster_changed = true;
}

void attempt_inherit(Party *party, unsigned awaited)
{
    if (party->bundle.info.id == 0 || !transfer_is_whole(&party->bundle)) {
        party_return_to_lobby(party);
        return;
    }
    party->attempt.inherited = true;
    party->attempt.schedule.started = false;
    party->attempt.awaited = awaited;
    party->attempt.start_by = party->now + REGROUP_SECONDS;
}

void attempt_welcome(Party *party, Peer *guest)
{
    const Attempt *attempt = &party->attempt;
    guest->fetches = FETCHES;
    replication_welcome(party, guest);
    if (attempt->inherited) {
        cursor_skip(&guest->cursor, &attempt->journal, ALL_LANES);
        return; /* The new order is about to be given. */
    }
    peer_queue(guest, &(Update){UPDATE_ATTEMPT, .attempt = attempt->order});
    replication_queue(party, guest);
    guest->welcome_size = guest->stream.size;
    if (attempt->scheduled) {
        peer_queue(guest, &(Update){UPDATE_SCHEDULE, .schedule = attempt->schedule});
    }
}

void attempt_on_entered(Party *party, Peer *guest, int number)
{
    Member *member = &party->roster.members[guest->member];
    guest->entered = number;
    if (number == party->attempt.order.number && member->presence == MEMBER_ARRIVING) {
        member->presence = MEMBER_PRESENT;
        party->roster_changed = true;
    }
}

bool attempt_on_fetch(Party *party, Peer *from, const Message *message)
{
    const BundleTransfer *bundle = &party->bundle;
    const int offset = message->piece.offset;
    if (!bucket_allows(&from->fetches, 1, party->now)) {
        return false;
    }
    if (message->piece.bundle == bundle->info.id && offset < bundle->received) {
        const Span bytes = {bundle->bytes + offset, int_min(bundle->received - offset, PIECE_SIZE)};
        peer_send(from, &(Message){MESSAGE_PIECE, .piece = {bundle->info.id, offset, bytes}});
    }
    return true;
}

bool attempt_on_piece(Party *party, Peer *from, const Message *message)
{
    (void)from;
    BundleTransfer *bundle = &party->bundle;
    const Span bytes = message->piece.bytes;
    if (message->piece.bundle != bundle->info.id || message->piece.offset != bundle->received) {
        return true;
    }
    if (bytes.size == 0 || bytes.size > bundle->info.size - bundle->received) {
        return false;
    }
    transfer_add(bundle, bytes);
    bundle->fetching = false;
    return true;
}

bool attempt_on_pause(Party *party, Peer *from, const Message *message)
{
    Schedule schedule = party->attempt.schedule;
    const bool paused = party_paused_by(party) != NO_MEMBER;
    if (!party_heeds(party, from) && (message->pause || party_paused_by(party) != from->member)) {
        return true;
    }
    if (message->pause && !paused && schedule.started && !party->attempt.breaching) {
        schedule.stop_tick = real_floor(party_tick(party));
        schedule.paused_by = party_member_of(party, from);
        set_schedule(party, schedule);
    } else if (!message->pause && paused) {
        run_from(party, schedule.stop_tick, START_SECONDS);
    }
    return true;
}

static bool all_have_entered(Party *party)
{
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        const Peer *guest = party_peer(party, i);
        const bool is_late = guest != NULL ? guest->entered != party->attempt.order.number
                                           : (party->attempt.awaited >> i & 1) != 0;
        if (is_late && roster_seats_of(&party->roster, i) != 0) {
            return false;
        }
    }
    return party->attempt.entered;
}

static void start_when_ready(Party *party)
{
    const Attempt *attempt = &party->attempt;
    if (attempt->order.bundle.id == 0 || attempt->inherited || attempt->schedule.started ||
        (!all_have_entered(party) && party->now < attempt->start_by)) {
        return;
    }
    FOR_EACH_MEMBER (peer, party) {
        if (peer->entered != attempt->order.number) {
            party->roster.members[peer->member].presence = MEMBER_ARRIVING;
            party->roster_changed = true;
        }
    }
    run_from(party, 0, START_SECONDS);
}

void attempt_update(Party *party)
{
    BundleTransfer *bundle = &party->bundle;
    if (party_hosts(party)) {
        start_when_ready(party);
    } else if (party->state == PARTY_VISITING) {
        const ClockSync *clock = &party_peer(party, party->roster.host)->clock;
        party->host_offset = clock_remote_time(clock, party->now) - party->now;
        if (!transfer_is_whole(bundle) && !bundle->fetching && party->now >= bundle->fetch_at) {
            bundle->fetching = true;
            bundle->fetch_at = party->now + FETCH_SECONDS;
            party_request(party, &(Message){MESSAGE_FETCH, .piece = {.bundle = bundle->info.id,
                                                                     .offset = bundle->received}});
        }
    }
}

bool party_clock_is_shared(const Party *party)
{
    for (int conn = 0; conn < PARTY_CONNS && party->state == PARTY_VISITING; conn++) {
        if (peer_is_member(&party->peers[conn])) {
            return clock_is_set(&party->peers[conn].clock);
        }
    }
    return party_hosts(party);
}

PartyAttempt party_attempt(const Party *party)
{
    const Attempt *attempt = &party->attempt;
    const BundleTransfer *bundle = &party->bundle;
    return (PartyAttempt){
        .serial = attempt->serial,
        .playing = bundle->info.id != 0,
        .loaded = attempt->scheduled && transfer_is_whole(bundle) && party_clock_is_shared(party),
        .started = attempt->schedule.started,
        .progress = (double)bundle->received / int_max(bundle->info.size, 1),
        .bundle_id = bundle->info.id,
        .bundle = {bundle->bytes, bundle->received},
        .opening = {attempt->order.opening, attempt->order.opening_size},
        .inherited = attempt->inherited,
    };
}

void party_enter(Party *party)
{
    party->attempt.entered = true;
    if (party->state == PARTY_VISITING) {
        queue_for_all(party, &(Update){UPDATE_ENTERED, .number = party->attempt.order.number});
    }
}

double party_tick(const Party *party)
{
    const Schedule *schedule = &party->attempt.schedule;
    const double seconds = party->now + party->host_offset - schedule->origin;
    const double ticks = seconds * TICKS_PER_SECOND * schedule->speed / 100;
    const int skipped = int_max(schedule->skip_tick - schedule->origin_tick, 0);
    const double gained = real_clamp(ticks, 0, (double)skipped / SKIP_SPEED) * (SKIP_SPEED - 1);
    const double tick = schedule->origin_tick + ticks + gained;
    return schedule->started ? real_clamp(tick, 0, schedule->stop_tick) : 0;
}

int party_speed(const Party *party)
{
    return party->attempt.schedule.speed;
}

/* The same schedule, reckoned from the tick that it has reached, so that its pace can change. */
static Schedule schedule_from_now(const Party *party)
{
    Schedule schedule = party->attempt.schedule;
    if (schedule.started && party->now > schedule.origin) {
        schedule.origin_tick = real_floor(party_tick(party));
        schedule.origin = party->now;
    }
    return schedule;
}

void party_set_speed(Party *party, int speed)
{
    if (speed != party_speed(party) && !party->attempt.inherited) {
        Schedule schedule = schedule_from_now(party);
        schedule.speed = speed;
        set_schedule(party, schedule);
    }
}

int party_skip_tick(const Party *party)
{
    return party->attempt.schedule.skip_tick;
}

void party_skip(Party *party, int tick)
{
    Schedule schedule = schedule_from_now(party);
    schedule.skip_tick = tick;
    set_schedule(party, schedule);
}

void party_pause(Party *party, bool pause)
{
    party_request(party, &(Message){MESSAGE_PAUSE, .pause = pause});
}

int party_paused_by(const Party *party)
{
    const Schedule *schedule = &party->attempt.schedule;
    return schedule->started && schedule->stop_tick != NEVER_STOPS ? schedule->paused_by
                                                                   : NO_MEMBER;
}
