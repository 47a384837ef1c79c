/* A frame costs about 30 bytes before it says anything, so the budget is mostly a matter of how
 * many to send. Notes go at once whatever it costs; poses get what is left. */
#include "net/party/party_internal.h"

enum {
    FRAME_LIMIT = LOSSY_LIMIT - SEAL_OVERHEAD,
    FRAME_OVERHEAD = SEAL_OVERHEAD + 11, /* with ENet's headers and the relay's */
    NOTES_LIMIT = 700,                   /* a longer backlog goes in a sure packet */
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

bool frame_hear_question(Party *party, Peer *from, const Message *message)
{
    from->framing.owes_answer = true;
    from->framing.answer = (ClockAnswer){.asked_at = message->asked_at, .heard_at = party->now};
    return true;
}

bool frame_hear_answer(Party *party, Peer *from, const Message *message)
{
    clock_hear(&from->clock, message->answer, party->now);
    return true;
}

bool frame_hear_receipt(Party *party, Peer *from, const Message *message)
{
    (void)party;
    stream_acknowledge(&from->stream, message->receipt);
    return true;
}

static void put(Wire *wire, Message message)
{
    message_wire(wire, &message);
}

static void put_timing(Party *party, Peer *peer, Wire *wire)
{
    Framing *framing = &peer->framing;
    if (framing->owes_answer) {
        framing->owes_answer = false;
        framing->answer.answered_at = party->now;
        put(wire, (Message){MESSAGE_ANSWER, .answer = framing->answer});
    }
    if (party->now < framing->asked_at + clock_question_seconds(&peer->clock)) {
        return;
    }
    framing->asked_at = party->now;
    put(wire, (Message){MESSAGE_QUESTION, .asked_at = party->now});
    if (party_hosts(party)) {
        Message pings = {.kind = MESSAGE_PINGS};
        memcpy(pings.pings_ms, party->pings_ms, sizeof pings.pings_ms);
        put(wire, pings);
    }
}

static void put_notes(Peer *peer, Wire *wire)
{
    Stream *stream = &peer->stream;
    if (peer->framing.owes_receipt) {
        peer->framing.owes_receipt = false;
        put(wire, (Message){MESSAGE_RECEIPT, .receipt = serial_of(stream->received)});
    }
    if (stream_backlog(stream) > NOTES_LIMIT) {
        const StreamSlice bulk = stream_slice(stream, STREAM_WINDOW);
        if (bulk.records.size > 0) {
            peer_send(peer, &(Message){MESSAGE_NOTES, .notes = bulk});
            stream_entrust(stream, bulk);
        }
    }
    /* Even with no records, this draws a receipt for those that were entrusted. */
    if (stream->size > 0) {
        put(wire, (Message){MESSAGE_NOTES, .notes = stream_slice(stream, NOTES_LIMIT)});
    }
}

static void put_poses(Party *party, Peer *peer, FeedDef def, Wire *wire)
{
    const Attempt *attempt = &party->attempt;
    const int spent = FRAME_OVERHEAD + (int)wire->used + POSES_RESERVE / 2;
    /* However deep the debt, something moves. */
    const int affordable =
        int_max((int)bucket_level(&peer->framing.budget, party->now) - spent, 2 * POSE_WIRE_LIMIT);
    def.limit = int_min(affordable, (int)(wire->size - wire->used) - POSES_RESERVE);

    uint8_t bytes[FRAME_LIMIT];
    Wire poses = {.out = bytes, .size = sizeof bytes};
    feed_write(&peer->feed, &attempt->board, &def, &poses);
    peer->framing.posed_at = party->now;
    if (poses.used > 0) {
        put(wire, (Message){MESSAGE_POSES,
                            .poses = {attempt->order.number, serial_of(attempt->board.tick),
                                      span_written(&poses)}});
    }
}

static void set_budget(const Party *party, Bucket *budget)
{
    const int extra = int_max(party->attempt.board.count - USUAL_BODIES, 0) * BUDGET_PER_BODY;
    budget->per_second = party_hosts(party) ? int_min(BUDGET_DOWN + extra, BUDGET_MOST) : BUDGET_UP;
    budget->capacity = real_max(BUDGET_SAVINGS, budget->per_second / 5);
}

static bool poses_are_due(const Party *party, const Peer *peer, int news)
{
    const Bucket *budget = &peer->framing.budget;
    const double waited = party->now - peer->framing.posed_at;
    if (news == 0) {
        return waited >= IDLE_SECONDS;
    }
    /* Half of the savings are kept for claims. */
    const bool can_afford = bucket_level(budget, party->now) >= budget->capacity / 2 + news;
    return waited >= (can_afford ? BRISK_SECONDS : SLOW_SECONDS);
}

static bool notes_are_due(const Party *party, const Peer *peer)
{
    const Framing *framing = &peer->framing;
    const double waited = party->now - framing->sent_at;
    const bool unsettled = peer->stream.size > 0;
    const bool quick = unsettled && framing->quick_repeats > 0 &&
                       bucket_level(&framing->budget, party->now) > framing->budget.capacity / 4;
    const bool timing =
        !clock_is_set(&peer->clock) || (framing->owes_answer && peer->clock.count < CLOCK_SAMPLES);
    return (framing->urgent && waited >= SHORTEST_SECONDS) ||
           ((quick || timing) && waited >= QUICK_SECONDS) ||
           ((unsettled || framing->owes_receipt) && waited >= SLOW_SECONDS);
}

void frame_send_if_due(Party *party, Peer *peer)
{
    Framing *framing = &peer->framing;
    if (peer->stream.size > BACKLOG_LIMIT + peer->welcome_size) {
        party_drop(party, peer);
        return;
    }
    set_budget(party, &framing->budget);
    const HeroSet theirs = roster_steered_by(&party->roster, peer->member);
    const FeedDef feed = {.heroes = ALL_HEROES & ~theirs, .now = party->now};
    const bool with_poses =
        poses_are_due(party, peer, feed_news(&peer->feed, &party->attempt.board, &feed));
    if (!with_poses && !notes_are_due(party, peer)) {
        return;
    }

    uint8_t bytes[FRAME_LIMIT];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    put_timing(party, peer, &wire);
    put_notes(peer, &wire);
    if (with_poses) {
        put_poses(party, peer, feed, &wire);
    }
    const int size = span_written(&wire).size;
    link_send(&peer->link, (Packet){CARRIAGE_LOSSY, bytes, (size_t)size});
    bucket_spend(&framing->budget, FRAME_OVERHEAD + size, party->now);
    framing->quick_repeats =
        framing->urgent ? QUICK_REPEATS : int_max(framing->quick_repeats - 1, 0);
    framing->urgent = false;
    framing->sent_at = party->now;
}
