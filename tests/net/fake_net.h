/* A perfect network in memory. Wrap its transports in lag_create for delay and loss. */
#ifndef NET_FAKE_NET_H
#define NET_FAKE_NET_H

#include "net/transport/transport.h"

typedef struct FakeNet FakeNet;

FakeNet *fake_net_create(void);
void fake_net_destroy(FakeNet *net); /* after all its transports */

/* A transport at that address, which takes it over from any before it. */
Transport *fake_net_plug(FakeNet *net, Address address, int conns);

/* While an address is cut off, whatever goes to or from it vanishes, and its connections time
 * out. */
void fake_net_cut(FakeNet *net, Address address, bool cut);

/* Calls `listen` with every packet that is sent. */
void fake_net_tap(FakeNet *net, void (*listen)(void *context, Packet packet), void *context);

#endif
