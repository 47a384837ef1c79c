#include "base/memory.h"
#include "base/text.h"
#include "net/party/party_internal.h"

static const double STALL_GRACE_SECONDS = 2; /* to find the party again after our own stall */
static const TokenBucket REQUESTS = {.per_second = 30, .capacity = 240};

typedef enum { FROM_CALLER, FROM_CALLED, FROM_GUEST, FROM_HOST, SENDER_COUNT } Sender;

/* What is missing here is ignored: unreliable packets cross with a welcome or a change of host. */
static Handler *const HANDLERS[MESSAGE_KIND_COUNT][SENDER_COUNT] = {
    [MESSAGE_JOIN] = {[FROM_CALLER] = admission_on_join},
    [MESSAGE_REFUSAL] = {[FROM_CALLED] = search_on_refusal, [FROM_HOST] = search_on_refusal},
    [MESSAGE_ROSTER] = {[FROM_CALLED] = search_on_welcome, [FROM_HOST] = lobby_on_roster},
    [MESSAGE_CHOICE] = {[FROM_GUEST] = lobby_on_choice},
    [MESSAGE_READY] = {[FROM_GUEST] = lobby_on_ready},
    [MESSAGE_CHAT] = {[FROM_GUEST] = lobby_pass_on_chat, [FROM_HOST] = lobby_on_chat},
    [MESSAGE_SHARE] = {[FROM_GUEST] = lobby_pass_on_share, [FROM_HOST] = lobby_on_share},
    [MESSAGE_FETCH] = {[FROM_GUEST] = attempt_on_fetch},
    [MESSAGE_PIECE] = {[FROM_HOST] = attempt_on_piece},
    [MESSAGE_PAUSE] = {[FROM_GUEST] = attempt_on_pause},
    [MESSAGE_ATTENTION] = {[FROM_GUEST] = members_on_attention},
    [MESSAGE_POINT] = {[FROM_GUEST] = members_pass_on_point, [FROM_HOST] = members_on_point},
    [MESSAGE_SUCCESSION] = {[FROM_GUEST] = succession_on_ready, [FROM_HOST] = succession_on_word},
    [MESSAGE_QUESTION] = {[FROM_GUEST] = writer_on_question, [FROM_HOST] = writer_on_question},
    [MESSAGE_ANSWER] = {[FROM_GUEST] = writer_on_answer, [FROM_HOST] = writer_on_answer},
    [MESSAGE_PINGS] = {[FROM_HOST] = lobby_on_pings},
    [MESSAGE_ACK] = {[FROM_GUEST] = writer_on_ack, [FROM_HOST] = writer_on_ack},
    [MESSAGE_UPDATES] =
        {[FROM_GUEST] = replication_on_updates, [FROM_HOST] = replication_on_updates},
};

void peer_send(Peer *peer, const Message *message)
{
    uint8_t bytes[LINK_PAYLOAD_LIMIT];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    Message copy = *message;
    message_wire(&wire, &copy);
    link_send(&peer->link, (Packet){CHANNEL_RELIABLE, bytes, (size_t)span_written(&wire).size});
}

void stream_add_update(Stream *stream, const Update *update)
{
    uint8_t bytes[STREAM_RECORD_LIMIT];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    Update copy = *update;
    update_wire(&wire, &copy);
    stream_append(stream, span_written(&wire));
}

void peer_queue(Peer *peer, const Update *update)
{
    stream_add_update(&peer->stream, update);
    peer->sending.urgent = true;
}

Peer *party_peer(Party *party, int member)
{
    FOR_EACH_MEMBER (peer, party) {
        if (peer->member == member) {
            return peer;
        }
    }
    return NULL;
}

void party_request(Party *party, const Message *message)
{
    if (party_hosts(party)) {
        HANDLERS[message->kind][FROM_GUEST](party, NULL, message);
    } else if (party->state == PARTY_VISITING) {
        peer_send(party_peer(party, party->roster.host), message);
    }
}

void party_broadcast(Party *party, const Message *message)
{
    FOR_EACH_MEMBER (peer, party) {
        peer_send(peer, message);
    }
}

static void connect_peer(Party *party, int conn, Address address, bool client)
{
    Peer *peer = &party->peers[conn];
    *peer = (Peer){
        .connected = true,
        .link = {party->def.transport, &party->def.credentials, conn, address, .client = client},
        .member = NO_MEMBER,
        .entered = NO_ATTEMPT,
        .writing = NO_ATTEMPT,
        .requests = REQUESTS,
    };
    link_start(&peer->link, party->now);
}

void party_connect(Party *party, Address address)
{
    if (address.port == BROWSER_PORT) {
        return;
    }
    FOR_EACH_PEER (peer, party) {
        if (peer->connected && address_same(peer->link.address, address) &&
            (peer->link.client || peer->member != NO_MEMBER)) {
            return;
        }
    }
    const int conn = transport_connect(party->def.transport, address);
    if (conn != NO_CONN) {
        connect_peer(party, conn, address, true);
    }
}

void party_drop_quietly(Peer *peer)
{
    transport_disconnect(peer->link.transport, peer->link.conn);
    stream_free(&peer->stream);
    *peer = (Peer){0};
}

void party_drop(Party *party, Peer *peer)
{
    const int member = peer->member;
    party_drop_quietly(peer);
    if (member != NO_MEMBER && party_hosts(party)) {
        party->roster.members[member].presence = MEMBER_AWAY;
        party->roster.members[member].ready = false;
        party->roster_changed = true;
        party->search.lost_at[member] = party->now;
        replication_reclaim(party, member);
    } else if (member != NO_MEMBER && party->state == PARTY_VISITING) {
        search_begin(party, 0);
    }
}

