/* Games on the local network: hosts broadcast a beacon each second, and a list only listens. */
#ifndef NET_TRANSPORT_LAN_DISCOVERY_H
#define NET_TRANSPORT_LAN_DISCOVERY_H

#include "net/codec/typed_text.h"
#include "net/codec/version.h"
#include "net/transport/address.h"

enum { LAN_GAME_CAPACITY = 32 };

typedef struct {
    Version version;
    Address address;             /* a beacon gives only the port */
    char host[PLAYER_NAME_SIZE]; /* the hosting player */
    int players;
    bool has_code, playing;
} LanGame;

void lan_game_wire(Wire *wire, LanGame *game);

typedef struct LanBeacon LanBeacon;

LanBeacon *lan_beacon_create(void);
void lan_beacon_destroy(LanBeacon *beacon); /* Accepts NULL. */
/* Broadcasts `game` if a second has passed. With no network that fails in silence. */
void lan_beacon_update(LanBeacon *beacon, const LanGame *game, double now);

/* This machine's address on its network, or IP_LOOPBACK if it has none. Sends nothing. */
uint32_t lan_own_ip(void);

typedef struct LanList LanList;

/* Several on one machine share the port. Returns NULL if something else has it. */
LanList *lan_list_create(Error *err);
void lan_list_destroy(LanList *list); /* Accepts NULL. */

/* Does not block. Games keep their order, and go a few seconds after their last beacon. */
void lan_list_update(LanList *list, double now);
int lan_list_count(const LanList *list);
const LanGame *lan_list_game(const LanList *list, int index); /* lasts until the next update */

#endif
