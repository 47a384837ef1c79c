/* The relay server: forwards encrypted packets between clients that give the same id. It does not
 * know who hosts, so a party outlives any one of its members. */
#ifndef NET_TRANSPORT_RELAY_SERVER_H
#define NET_TRANSPORT_RELAY_SERVER_H

#include "net/transport/relay_wire.h"

enum { RELAY_CONNS = 2048, RELAY_CONNS_PER_IP = 64 };

typedef struct Relay Relay;

typedef struct {
    int parties, users;
    int64_t packets; /* passed on since the start */
} RelayLoad;

/* Borrows `transport`, whose connections must be numbered below RELAY_CONNS. */
Relay *relay_create(Transport *transport);
void relay_destroy(Relay *relay); /* Accepts NULL. */
/* Has it tell its users from now on where browsers can join them. */
void relay_set_page(Relay *relay, const RelayPage *page);

/* Sends what the last call queued, and queues what has come since. Returns whether anything had. */
bool relay_update(Relay *relay, double now);
/* One turn of a server's loop: an update and a fitting sleep. `socket` is from udp_create, and is
 * the relay's transport or part of it. Only that can wake it, so it sleeps less if `has_others`. */
void relay_serve(Relay *relay, Transport *socket, bool has_others);

RelayLoad relay_load(const Relay *relay);

#endif
