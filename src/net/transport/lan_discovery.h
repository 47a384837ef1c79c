/* Games on the local network: hosts broadcast a beacon each second, and a list only listens. */
#ifndef NET_TRANSPORT_LAN_DISCOVERY_H
#define NET_TRANSPORT_LAN_DISCOVERY_H

#include "net/codec/join_code.h"
#include "net/codec/typed_text.h"
#include "net/codec/version.h"
#include "net/transport/interfaces.h"

enum { LAN_GAME_CAPACITY = 32 };

typedef struct {
    Version version;
    Address address;             /* a beacon gives only the port */
    char host[PLAYER_NAME_SIZE]; /* the hosting player */
    int players;
    bool has_code, playing;
    uint32_t id;    /* the party's, to know it when it is heard on two networks; may be 0 */
    JoinCode code;  /* if the host lets in whoever sees the beacon */
    Endpoint relay; /* with that, where the party is; its host is empty if at `address` */
} LanGame;

void lan_game_wire(Wire *wire, LanGame *game);

typedef struct LanBeacon LanBeacon;

LanBeacon *lan_beacon_create(void);
void lan_beacon_destroy(LanBeacon *beacon); /* Accepts NULL. */
/* Broadcasts `game` on each interface that can, if a second has passed. The code goes only to
 * private networks. */
void lan_beacon_update(LanBeacon *beacon, const LanGame *game, const Interfaces *interfaces,
                       double now);

typedef struct LanList LanList;

/* Several on one machine share the port. Returns NULL if something else has it. */
LanList *lan_list_create(Error *err);
void lan_list_destroy(LanList *list); /* Accepts NULL. */

/* Does not block. Games keep their order, and go a few seconds after their last beacon. */
void lan_list_update(LanList *list, double now);
int lan_list_count(const LanList *list);
const LanGame *lan_list_game(const LanList *list, int index); /* lasts until the next update */

#endif
