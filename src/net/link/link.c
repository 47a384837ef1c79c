#include "net/link/link.h"

#include "net/codec/fields.h"

/* Several times what play needs. Nobody is dropped for one burst after a stall. */
static const Bucket PACKET_ALLOWANCE = {.per_second = 300, .capacity = 1500};
/* Shorter than any sealed packet, so it cannot be taken for one. */
static const uint8_t WRONG_CODE[] = {'?'};

static void greeting_wire(Wire *wire, Greeting *greeting)
{
    version_wire(wire, &greeting->version);
    wire_bool(wire, &greeting->has_code);
    wire_bytes(wire, greeting->offer, KEY_BYTES);
}

static void greet(Link *link)
{
    seal_start(&link->seal);
    Greeting greeting = {.version = link->credentials->version,
                         .has_code = link->credentials->secret.has_code};
    memcpy(greeting.offer, link->seal.offer, KEY_BYTES);
    uint8_t bytes[2 * sizeof greeting];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    greeting_wire(&wire, &greeting);
    transport_send(link->transport, link->line, (Packet){CARRIAGE_SURE, bytes, wire.used});
}

static LinkNews read_greeting(Link *link, Packet packet)
{
    Wire start = {.in = packet.bytes, .size = packet.size};
    Wire whole = start;
    version_wire(&start, &link->theirs.version);
    if (start.failed) {
        return LINK_GARBAGE;
    }
    if (!link->dialled) {
        greet(link);
    }
    if (!version_same(&link->theirs.version, &link->credentials->version)) {
        return LINK_OTHER_VERSION;
    }
    greeting_wire(&whole, &link->theirs);
    if (!read_whole(&whole) ||
        !seal_agree(&link->seal, &link->credentials->secret, link->theirs.offer, link->dialled)) {
        return LINK_GARBAGE;
    }
    link->stage = LINK_UNPROVEN;
    return link->dialled ? LINK_GREETED : LINK_NOTHING;
}

static LinkNews refuse_unopened(Link *link, Packet packet)
{
    if (packet.carriage == CARRIAGE_LOSSY) {
        return LINK_NOTHING; /* It may be no more than very late. */
    }
    if (link->stage == LINK_TRUSTED) {
        return LINK_GARBAGE;
    }
    if (!link->dialled) {
        transport_send(link->transport, link->line,
                       (Packet){CARRIAGE_SURE, WRONG_CODE, sizeof WRONG_CODE});
    }
    return LINK_WRONG_CODE;
}

void link_start(Link *link, double now)
{
    link->stage = link->dialled ? LINK_DIALLING : LINK_GREETING;
    link->allowance = PACKET_ALLOWANCE;
    link->heard_at = now;
}

LinkNews link_receive(Link *link, const LineEvent *event, double now, uint8_t *buffer,
                      Packet *payload)
{
    if (event->kind == LINE_CLOSED) {
        return LINK_CLOSED;
    }
    if (event->kind == LINE_OPENED) {
        if (link->stage == LINK_DIALLING) {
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
        if (link->stage == LINK_DIALLING || packet.carriage == CARRIAGE_LOSSY) {
            return LINK_NOTHING;
        }
        link->heard_at = now;
        return read_greeting(link, packet);
    }
    if (!seal_open(&link->seal, packet, buffer, payload)) {
        return refuse_unopened(link, packet);
    }
    link->stage = LINK_TRUSTED;
    link->heard_at = now;
    return LINK_PAYLOAD;
}

static bool can_send(const Link *link)
{
    return link->stage == LINK_TRUSTED || (link->stage == LINK_UNPROVEN && link->dialled);
}

void link_send(Link *link, Packet payload)
{
    assert(can_send(link) && payload.size <= LINK_PAYLOAD_LIMIT);
    uint8_t buffer[PACKET_LIMIT];
    transport_send(link->transport, link->line, seal_close(&link->seal, payload, buffer));
}
