#include "net/link/link.h"

#include "net/codec/fields.h"

/* Several times what play needs. Nobody is dropped for one burst after a stall. */
static const TokenBucket PACKET_ALLOWANCE = {.per_second = 300, .capacity = 1500};
/* Shorter than any encrypted packet, so it cannot be taken for one. */
static const uint8_t WRONG_CODE[] = {'?'};

static void greeting_wire(Wire *wire, Greeting *greeting)
{
    version_wire(wire, &greeting->version);
    wire_bool(wire, &greeting->has_code);
    wire_bytes(wire, greeting->offer, KEY_BYTES);
}

static void greet(Link *link)
{
    cipher_start(&link->cipher);
    Greeting greeting = {.version = link->credentials->version,
                         .has_code = link->credentials->secret.has_code};
    memcpy(greeting.offer, link->cipher.offer, KEY_BYTES);
    uint8_t bytes[2 * sizeof greeting];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    greeting_wire(&wire, &greeting);
    transport_send(link->transport, link->conn, (Packet){CHANNEL_RELIABLE, bytes, wire.used});
}

static LinkStatus read_greeting(Link *link, Packet packet)
{
    Wire start = {.in = packet.bytes, .size = packet.size};
    Wire whole = start;
    version_wire(&start, &link->theirs.version);
    if (start.failed) {
        return LINK_GARBAGE;
    }
    if (!link->client) {
        greet(link);
    }
    if (!version_same(&link->theirs.version, &link->credentials->version)) {
        return LINK_OTHER_VERSION;
    }
    greeting_wire(&whole, &link->theirs);
    if (!read_whole(&whole) || !cipher_agree(&link->cipher, &link->credentials->secret,
                                             link->theirs.offer, link->client)) {
        return LINK_GARBAGE;
    }
    link->stage = LINK_UNPROVEN;
    return link->client ? LINK_GREETED : LINK_NOTHING;
}

static LinkStatus refuse_unopened(Link *link, Packet packet)
{
    if (packet.channel == CHANNEL_UNRELIABLE) {
        return LINK_NOTHING; /* It may be no more than very late. */
    }
    if (link->stage == LINK_TRUSTED) {
        return LINK_GARBAGE;
    }
    if (!link->client) {
        transport_send(link->transport, link->conn,
                       (Packet){CHANNEL_RELIABLE, WRONG_CODE, sizeof WRONG_CODE});
    }
    return LINK_WRONG_CODE;
}

void link_start(Link *link, double now)
{
    link->stage = link->client ? LINK_CONNECTING : LINK_GREETING;
    link->allowance = PACKET_ALLOWANCE;
    link->heard_at = now;
}

LinkStatus link_receive(Link *link, const ConnEvent *event, double now, uint8_t *buffer,
                        Packet *payload)
{
    if (event->kind == CONN_CLOSED) {
        return LINK_CLOSED;
    }
    if (event->kind == CONN_OPENED) {
        if (link->stage == LINK_CONNECTING) {
            link->stage = LINK_GREETING;
            link->heard_at = now;
            greet(link);
        }
        return LINK_NOTHING;
    }
    const Packet packet = event->packet;
    if (packet.size > PACKET_LIMIT || !bucket_allows(&link->allowance, 1, now)) {
        return LINK_GARBAGE;
    }
    if (link->stage < LINK_UNPROVEN) {
        if (link->stage == LINK_CONNECTING || packet.channel == CHANNEL_UNRELIABLE) {
            return LINK_NOTHING;
        }
        link->heard_at = now;
        return read_greeting(link, packet);
    }
    if (!cipher_decrypt(&link->cipher, packet, buffer, payload)) {
        return refuse_unopened(link, packet);
    }
    link->stage = LINK_TRUSTED;
    link->heard_at = now;
    return LINK_PAYLOAD;
}

static bool can_send(const Link *link)
{
    return link->stage == LINK_TRUSTED || (link->stage == LINK_UNPROVEN && link->client);
}

void link_send(Link *link, Packet payload)
{
    assert(can_send(link) && payload.size <= LINK_PAYLOAD_LIMIT);
    uint8_t buffer[PACKET_LIMIT];
    transport_send(link->transport, link->conn, cipher_encrypt(&link->cipher, payload, buffer));
}
