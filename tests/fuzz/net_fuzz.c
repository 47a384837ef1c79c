/* A libFuzzer target for all that is read from the network. An input is a series of packets, each
 * behind a byte that says who hears it and a byte for its length. Most are heard by a host and a
 * guest in mid-attempt, properly encrypted, so that the readers behind the cipher and the worlds
 * behind them are reached as well. */
#include "base/memory.h"
#include "content/room_file.h"
#include "content/rules_file.h"
#include "net/party/invite.h"
#include "net/party/party_internal.h"
#include "net/transport/lan_discovery.h"
#include "net/transport/memory_net.h"
#include "net/transport/relay_server.h"
#include "net/transport/stun.h"
#include "support/room.h"

enum { HOST, GUEST, SIDES, PACKETS_LIMIT = 24 };

typedef enum {
    AS_MESSAGES,
    AS_UNRELIABLE_MESSAGES,
    AS_AN_UPDATE,
    PLAINTEXT,
    FROM_A_STRANGER,
    TO_THE_RELAY,
    FROM_THE_RELAY,
    FROM_A_CALLER,
    INJECTION_COUNT,
} Injection;

typedef struct {
    Party *party;
    World *world;
    int serial;
} Side;

typedef struct {
    MemoryNet *net;
    Side sides[SIDES];
    Transport *stranger, *relay_socket;
    Relay *relay;
    int stranger_conns[SIDES + 1]; /* the last is to the relay */
    double now;
} Fixture;

static const Address ADDRESSES[] = {{IP_LOOPBACK, 1}, {IP_LOOPBACK, 2}, {IP_LOOPBACK, 3}};
static const Address STRANGER = {IP_LOOPBACK, 4};

/* Loaded once: libFuzzer has no other place to keep them. */
static Rulebook *book;
static Room *room;

static void play(Side *side)
{
    const PartyAttempt attempt = party_attempt(side->party);
    if (attempt.loaded && attempt.serial != side->serial) {
        world_destroy(side->world);
        side->world = world_create(&(WorldDef){&book->rules, room, .party = ALL_HEROES});
        side->serial = attempt.serial;
        party_enter(side->party);
    }
    if (!attempt.loaded || side->world == NULL) {
        return;
    }
    Journal *journal = party_journal(side->party, side->serial);
    const int now = real_floor(party_tick(side->party));
    FOR_EACH_LANE (seat) {
        if (hero_in(party_lanes(side->party), seat) && lane_length(&journal->lanes[seat]) < now) {
            lane_append(&journal->lanes[seat], &(Entry){0},
                        now - lane_length(&journal->lanes[seat]));
        }
    }
    party_note_tick(side->party, now, side->world);
    ClaimList claims = {0};
    for (int ticks = 0; ticks < 8 && side->world->tick < journal_length(journal); ticks++) {
        const TickInput input = journal_input(journal, side->world->tick + 1, &claims);
        world_step(side->world, &input);
        party_note_settled(side->party, side->world);
    }
    free(claims.items);
}

static void pass_frame(Fixture *fixture)
{
    fixture->now += 0.05;
    for (Side *side = fixture->sides; side < fixture->sides + SIDES && side->party != NULL;
         side++) {
        party_receive(side->party, fixture->now);
        play(side);
        party_send(side->party);
    }
}

/* By far the slowest part, so it is left until a packet needs it. */
static void start_party(Fixture *fixture)
{

    for (int i = 0; i < SIDES; i++) {
        const PartyDef def = {
            .transport = memory_net_plug(fixture->net, ADDRESSES[i], PARTY_CONNS),
            .credentials.version = version_current(),
            .request = {.name = {(char)('A' + i)}, .players = 2, .wishes = {i, i + 2}},
            .hosts = i == HOST,
            .address = ADDRESSES[HOST],
        };
        fixture->sides[i].party = party_create(&def, fixture->now);
    }

    party_begin_attempt(fixture->sides[HOST].party, (Span){(const uint8_t *)"rooms", 5}, (Span){0});
    while (fixture->sides[GUEST].world == NULL || fixture->sides[GUEST].world->tick == 0) {
        pass_frame(fixture);
    }
}

static void tear_down(Fixture *fixture)
{
    for (Side *side = fixture->sides; side < fixture->sides + SIDES; side++) {
        party_destroy(side->party);
        world_destroy(side->world);
    }
    relay_destroy(fixture->relay);
    transport_destroy(fixture->relay_socket);
    transport_destroy(fixture->stranger);
    memory_net_destroy(fixture->net);
}

static void send_as_member(Party *sender, Injection injection, Packet packet)
{
    FOR_EACH_PEER (peer, sender) {
        if (!peer_is_member(peer)) {
            continue;
        }
        if (injection == AS_AN_UPDATE) {
            stream_append(&peer->stream, (Span){packet.bytes, (int)packet.size});
            peer->sending.urgent = true;
        } else if (injection == PLAINTEXT) {
            transport_send(peer->link.transport, peer->link.conn, packet);
        } else {
            link_send(&peer->link, packet);
        }
    }
}

