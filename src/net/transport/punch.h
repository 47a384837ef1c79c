/* Hole punching on the game's own socket. A router lets in what answers a packet that it has sent,
 * so two players who know each other's public address can each open the way for the other. */
#ifndef NET_TRANSPORT_PUNCH_H
#define NET_TRANSPORT_PUNCH_H

#include "net/codec/join_code.h"
#include "net/transport/stun.h"

typedef struct Punch Punch;

typedef struct {
    StunState stun;
    Address own;                /* as the internet sees the socket */
    Address host;               /* where it has been heard from; zero until then */
    int knocking, open, failed; /* counts of the guests */
} PunchStatus;

/* Borrows `socket`, which is from udp_create, and starts to ask the STUN server. */
Punch *punch_create(Transport *socket, const Endpoint *stun, const Secret *secret, double now);
void punch_destroy(Punch *punch); /* Accepts NULL. */

/* For a guest: holds its router open for the host, however long that takes. */
void punch_await_host(Punch *punch, Address host);
/* For a host: knocks for some seconds, and forgets the guests who failed before. */
void punch_knock(Punch *punch, Address guest);

void punch_update(Punch *punch, double now);
PunchStatus punch_status(const Punch *punch);

#endif
