/* A frame (one unreliable packet) has about 30 bytes of overhead, so the budget is mostly a matter
 * of how many to send. Updates go at once whatever it costs; poses get what is left. */
#include "net/party/party_internal.h"

enum {
    FRAME_LIMIT = UNRELIABLE_LIMIT - CIPHER_OVERHEAD,
    FRAME_OVERHEAD = CIPHER_OVERHEAD + 11, /* with ENet's headers and the relay's */
    UPDATES_LIMIT = 700,                   /* a longer backlog goes in a reliable packet */
    POSES_RESERVE = 8 + HERO_COUNT * (POSE_WIRE_LIMIT + 1),
    QUICK_REPEATS = 2,
    /* Bytes a second. The rest of 2,000 down and 1,500 up is for ENet's pings and the lobby. */
    BUDGET_DOWN = 1700,
    BUDGET_UP = 1250,
    BUDGET_SAVINGS = 500,
    /* A horde is worth more than the usual budget. */
    USUAL_BODIES = 20,
    BUDGET_PER_BODY = 50,
    BUDGET_MOST = 20000,
    BACKLOG_LIMIT = 8 << 20, /* bytes that a peer has not acknowledged, besides its welcome */
};

static const double SHORTEST_SECONDS = 0.008; /* so that passing on a flood is not one */
static const double QUICK_SECONDS = 0.03;     /* a lost claim is made good this soon */
static const double BRISK_SECONDS = 0.048, SLOW_SECONDS = 0.098, IDLE_SECONDS = 0.2;

bool writer_on_question(Party *party, Peer *from, const Message *message)
{
    from->sending.owes_answer = true;
    from->sending.answer = (ClockAnswer){.asked_at = message->asked_at, .heard_at = party->now};
    return true;
}

bool writer_on_answer(Party *party, Peer *from, const Message *message)
{
    clock_add_sample(&from->clock, message->answer, party->now);
    return true;
}

bool writer_on_ack(Party *party, Peer *from, const Message *message)
{
    (void)party;
    stream_acknowledge(&from->stream, message->ack);
    return true;
}

static void put(Wire *wire, Message message)
{
    message_wire(wire, &message);
}

static void put_timing(Party *party, Peer *peer, Wire *wire)
{
    SendState *sending = &peer->sending;
    if (sending->owes_answer) {
        sending->owes_answer = false;
        sending->answer.answered_at = party->now;
        put(wire, (Message){MESSAGE_ANSWER, .answer = sending->answer});
    }
    if (party->now < sending->asked_at + clock_question_seconds(&peer->clock)) {
        return;
    }
    sending->asked_at = party->now;
    put(wire, (Message){MESSAGE_QUESTION, .asked_at = party->now});
    if (party_hosts(party)) {
        Message pings = {.kind = MESSAGE_PINGS};
        memcpy(pings.pings_ms, party->pings_ms, sizeof pings.pings_ms);
        put(wire, pings);
    }
}

static void put_updates(Peer *peer, Wire *wire)
{
    Stream *stream = &peer->stream;
    if (peer->sending.owes_ack) {
        peer->sending.owes_ack = false;
        put(wire, (Message){MESSAGE_ACK, .ack = sequence_of(stream->received)});
    }
    if (stream_backlog(stream) > UPDATES_LIMIT) {
        const StreamSlice bulk = stream_slice(stream, STREAM_WINDOW);
        if (bulk.records.size > 0) {
            peer_send(peer, &(Message){MESSAGE_UPDATES, .updates = bulk});
            stream_entrust(stream, bulk);
        }
    }
    /* Even with no records, this draws an ack for those that were entrusted. */
    if (stream->size > 0) {
        put(wire, (Message){MESSAGE_UPDATES, .updates = stream_slice(stream, UPDATES_LIMIT)});
    }
}

