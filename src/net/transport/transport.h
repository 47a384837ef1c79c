/* Packets between peers, over whatever carries them: UDP, a relay's tunnel, or memory in tests.
 * Nothing here blocks. Throughout `net`, `now` is in seconds, never negative and never falling. */
#ifndef NET_TRANSPORT_TRANSPORT_H
#define NET_TRANSPORT_TRANSPORT_H

#include "net/transport/address.h"

enum {
    DATAGRAM_LIMIT = 1200, /* bytes of UDP payload: more may vanish in a VPN */
    LOSSY_LIMIT = 1100,    /* a lossy packet of this size fits one datagram, even by relay */
    PACKET_LIMIT = 34000,
    NO_LINE = -1,
};

typedef enum {
    CARRIAGE_SURE,  /* once each, and in order */
    CARRIAGE_LOSSY, /* maybe never, in any order, and waiting for nothing */
} Carriage;

typedef struct {
    Carriage carriage;
    const uint8_t *bytes;
    size_t size;
} Packet;

typedef enum { LINE_OPENED, LINE_PACKET, LINE_CLOSED } LineEventKind;

/* A line is one connection, numbered from 0. Whichever side dialled, its number stays taken until
 * transport_hang_up, also after LINE_CLOSED. */
typedef struct {
    LineEventKind kind;
    int line;
    Address address; /* of the far end */
    Packet packet;   /* its bytes last until the next event is taken */
} LineEvent;

/* The first member of each kind of transport. */
typedef struct Transport Transport;
struct Transport {
    int (*dial)(Transport *transport, Address address);
    void (*send)(Transport *transport, int line, Packet packet);
    void (*hang_up)(Transport *transport, int line);
    void (*exchange)(Transport *transport, double now);
    bool (*next)(Transport *transport, LineEvent *event);
    void (*destroy)(Transport *transport);
};

/* Returns the line, on which LINE_OPENED or LINE_CLOSED follows, or NO_LINE if none is free. */
static inline int transport_dial(Transport *transport, Address address)
{
    return transport->dial(transport, address);
}

/* Copies the packet into a queue. On a line that is not open it is dropped. */
static inline void transport_send(Transport *transport, int line, Packet packet)
{
    transport->send(transport, line, packet);
}

/* Frees the line's number. Sure packets already sent on it still arrive. */
static inline void transport_hang_up(Transport *transport, int line)
{
    transport->hang_up(transport, line);
}

/* Sends what is queued and collects what has come. */
static inline void transport_exchange(Transport *transport, double now)
{
    transport->exchange(transport, now);
}

/* Takes the next of the collected events, if there is one. */
static inline bool transport_next(Transport *transport, LineEvent *event)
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
