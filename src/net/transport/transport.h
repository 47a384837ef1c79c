/* Packets between peers, over whatever carries them: UDP, a relay's tunnel, or memory in tests.
 * Nothing here blocks. Throughout `net`, `now` is in seconds, never negative and never falling. */
#ifndef NET_TRANSPORT_TRANSPORT_H
#define NET_TRANSPORT_TRANSPORT_H

#include "net/transport/address.h"

enum {
    DATAGRAM_LIMIT = 1200,   /* bytes of UDP payload: more may vanish in a VPN */
    UNRELIABLE_LIMIT = 1100, /* a packet of this size fits one datagram, even by relay */
    PACKET_LIMIT = 34000,
    NO_CONN = -1,
};

typedef enum {
    CHANNEL_RELIABLE,   /* once each, and in order */
    CHANNEL_UNRELIABLE, /* maybe never, in any order, and waiting for nothing */
} Channel;

typedef struct {
    Channel channel;
    const uint8_t *bytes;
    size_t size;
} Packet;

typedef enum { CONN_OPENED, CONN_PACKET, CONN_CLOSED } ConnEventKind;

/* Connections are numbered from 0. Whichever side opened one, its number stays taken until
 * transport_disconnect, also after CONN_CLOSED. */
typedef struct {
    ConnEventKind kind;
    int conn;
    Address address; /* of the far end */
    Packet packet;   /* its bytes last until the next event is taken */
} ConnEvent;

/* The first member of each kind of transport. */
typedef struct Transport Transport;
struct Transport {
    int (*connect)(Transport *transport, Address address);
    void (*send)(Transport *transport, int conn, Packet packet);
    void (*disconnect)(Transport *transport, int conn);
    void (*exchange)(Transport *transport, double now);
    bool (*next)(Transport *transport, ConnEvent *event);
    void (*destroy)(Transport *transport);
};

/* Returns the connection, on which CONN_OPENED or CONN_CLOSED follows, or NO_CONN if none is
 * free. */
static inline int transport_connect(Transport *transport, Address address)
{
    return transport->connect(transport, address);
}

/* Copies the packet into a queue. On a connection that is not open it is dropped. */
static inline void transport_send(Transport *transport, int conn, Packet packet)
{
    transport->send(transport, conn, packet);
}

/* Frees the connection's number. Reliable packets already sent on it still arrive. */
static inline void transport_disconnect(Transport *transport, int conn)
{
    transport->disconnect(transport, conn);
}

/* Sends what is queued and collects what has come. */
static inline void transport_exchange(Transport *transport, double now)
{
    transport->exchange(transport, now);
}

/* Takes the next of the collected events, if there is one. */
static inline bool transport_next(Transport *transport, ConnEvent *event)
{
    return transport->next(transport, event);
}

/* Tells the far ends, without waiting to hear whether they learnt it. Accepts NULL. */
static inline void transport_destroy(Transport *transport)
{
    if (transport != NULL) {
        transport->destroy(transport);
    }
}

#endif