static void put_poses(Party *party, Peer *peer, SendDef def, Wire *wire)
{
    const Attempt *attempt = &party->attempt;
    const int spent = FRAME_OVERHEAD + (int)wire->used + POSES_RESERVE / 2;
    /* However deep the debt, something moves. */
    const int affordable =
        int_max((int)bucket_level(&peer->sending.budget, party->now) - spent, 2 * POSE_WIRE_LIMIT);
    def.limit = int_min(affordable, (int)(wire->size - wire->used) - POSES_RESERVE);

    uint8_t bytes[FRAME_LIMIT];
    Wire poses = {.out = bytes, .size = sizeof bytes};
    sender_write(&peer->sender, &attempt->table, &def, &poses);
    peer->sending.posed_at = party->now;
    if (poses.used > 0) {
        put(wire, (Message){MESSAGE_POSES,
                            .poses = {attempt->order.number, sequence_of(attempt->table.tick),
                                      span_written(&poses)}});
    }
}

static void set_budget(const Party *party, TokenBucket *budget)
{
    const int extra = int_max(party->attempt.table.count - USUAL_BODIES, 0) * BUDGET_PER_BODY;
    budget->per_second = party_hosts(party) ? int_min(BUDGET_DOWN + extra, BUDGET_MOST) : BUDGET_UP;
    budget->capacity = real_max(BUDGET_SAVINGS, budget->per_second / 5);
}

static bool poses_are_due(const Party *party, const Peer *peer, int backlog)
{
    const TokenBucket *budget = &peer->sending.budget;
    const double waited = party->now - peer->sending.posed_at;
    if (backlog == 0) {
        return waited >= IDLE_SECONDS;
    }
    /* Half of the savings are kept for claims. */
    const bool can_afford = bucket_level(budget, party->now) >= budget->capacity / 2 + backlog;
    return waited >= (can_afford ? BRISK_SECONDS : SLOW_SECONDS);
}

static bool updates_are_due(const Party *party, const Peer *peer)
{
    const SendState *sending = &peer->sending;
    const double waited = party->now - sending->sent_at;
    const bool unsettled = peer->stream.size > 0;
    const bool quick = unsettled && sending->quick_repeats > 0 &&
                       bucket_level(&sending->budget, party->now) > sending->budget.capacity / 4;
    const bool timing =
        !clock_is_set(&peer->clock) || (sending->owes_answer && peer->clock.count < CLOCK_SAMPLES);
    return (sending->urgent && waited >= SHORTEST_SECONDS) ||
           ((quick || timing) && waited >= QUICK_SECONDS) ||
           ((unsettled || sending->owes_ack) && waited >= SLOW_SECONDS);
}

void writer_send_if_due(Party *party, Peer *peer)
{
    SendState *sending = &peer->sending;
    if (peer->stream.size > BACKLOG_LIMIT + peer->welcome_size) {
        party_drop(party, peer);
        return;
    }
    set_budget(party, &sending->budget);
    const HeroSet theirs = roster_steered_by(&party->roster, peer->member);
    const SendDef sender = {.heroes = ALL_HEROES & ~theirs, .now = party->now};
    const bool with_poses =
        poses_are_due(party, peer, sender_backlog(&peer->sender, &party->attempt.table, &sender));
    if (!with_poses && !updates_are_due(party, peer)) {
        return;
    }

    uint8_t bytes[FRAME_LIMIT];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    put_timing(party, peer, &wire);
    put_updates(peer, &wire);
    if (with_poses) {
        put_poses(party, peer, sender, &wire);
    }
    const int size = span_written(&wire).size;
    link_send(&peer->link, (Packet){CHANNEL_UNRELIABLE, bytes, (size_t)size});
    bucket_spend(&sending->budget, FRAME_OVERHEAD + size, party->now);
    sending->quick_repeats =
        sending->urgent ? QUICK_REPEATS : int_max(sending->quick_repeats - 1, 0);
    sending->urgent = false;
    sending->sent_at = party->now;
}
