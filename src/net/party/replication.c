#include "base/memory.h"
#include "net/party/party_internal.h"

/* A guest's last claims for a hero may still be on their way when it gives the hero up. */
static const double HANDOVER_SECONDS = 2;
enum {
    CLOCK_SLACK_TICKS = 6, /* how far ahead an honest peer's clock may be */
    REPEAT_TICKS = 7,      /* for jitter, and for a claim to be lost and repeated on both legs */
    GRACE_LIMIT_TICKS = TICKS_PER_SECOND,
    CLAIM_BURST = 16 * POSE_CAPACITY, /* four heroes' blows, of four claims each, on everything */
};

static HeroSet seats_allowed(Party *party, Peer *guest)
{
    HeroSet seats = 0;
    FOR_EACH_HERO (seat) {
        if (hero_in(roster_steered_by(&party->roster, guest->member), seat)) {
            guest->allowed_until[seat] = party->now + HANDOVER_SECONDS;
        }
        seats |= party->now < guest->allowed_until[seat] ? hero_bit(seat) : 0;
    }
    return seats;
}

static void pass_on(Party *party, const Claim *claim, const Peer *author)
{
    const Update update = {UPDATE_CLAIM, .claim = *claim};
    /* One more than a latecomer can take, so that it knows, and never plays on from a part. */
    if (party_hosts(party) && party->attempt.logged <= CATCH_UP_CLAIM_LIMIT) {
        stream_add_update(&party->attempt.log, &update);
        party->attempt.logged++;
    }
    FOR_EACH_MEMBER (peer, party) {
        if (peer != author) {
            peer_queue(peer, &update);
        }
    }
}

static bool take_in(Party *party, Claim claim)
{
    if (party->inbox_count - party->inbox_first >= CATCH_UP_CLAIM_LIMIT) {
        return false;
    }
    Arrival *arrival = &APPEND(party->inbox, party->inbox_count, party->inbox_capacity);
    arrival->serial = party->attempt.serial;
    claim_wire(&(Wire){.out = arrival->claim, .size = sizeof arrival->claim}, &claim);
    return true;
}

static bool is_in_this_attempt(const Party *party, const Peer *guest)
{
    return guest->entered == party->attempt.order.number && party->attempt.schedule.started;
}

static bool receive_from_guest(Party *party, Peer *guest, const Update *update)
{
    /* A guest claims every attack on its heroes, so a horde raises what is honest. */
    guest->claims.per_second = (HERO_COUNT + party->actor_count) * TICKS_PER_SECOND;
    guest->claims.capacity = CLAIM_BURST;
    if (!bucket_allows(&guest->claims, 1, party->now)) {
        return false;
    }
    if (update->kind == UPDATE_ENTERED) {
        attempt_on_entered(party, guest, update->entered);
        return true;
    }
    if (update->kind != UPDATE_CLAIM) {
        return false;
    }
    if (!is_in_this_attempt(party, guest)) {
        return true;
    }
    if (!claim_is_allowed(&update->claim, seats_allowed(party, guest), false)) {
        return false;
    }
    pass_on(party, &update->claim, guest);
    return take_in(party, update->claim);
}

static bool receive_from_host(Party *party, const Update *update)
{
    switch (update->kind) {
    case UPDATE_CLAIM:
        if (!take_in(party, update->claim)) {
            party_fail(party, "Too much has happened in this room to catch up with. Join again "
                              "once the party has left or restarted it.");
            return false;
        }
        return true;
    case UPDATE_ATTEMPT:
        attempt_on_order(party, &update->attempt);
        return true;
    case UPDATE_POSE:
        if (pose_number(update->latest.pose.who) < 0) {
            return false;
        }
        interp_add(&party->attempt.interp, &update->latest.pose, update->latest.tick,
                   update->latest.tick);
        return true;
    case UPDATE_SCHEDULE:
        party->attempt.schedule = update->schedule;
        party->attempt.scheduled = true;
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
        if (!read_whole(&wire) || !(party_hosts(party) ? receive_from_guest(party, from, &update)
                                                       : receive_from_host(party, &update))) {
            return false;
        }
    }
    return !records.failed;
}

/* When a pose would have come had the clock not run fast. Lag that was learnt from a skip's ticks
 * would keep everyone a second behind in the fight that follows. */
static int usual_arrival_tick(const Party *party, int true_at, int now_tick)
{
    const int skipped = int_max(int_min(now_tick, party_skip_tick(party)) - true_at, 0);
    return now_tick - skipped + skipped / SKIP_SPEED;
}