/* As a third party with the code, who has got as far as the greeting with that side. */
static void send_as_caller(Fixture *fixture, int side, Packet packet)
{
    Link link = {fixture->stranger, &fixture->sides[side].party->def.credentials,
                 transport_connect(fixture->stranger, ADDRESSES[side]), ADDRESSES[side],
                 .client = true};
    if (link.conn == NO_CONN) {
        return;
    }
    link_start(&link, fixture->now);
    for (int frame = 0; frame < 2; frame++) {
        uint8_t buffer[PACKET_LIMIT];
        for (ConnEvent event; transport_next(fixture->stranger, &event);) {
            if (event.conn == link.conn &&
                link_receive(&link, &event, fixture->now, buffer, &(Packet){0}) == LINK_GREETED) {
                link_send(&link, packet);
            }
        }
        pass_frame(fixture);
    }
}

static void send_as_stranger(Fixture *fixture, int target, Packet packet)
{
    int *conn = &fixture->stranger_conns[target];
    *conn = *conn != NO_CONN ? *conn : transport_connect(fixture->stranger, ADDRESSES[target]);
    if (*conn != NO_CONN) {
        transport_send(fixture->stranger, *conn, packet);
    }
}

static void send_to_relay(Fixture *fixture, Packet packet)
{
    if (fixture->relay == NULL) {
        fixture->relay_socket = memory_net_plug(fixture->net, ADDRESSES[SIDES], 2);
        fixture->relay = relay_create(fixture->relay_socket);
    }
    send_as_stranger(fixture, SIDES, packet);
    relay_update(fixture->relay, fixture->now);
}

/* The packet follows a status that opens every slot. */
static void send_as_relay(Packet packet)
{
    MemoryNet *net = memory_net_create();
    Transport *relay = memory_net_plug(net, STRANGER, 1);
    Transport *tunnel =
        tunnel_create(memory_net_plug(net, ADDRESSES[0], 1), &(TunnelDef){.relay = STRANGER});
    transport_exchange(tunnel, 0);
    relay_send(relay, 0, (RelayHeader){.kind = RELAY_STATUS},
               (Packet){CHANNEL_RELIABLE, (const uint8_t[]){RELAY_ADMITTED, 0xff}, 2});
    transport_send(relay, 0, packet);
    for (ConnEvent event; transport_next(tunnel, &event);) {
        transport_send(tunnel, event.conn, event.packet);
    }
    transport_destroy(tunnel);
    transport_destroy(relay);
    memory_net_destroy(net);
}

/* Also as a beacon, a STUN answer, an invite and a reply. */
static void read_alone(Packet packet)
{
    const Wire reader = {.in = packet.bytes, .size = packet.size};
    Wire wire = reader;
    Message message;
    message_wire(&wire, memset(&message, 0, sizeof message));
    wire = reader;
    Update update;
    update_wire(&wire, memset(&update, 0, sizeof update));
    wire = reader;
    lan_game_wire(&wire, &(LanGame){0});
    stun_answer_read(packet.bytes, packet.size, &(StunAnswer){0});
    char *text = memcpy(NEW(char, packet.size + 1), packet.bytes, packet.size);
    invite_parse(text, &(Invite){0}, &(Error){""});
    reply_next(&(const char *){text}, &(Secret){0}, &(Address){0});
    free(text);
}

static void deliver(Fixture *fixture, uint8_t control, Packet packet)
{
    const Injection injection = control % INJECTION_COUNT;
    const int side = control / INJECTION_COUNT % SIDES;
    packet.channel = injection == AS_UNRELIABLE_MESSAGES || control >= 128 ? CHANNEL_UNRELIABLE
                                                                           : CHANNEL_RELIABLE;
    read_alone(packet);
    if (injection != TO_THE_RELAY && injection != FROM_THE_RELAY &&
        fixture->sides[HOST].party == NULL) {
        start_party(fixture);
    }
    if (injection <= PLAINTEXT) {
        send_as_member(fixture->sides[side].party, injection, packet);
    } else if (injection == FROM_A_STRANGER) {
        send_as_stranger(fixture, side, packet);
    } else if (injection == TO_THE_RELAY) {
        send_to_relay(fixture, packet);
    } else if (injection == FROM_THE_RELAY) {
        send_as_relay(packet);
    } else {
        send_as_caller(fixture, side, packet);
    }
    pass_frame(fixture);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) /* NOLINT(*-identifier-naming) */
{
    if (book == NULL) {
        Error err;
        book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
        room = room_load(SOURCE_DIR "/assets/bench/mess-hall.json", &book->rules, NULL, &err);
    }
    Fixture fixture = {.net = memory_net_create(), .stranger_conns = {NO_CONN, NO_CONN, NO_CONN}};
    fixture.stranger = memory_net_plug(fixture.net, STRANGER, PARTY_CONNS);
    for (int packets = 0; size >= 2 && packets < PACKETS_LIMIT; packets++) {
        const size_t length = bytes[1] < size - 2 ? bytes[1] : size - 2;
        deliver(&fixture, bytes[0], (Packet){.bytes = bytes + 2, .size = length});
        bytes += 2 + length;
        size -= 2 + length;
    }
    for (int frame = 0; frame < 3; frame++) {
        pass_frame(&fixture);
    }
    tear_down(&fixture);
    return 0;
}
