/* A perfect network in memory. Wrap its transports in lag_create for delay and loss. */
#ifndef NET_FAKE_NET_H
#define NET_FAKE_NET_H

#include "net/transport/transport.h"

typedef struct Switchboard Switchboard;

Switchboard *switchboard_create(void);
void switchboard_destroy(Switchboard *board); /* after all its transports */

/* A transport at that address, which takes it over from any before it. */
Transport *switchboard_plug(Switchboard *board, Address address, int lines);

/* While an address is cut off, whatever goes to or from it vanishes, and its lines time out. */
void switchboard_cut(Switchboard *board, Address address, bool cut);

/* Calls `listen` with every packet that is sent. */
void switchboard_tap(Switchboard *board, void (*listen)(void *context, Packet packet),
                     void *context);

#endif
