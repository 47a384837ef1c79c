/* A perfect network in memory. Wrap its transports in lag_create for delay and loss. */
#ifndef NET_TRANSPORT_MEMORY_NET_H
#define NET_TRANSPORT_MEMORY_NET_H

#include "net/transport/transport.h"

typedef struct MemoryNet MemoryNet;

MemoryNet *memory_net_create(void);
void memory_net_destroy(MemoryNet *net); /* after all its transports */

/* A transport at that address, which takes it over from any before it. */
Transport *memory_net_plug(MemoryNet *net, Address address, int conns);

/* While an address is cut off, whatever goes to or from it vanishes, and its connections time
 * out. */
void memory_net_cut(MemoryNet *net, Address address, bool cut);

/* The bytes that have been sent to an address, with what ENet would add to each packet. */
int64_t memory_net_received(MemoryNet *net, Address address);

/* Calls `listen` with every packet that is sent. */
void memory_net_tap(MemoryNet *net, void (*listen)(void *context, Packet packet), void *context);

#endif
