#include "net/transport/lan_discovery.h"

#include <assert.h>

#include "base/memory.h"
#include "net/transport/sockets.h"

static const double BEACON_SECONDS = 1;
static const double FORGET_SECONDS = 3.5;
enum { BEACON_LIMIT = 1024, BEACONS_PER_UPDATE = 256, PLAYERS_MAX = 4 };

struct LanBeacon {
    ENetSocket socket;
    double due;
};

typedef struct {
    LanGame game;
    double heard_at;
} Entry;

struct LanList {
    ENetSocket socket;
    Entry entries[LAN_GAME_CAPACITY];
    int count;
};

static ENetSocket open_socket(void)
{
    enet_initialize();
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_REUSEADDR, 1);
    return socket;
}

static void close_socket(ENetSocket socket)
{
    enet_socket_destroy(socket);
    enet_deinitialize();
}

/* Later releases may add to the end, so that each still lists the other. */
void lan_game_wire(Wire *wire, LanGame *game)
{
    version_wire(wire, &game->version);
    wire_int(wire, &game->address.port, 0, PORT_MAX);
    typed_text_wire(wire, game->host, sizeof game->host);
    wire_int(wire, &game->players, 0, PLAYERS_MAX);
    wire_bool(wire, &game->has_code);
    wire_bool(wire, &game->playing);
    if (wire->out == NULL && wire->used == wire->size) {
        return; /* Release 0.2.0 stops here. */
    }
    wire_uint(wire, &game->id, UINT32_MAX);
    typed_text_wire(wire, game->code.text, sizeof game->code.text);
    typed_text_wire(wire, game->relay.host, sizeof game->relay.host);
    wire_int(wire, &game->relay.port, 0, PORT_MAX);
}

LanBeacon *lan_beacon_create(void)
{
    LanBeacon *beacon = NEW(LanBeacon, 1);
    beacon->socket = open_socket();
    return beacon;
}

void lan_beacon_destroy(LanBeacon *beacon)
{
    if (beacon != NULL) {
        close_socket(beacon->socket);
        free(beacon);
    }
}

static void broadcast(LanBeacon *beacon, LanGame game, Interface network)
{
    if (!address_is_private((Address){.ip = network.ip})) {
        game.code = (JoinCode){""};
    }
    uint8_t bytes[BEACON_LIMIT];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    lan_game_wire(&wire, &game);
    const ENetAddress everyone = address_to_enet((Address){network.broadcast, LAN_PORT});
    enet_socket_send(beacon->socket, &everyone,
                     &(ENetBuffer){.data = bytes, .dataLength = wire.used}, 1);
}

void lan_beacon_update(LanBeacon *beacon, const LanGame *game, const Interfaces *interfaces,
                       double now)
{
    if (now < beacon->due) {
        return;
    }
    beacon->due = now + BEACON_SECONDS;
    for (int i = 0; i < interfaces->count; i++) {
        if (interfaces->items[i].broadcast != IP_ANY) {
            broadcast(beacon, *game, interfaces->items[i]);
        }
    }
}

LanList *lan_list_create(Error *err)
{
    const ENetSocket socket = open_socket();
    const ENetAddress address = address_to_enet((Address){IP_ANY, LAN_PORT});
    if (enet_socket_bind(socket, &address) != 0) {
        close_socket(socket);
        error_set(err, "Games on your network cannot be listed: UDP port %d is in use.", LAN_PORT);
        return NULL;
    }
    LanList *list = NEW(LanList, 1);
    list->socket = socket;
    return list;
}

void lan_list_destroy(LanList *list)
{
    if (list != NULL) {
        close_socket(list->socket);
        free(list);
    }
}

static bool is_same_game(const LanGame *a, const LanGame *b)
{
    return address_same(a->address, b->address) ||
           (a->id != 0 && a->id == b->id && a->address.port == b->address.port);
}

static void remember(LanList *list, const LanGame *game, double now)
{
    int index = 0;
    while (index < list->count && !is_same_game(&list->entries[index].game, game)) {
        index++;
    }
    if (index < LAN_GAME_CAPACITY) {
        list->entries[index] = (Entry){*game, now};
        list->count += index == list->count;
    }
}

static void expire_games(LanList *list, double now)
{
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (now - list->entries[i].heard_at < FORGET_SECONDS) {
            list->entries[kept++] = list->entries[i];
        }
    }
    list->count = kept;
}

void lan_list_update(LanList *list, double now)
{
    expire_games(list, now);
    for (int i = 0; i < BEACONS_PER_UPDATE; i++) {
        uint8_t bytes[BEACON_LIMIT];
        ENetAddress sender;
        const int size = enet_socket_receive(
            list->socket, &sender, &(ENetBuffer){.data = bytes, .dataLength = sizeof bytes}, 1);
        if (size <= 0) {
            return;
        }
        LanGame game = {.address = address_from_enet(sender)};
        Wire wire = {.in = bytes, .size = (size_t)size};
        lan_game_wire(&wire, &game);
        if (!wire.failed && game.address.port != 0) {
            remember(list, &game, now);
        }
    }
}

int lan_list_count(const LanList *list)
{
    return list->count;
}

const LanGame *lan_list_game(const LanList *list, int index)
{
    assert(index >= 0 && index < list->count);
    return &list->entries[index].game;
}