void party_drop_all(Party *party, const Peer *except)
{
    FOR_EACH_PEER (peer, party) {
        if (peer->connected && peer != except) {
            party_drop(party, peer);
        }
    }
}

void party_fail(Party *party, const char *reason)
{
    text_copy(party->failure.text, sizeof party->failure.text, reason);
    party->state = PARTY_FAILED;
    party_drop_all(party, NULL);
}

static Sender sender_kind(const Party *party, const Peer *peer)
{
    if (peer->member == NO_MEMBER) {
        return peer->link.client ? FROM_CALLED : FROM_CALLER;
    }
    return party_hosts(party) ? FROM_GUEST : FROM_HOST;
}

static bool read_payload(Party *party, Peer *peer, Packet payload)
{
    Wire wire = {.in = payload.bytes, .size = payload.size};
    while (wire.used < wire.size && peer->connected) {
        Message message;
        memset(&message, 0, sizeof message);
        message_wire(&wire, &message);
        const Sender sender = sender_kind(party, peer);
        const bool is_request = message.kind < MESSAGE_QUESTION && sender != FROM_HOST;
        if (wire.failed || (is_request && !bucket_allows(&peer->requests, 1, party->now))) {
            return false;
        }
        Handler *handler = HANDLERS[message.kind][sender];
        if (handler != NULL && !handler(party, peer, &message)) {
            return false;
        }
    }
    return true;
}

static void read_event(Party *party, const ConnEvent *event)
{
    Peer *peer = &party->peers[event->conn];
    if (!peer->connected) {
        connect_peer(party, event->conn, event->address, false);
    }
    uint8_t buffer[PACKET_LIMIT];
    Packet payload;
    const LinkStatus status = link_receive(&peer->link, event, party->now, buffer, &payload);
    if (status == LINK_GREETED) {
        search_send_join(party, peer);
    } else if (status == LINK_OTHER_VERSION || status == LINK_WRONG_CODE) {
        search_on_link_error(party, peer, status);
    } else if (status > LINK_PAYLOAD ||
               (status == LINK_PAYLOAD && !read_payload(party, peer, payload) && peer->connected)) {
        party_drop(party, peer);
    }
}

/* The others have given us up by now, and whatever waits in the socket is history. */
static void recover_from_stall(Party *party)
{
    party->stalled = true;
    party_drop_all(party, NULL);
    if (party->state == PARTY_SEARCHING) {
        search_begin(party, STALL_GRACE_SECONDS);
    }
}

Party *party_create(const PartyDef *def, double now)
{
    Party *party = NEW(Party, 1);
    party->def = *def;
    party->created_at = now;
    party->me = NO_MEMBER;
    party->last_serial = NO_ATTEMPT;
    party->attempt.schedule.speed = 100;
    party->chatter = (TokenBucket){.per_second = CHAT_PER_SECOND, .capacity = CHAT_BURST};
    FOR_EACH_HERO (seat) {
        party->roster.seats[seat].member = NO_MEMBER;
    }
    secret_bytes(&party->def.request.token, sizeof(Token));
    if (def->by_relay) {
        const TunnelDef tunnel = {def->address, def->credentials.secret.relay_id,
                                  def->hosts ? RELAY_TO_HOST : RELAY_TO_JOIN};
        party->def.transport = tunnel_create(def->transport, &tunnel);
    } else if (def->address.port != 0) {
        party_call(party, def->address);
    }
    search_update(party);
    return party;
}

void party_destroy(Party *party)
{
    if (party == NULL) {
        return;
    }
    party_fail(party, "");
    transport_destroy(party->def.transport);
    journal_free(&party->attempt.journal);
    journal_free(&party->last_journal);
    transfer_free(&party->bundle);
    free(party);
}

void party_receive(Party *party, double now)
{
    const bool stalled = now - party->created_at > party->now + SILENCE_SECONDS;
    party->now = now - party->created_at;
    if (stalled) {
        recover_from_stall(party);
    }
    if (party->state == PARTY_FAILED) {
        return;
    }
    transport_exchange(party->def.transport, party->now);
    ConnEvent event;
    while (party->state != PARTY_FAILED && transport_next(party->def.transport, &event)) {
        read_event(party, &event);
    }
    FOR_EACH_PEER (peer, party) {
        if (peer->connected && party->now > peer->link.heard_at + SILENCE_SECONDS) {
            const bool was_host = party->state == PARTY_VISITING && peer->member != NO_MEMBER;
            party_drop(party, peer);
            party->search.went_silent |= was_host;
        }
    }
    search_update(party);
    succession_update(party);
    members_update(party);
    lobby_update(party);
    attempt_update(party);
    replication_update(party);
}

void party_send(Party *party)
{
    if (party->state == PARTY_FAILED) {
        return;
    }
    lobby_update(party);
    FOR_EACH_MEMBER (peer, party) {
        writer_send_if_due(party, peer);
    }
    transport_exchange(party->def.transport, party->now);
}

void party_set_secret(Party *party, const Secret *secret)
{
    party_drop_all(party, NULL);
    party->def.credentials.secret = *secret;
}

RelayPage party_relay_page(const Party *party)
{
    return party->def.by_relay ? tunnel_state(party->def.transport).page : (RelayPage){0};
}

PartyState party_state(const Party *party)
{
    return party->state;
}

const char *party_failure(const Party *party)
{
    return party->failure.text;
}