bool replication_on_poses(Party *party, Peer *from, const Message *message)
{
    Attempt *attempt = &party->attempt;
    const bool hosts = party_hosts(party);
    if (message->poses.attempt != attempt->order.number || !attempt->schedule.started ||
        !party_attempt(party).loaded) {
        return true;
    }
    const int now_tick = real_floor(party_tick(party));
    const int tick = (int)sequence_near(message->poses.tick, now_tick);
    const HeroSet theirs = hosts ? seats_allowed(party, from) : ALL_HEROES;
    const HeroSet ours = roster_steered_by(&party->roster, party->me);
    Wire wire = span_reader(message->poses.bytes);
    Pose pose;
    for (int age = 0; wire.used < wire.size && sent_pose_read(&wire, &pose, &age);) {
        const bool allowed = pose.who.kind == ACTOR_HERO
                                 ? hero_in(theirs & ~ours, (HeroClass)pose.who.index)
                                 : !hosts;
        const int true_at = int_min(tick - age, now_tick + CLOCK_SLACK_TICKS);
        if (allowed) {
            interp_add(&attempt->interp, &pose, true_at,
                       usual_arrival_tick(party, true_at, now_tick));
        }
        if (allowed && hosts) {
            pose_table_put(&attempt->table, &pose, true_at);
        }
    }
    return !wire.failed;
}

/* The slowest way here is from the farthest other peer, by way of the host. */
static int grace_ticks(const Party *party)
{
    int farthest_ms = -1;
    for (int i = 0; i < PARTY_SIZE; i++) {
        if (i != party->me && roster_in_touch(&party->roster, i)) {
            farthest_ms = int_max(farthest_ms, party->pings_ms[i]);
        }
    }
    const int delay_ms = (farthest_ms + party->pings_ms[party->me]) / 2;
    const int ticks = (delay_ms * TICKS_PER_SECOND + 999) / 1000 + REPEAT_TICKS;
    return farthest_ms < 0 ? 0 : int_min(ticks, GRACE_LIMIT_TICKS);
}

/* While this peer catches up, a claim waits for the tick after its own. */
static bool is_early(const Party *party, int serial, int tick, const World *world)
{
    return serial == party->attempt.serial && tick > world->tick &&
           tick <= party_tick(party) + CLOCK_SLACK_TICKS;
}

static void take_due_claims(Party *party, int serial, const World *world)
{
    party->due.count = 0;
    for (; party->inbox_first < party->inbox_count && party->due.count < INPUT_CLAIM_LIMIT;
         party->inbox_first++) {
        const Arrival *arrival = &party->inbox[party->inbox_first];
        Claim claim = {0};
        claim_wire(&(Wire){.in = arrival->claim, .size = sizeof arrival->claim}, &claim);
        if (arrival->serial > serial || is_early(party, arrival->serial, claim.stamp.tick, world)) {
            break;
        }
        if (arrival->serial == serial) {
            claim_list_add(&party->due, &claim);
        }
    }
    /* Not on every tick, or a latecomer would move its whole inbox for each. */
    if (party->inbox_first > party->inbox_count / 2) {
        party->inbox_count -= party->inbox_first;
        memmove(party->inbox, party->inbox + party->inbox_first,
                (size_t)party->inbox_count * sizeof(Arrival));
        party->inbox_first = 0;
    }
}

void party_fill_input(Party *party, int serial, const World *world, TickInput *input)
{
    const bool current = serial == party->attempt.serial;
    take_due_claims(party, serial, world);
    input->claims = party->due.items;
    input->claim_count = party->due.count;
    input->poses = party->poses;
    input->pose_count = current ? interp_sample(&party->attempt.interp, world, party->poses) : 0;
    input->humans = roster_humans(&party->roster);
    input->authority = (Authority){
        .remote = ALL_HEROES & ~(current ? roster_steered_by(&party->roster, party->me) : 0),
        .guest = !current || !party_hosts(party),
        .grace_ticks = grace_ticks(party),
    };
}

bool party_has_leftovers(const Party *party, int serial)
{
    return serial != party->attempt.serial && party->inbox_first < party->inbox_count &&
           party->inbox[party->inbox_first].serial == serial;
}

void party_publish(Party *party, const World *world)
{
    Attempt *attempt = &party->attempt;
    for (int i = 0; i < world->claims.count; i++) {
        pass_on(party, &world->claims.items[i], NULL);
    }
    const int count = poses_gather(world, party->poses);
    for (int i = 0; i < count; i++) {
        pose_table_put(&attempt->table, &party->poses[i], world->tick);
        interp_forget(&attempt->interp, party->poses[i].who);
    }
    party->actor_count = world->enemy_count + world->prop_count;
    attempt->table.tick = world->tick;
    attempt->breaching = world_is_breaching(world);
}

bool party_is_settled(const Party *party)
{
    for (int conn = 0; conn < PARTY_CONNS; conn++) {
        const Peer *peer = &party->peers[conn];
        if (peer_is_member(peer) && (peer->stream.size > 0 || peer->sending.owes_ack)) {
            return false;
        }
    }
    return true;
}
