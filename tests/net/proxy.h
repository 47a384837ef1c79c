/* A bad network on the loopback interface, for real processes to talk through.
 *
 * Every UDP port that takes part gets a stand-in port. A datagram sent to B's stand-in by A comes
 * to B, late or never, from A's stand-in. So whatever address peers learn of each other, as they
 * do for a change of host, is a stand-in too. Like a VPN, it drops payloads over 1200 bytes. */
#ifndef NET_PROXY_H
#define NET_PROXY_H

#include "net/transport/lag_simulator.h"

typedef struct Proxy Proxy;

/* Every datagram, in each direction, meets the delay, jitter and loss of `def`. */
Proxy *proxy_create(const LagDef *def);
void proxy_destroy(Proxy *proxy); /* Accepts NULL. */

int proxy_stand_in(Proxy *proxy, int port);
void proxy_set_loss(Proxy *proxy, double share);
/* Loses all that this port sends or is sent, until the next call; 0 for none. */
void proxy_cut(Proxy *proxy, int port);

/* Does not block. Call it every millisecond or two. */
void proxy_pump(Proxy *proxy, double now);

typedef struct {
    int passed, lost, oversized;
} ProxyCounts;

ProxyCounts proxy_counts(const Proxy *proxy);

#endif
