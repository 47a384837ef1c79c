/* Learns from a STUN server (RFC 8489) how the internet sees a socket, and keeps that address
 * alive. Nothing here blocks. */
#ifndef NET_TRANSPORT_STUN_H
#define NET_TRANSPORT_STUN_H

#include "net/transport/udp.h"

typedef enum {
    STUN_ASKING,
    STUN_KNOWN,
    STUN_SILENT,       /* the server was not found, or did not answer */
    STUN_RANDOM_PORTS, /* the router gives each destination another port */
} StunState;

typedef struct Stun Stun;

/* Borrows `socket`, which is from udp_create. */
Stun *stun_create(Transport *socket, const Endpoint *server, double now);
void stun_destroy(Stun *stun);

void stun_update(Stun *stun, double now);
/* Returns whether it was a STUN message. */
bool stun_receive(Stun *stun, Datagram datagram);

StunState stun_state(const Stun *stun);
Address stun_address(const Stun *stun); /* zero until the server has answered */

enum { STUN_ID_BYTES = 12 };

typedef struct {
    uint8_t id[STUN_ID_BYTES];
    Address mapped;
    int other_port; /* on which the server listens too, or 0 */
} StunAnswer;

/* Fails unless the bytes are a successful answer with an IPv4 address. */
bool stun_answer_read(const uint8_t *bytes, size_t size, StunAnswer *answer);

#endif
