#include "net/transport/lan_discovery.h"

#include <assert.h>

#include "base/memory.h"
#include "net/transport/sockets.h"

static const double BEACON_SECONDS = 1;
static const double FORGET_SECONDS = 3.5;
enum { BEACON_LIMIT = 512, BEACONS_PER_UPDATE = 256, PLAYERS_MAX = 4 };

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

void lan_beacon_update(LanBeacon *beacon, const LanGame *game, double now)
{
    if (now < beacon->due) {
        return;
    }
    beacon->due = now + BEACON_SECONDS;
    uint8_t bytes[BEACON_LIMIT];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    LanGame sent = *game;
    lan_game_wire(&wire, &sent);
    const ENetAddress everyone = address_to_enet((Address){IP_BROADCAST, LAN_PORT});
    enet_socket_send(beacon->socket, &everyone,
                     &(ENetBuffer){.data = bytes, .dataLength = wire.used}, 1);
}

uint32_t lan_own_ip(void)
{
    /* Connecting a UDP socket only picks the route, and with it the address to send from. */
    const ENetSocket socket = open_socket();
    ENetAddress address = address_to_enet((Address){IP_BROADCAST, LAN_PORT});
    const bool routed = enet_socket_connect(socket, &address) == 0 &&
                        enet_socket_get_address(socket, &address) == 0 && address.host != 0;
    close_socket(socket);
    return routed ? address_from_enet(address).ip : IP_LOOPBACK;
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

static void remember(LanList *list, const LanGame *game, double now)
{
    int index = 0;
    while (index < list->count && !address_same(list->entries[index].game.address, game->address)) {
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
