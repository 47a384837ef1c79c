/* A frame (one unreliable packet) has about 30 bytes of overhead, so the budget is mostly a matter
 * of how many to send. */
#include "net/party/party_internal.h"

enum {
    FRAME_LIMIT = UNRELIABLE_LIMIT - CIPHER_OVERHEAD,
    FRAME_OVERHEAD = CIPHER_OVERHEAD + 11, /* with ENet's headers and the relay's */
    UPDATES_LIMIT = 700,                   /* a longer backlog goes in a reliable packet */
    QUICK_REPEATS = 2,
    /* Bytes a second. The rest of 2,000 down and 1,500 up is for ENet's pings and the lobby. */
    BUDGET_DOWN = 1750,
    BUDGET_UP = 1300,
    BUDGET_SAVINGS = 700,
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

/* As a share of the most. Negative in debt. */
static double savings_of(const Party *party, const Peer *peer)
{
    return bucket_level(&peer->sending.budget, party->now) / BUDGET_SAVINGS;
}

static void put_updates(Party *party, Peer *peer, Wire *wire)
{
    Stream *stream = &peer->stream;
    if (peer->sending.owes_ack) {
        peer->sending.owes_ack = false;
        put(wire, (Message){MESSAGE_ACK, .ack = sequence_of(stream->received)});
    }
    replication_queue(party, peer);
    if (stream_backlog(stream) > UPDATES_LIMIT) {
        const StreamSlice bulk = stream_slice(stream, STREAM_WINDOW);
        if (bulk.records.size > 0) {
            peer_send(peer, &(Message){MESSAGE_UPDATES, .updates = bulk});
            stream_entrust(stream, bulk);
        }
    }
    /* Even with no records, this draws an ack for those that were entrusted. */
    if (stream->size > 0) {
        const double patience = peer->clock.slow_round_trip + SLOW_SECONDS + BRISK_SECONDS;
        const StreamSlice due = stream_next_slice(stream, UPDATES_LIMIT, party->now, patience);
        const bool can_repeat_all = savings_of(party, peer) > 0.8;
        put(wire, (Message){MESSAGE_UPDATES,
                            .updates = can_repeat_all ? stream_slice(stream, UPDATES_LIMIT) : due});
    }
}

/* How long after the last frame the next is due. Half of the savings are kept for news. */
static double wait_seconds(const Party *party, const Peer *peer, bool has_news)
{
    const SendState *sending = &peer->sending;
    const double savings = savings_of(party, peer);
    const bool is_timing =
        !clock_is_set(&peer->clock) || (sending->owes_answer && peer->clock.count < CLOCK_SAMPLES);
    const bool is_repeating = peer->stream.size > 0 && sending->quick_repeats > 0;
    if (sending->urgent || (has_news && savings > 0)) {
        return SHORTEST_SECONDS;
    }
    if (is_timing || (is_repeating && savings > 0.5)) {
        return QUICK_SECONDS;
    }
    if (cursor_is_behind(&peer->cursor, &party->attempt.journal)) {
        return real_clamp(SLOW_SECONDS + 2 * savings * (BRISK_SECONDS - SLOW_SECONDS),
                          BRISK_SECONDS, IDLE_SECONDS);
    }
    return peer->stream.size > 0 || sending->owes_ack ? SLOW_SECONDS : IDLE_SECONDS;
}

void writer_send_if_due(Party *party, Peer *peer)
{
    SendState *sending = &peer->sending;
    if (peer->stream.size > BACKLOG_LIMIT + peer->welcome_size) {
        party_drop(party, peer);
        return;
    }
    sending->budget.per_second = party_hosts(party) ? BUDGET_DOWN : BUDGET_UP;
    sending->budget.capacity = BUDGET_SAVINGS;
    const bool has_news = sending->urgent || replication_has_news(party, peer);
    if (party->now < sending->sent_at + wait_seconds(party, peer, has_news)) {
        return;
    }

    uint8_t bytes[FRAME_LIMIT];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    put_timing(party, peer, &wire);
    put_updates(party, peer, &wire);
    const int size = span_written(&wire).size;
    link_send(&peer->link, (Packet){CHANNEL_UNRELIABLE, bytes, (size_t)size});
    bucket_spend(&sending->budget, FRAME_OVERHEAD + size, party->now);
    sending->quick_repeats = has_news ? QUICK_REPEATS : int_max(sending->quick_repeats - 1, 0);
    sending->urgent = false;
    sending->sent_at = party->now;
}

void party_mark(Party *party)
{
    FOR_EACH_MEMBER (peer, party) {
        replication_queue(party, peer);
        peer->sending.mark = peer->stream.acknowledged + peer->stream.size;
    }
}

bool party_has_delivered(const Party *party)
{
    for (int conn = 0; conn < PARTY_CONNS; conn++) {
        const Peer *peer = &party->peers[conn];
        if (peer_is_member(peer) && peer->stream.acknowledged < peer->sending.mark) {
            return false;
        }
    }
    return true;
}
