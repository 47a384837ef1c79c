/* A libFuzzer target for all that is read from the network. An input is a series of packets, each
 * behind a byte that says who hears it and a byte for its length. Most are heard by a host and a
 * guest in mid-attempt, properly sealed, so that the readers behind the seal and the worlds behind
 * them are reached as well. */
#include "base/memory.h"
#include "content/room_file.h"
#include "content/rules_file.h"
#include "net/fake_net.h"
#include "net/party/invite.h"
#include "net/party/party_internal.h"
#include "net/transport/lan_discovery.h"
#include "net/transport/relay_server.h"

enum { HOST, GUEST, SIDES, PACKETS_LIMIT = 24 };

typedef enum {
    AS_MESSAGES,
    AS_LOSSY_MESSAGES,
    AS_A_NOTE,
    UNSEALED,
    FROM_A_STRANGER,
    TO_THE_RELAY,
    FROM_THE_RELAY,
    FROM_A_CALLER,
    WAY_COUNT,
} Way;

typedef struct {
    Party *party;
    World *world;
    int serial;
} Side;

typedef struct {
    Switchboard *board;
    Side sides[SIDES];
    Transport *stranger, *relay_socket;
    Relay *relay;
    int stranger_lines[SIDES + 1]; /* the last is to the relay */
    double now;
} Arena;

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
    if (attempt.loaded && side->world != NULL && party_tick(side->party) > side->world->tick) {
        TickInput input = {0};
        party_fill_input(side->party, side->serial, side->world, &input);
        world_step(side->world, &input);
        party_publish(side->party, side->world);
    }
}

static void pass_frame(Arena *arena)
{
    arena->now += 0.05;
    for (Side *side = arena->sides; side < arena->sides + SIDES && side->party != NULL; side++) {
        party_receive(side->party, arena->now);
        play(side);
        party_send(side->party);
    }
}

/* By far the slowest part, so it is left until a packet needs it. */
static void start_party(Arena *arena)
{

    for (int i = 0; i < SIDES; i++) {
        const PartyDef def = {
            .transport = switchboard_plug(arena->board, ADDRESSES[i], PARTY_LINES),
            .credentials.version = version_current(),
            .application = {.name = {(char)('A' + i)}, .players = 2, .wishes = {i, i + 2}},
            .hosts = i == HOST,
            .address = ADDRESSES[HOST],
        };
        arena->sides[i].party = party_create(&def, arena->now);
    }

    party_begin_attempt(arena->sides[HOST].party, (Span){(const uint8_t *)"rooms", 5}, (Span){0});
    while (arena->sides[GUEST].world == NULL || arena->sides[GUEST].world->tick == 0) {
        pass_frame(arena);
    }
}

static void tear_down(Arena *arena)
{
    for (Side *side = arena->sides; side < arena->sides + SIDES; side++) {
        party_destroy(side->party);
        world_destroy(side->world);
    }
    relay_destroy(arena->relay);
    transport_destroy(arena->relay_socket);
    transport_destroy(arena->stranger);
    switchboard_destroy(arena->board);
}

static void send_as_member(Party *sender, Way way, Packet packet)
{
    FOR_EACH_PEER (peer, sender) {
        if (!peer_is_member(peer)) {
            continue;
        }
        if (way == AS_A_NOTE) {
            stream_append(&peer->stream, (Span){packet.bytes, (int)packet.size});
            peer->framing.urgent = true;
        } else if (way == UNSEALED) {
            transport_send(peer->link.transport, peer->link.line, packet);
        } else {
            link_send(&peer->link, packet);
        }
    }
}

/* As a third party with the code, who has got as far as the greeting with that side. */
static void send_as_caller(Arena *arena, int side, Packet packet)
{
    Link link = {arena->stranger, &arena->sides[side].party->def.credentials,
                 transport_dial(arena->stranger, ADDRESSES[side]), ADDRESSES[side],
                 .dialled = true};
    if (link.line == NO_LINE) {
        return;
    }
    link_start(&link, arena->now);
    for (int frame = 0; frame < 2; frame++) {
        uint8_t buffer[PACKET_LIMIT];
        for (LineEvent event; transport_next(arena->stranger, &event);) {
            if (event.line == link.line &&
                link_receive(&link, &event, arena->now, buffer, &(Packet){0}) == LINK_GREETED) {
                link_send(&link, packet);
            }
        }
        pass_frame(arena);
    }
}

static void send_as_stranger(Arena *arena, int target, Packet packet)
{
    int *line = &arena->stranger_lines[target];
    *line = *line != NO_LINE ? *line : transport_dial(arena->stranger, ADDRESSES[target]);
    if (*line != NO_LINE) {
        transport_send(arena->stranger, *line, packet);
    }
}

static void send_to_relay(Arena *arena, Packet packet)
{
    if (arena->relay == NULL) {
        arena->relay_socket = switchboard_plug(arena->board, ADDRESSES[SIDES], 2);
        arena->relay = relay_create(arena->relay_socket);
    }
    send_as_stranger(arena, SIDES, packet);
    relay_update(arena->relay, arena->now);
}

/* The packet follows a status that opens every slot. */
static void send_as_relay(Packet packet)
{
    Switchboard *board = switchboard_create();
    Transport *relay = switchboard_plug(board, STRANGER, 1);
    Transport *tunnel =
        tunnel_create(switchboard_plug(board, ADDRESSES[0], 1), &(TunnelDef){.relay = STRANGER});
    transport_exchange(tunnel, 0);
    relay_send(relay, 0, (RelayHeader){.kind = RELAY_STATUS},
               (Packet){CARRIAGE_SURE, (const uint8_t[]){RELAY_ADMITTED, 0xff}, 2});
    transport_send(relay, 0, packet);
    for (LineEvent event; transport_next(tunnel, &event);) {
        transport_send(tunnel, event.line, event.packet);
    }
    transport_destroy(tunnel);
    transport_destroy(relay);
    switchboard_destroy(board);
}

/* Also as a beacon and an invite. */
static void read_alone(Packet packet)
{
    const Wire reader = {.in = packet.bytes, .size = packet.size};
    Wire wire = reader;
    Message message;
    message_wire(&wire, memset(&message, 0, sizeof message));
    wire = reader;
    Note note;
    note_wire(&wire, memset(&note, 0, sizeof note));
    wire = reader;
    lan_game_wire(&wire, &(LanGame){0});
    char *text = memcpy(NEW(char, packet.size + 1), packet.bytes, packet.size);
    invite_parse(text, &(Invite){0}, &(Error){""});
    free(text);
}

static void deliver(Arena *arena, uint8_t control, Packet packet)
{
    const Way way = control % WAY_COUNT;
    const int side = control / WAY_COUNT % SIDES;
    packet.carriage = way == AS_LOSSY_MESSAGES || control >= 128 ? CARRIAGE_LOSSY : CARRIAGE_SURE;
    read_alone(packet);
    if (way != TO_THE_RELAY && way != FROM_THE_RELAY && arena->sides[HOST].party == NULL) {
        start_party(arena);
    }
    if (way <= UNSEALED) {
        send_as_member(arena->sides[side].party, way, packet);
    } else if (way == FROM_A_STRANGER) {
        send_as_stranger(arena, side, packet);
    } else if (way == TO_THE_RELAY) {
        send_to_relay(arena, packet);
    } else if (way == FROM_THE_RELAY) {
        send_as_relay(packet);
    } else {
        send_as_caller(arena, side, packet);
    }
    pass_frame(arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) /* NOLINT(*-identifier-naming) */
{
    if (book == NULL) {
        Error err;
        book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
        room = room_load(SOURCE_DIR "/assets/bench/mess-hall.json", &book->rules, NULL, &err);
    }
    Arena arena = {.board = switchboard_create(), .stranger_lines = {NO_LINE, NO_LINE, NO_LINE}};
    arena.stranger = switchboard_plug(arena.board, STRANGER, PARTY_LINES);
    for (int packets = 0; size >= 2 && packets < PACKETS_LIMIT; packets++) {
        const size_t length = bytes[1] < size - 2 ? bytes[1] : size - 2;
        deliver(&arena, bytes[0], (Packet){.bytes = bytes + 2, .size = length});
        bytes += 2 + length;
        size -= 2 + length;
    }
    for (int frame = 0; frame < 3; frame++) {
        pass_frame(&arena);
    }
    tear_down(&arena);
    return 0;
}
