/* The transport of real play: ENet on one UDP socket, which both connects and accepts. */
#ifndef NET_TRANSPORT_UDP_H
#define NET_TRANSPORT_UDP_H

#include "net/transport/transport.h"

/* Bytes that may wait for a slow reader. Past them an unreliable packet is dropped, and a reliable
 * one closes the connection. */
enum { UDP_BACKLOG_LIMIT = 768 << 10 };

typedef struct {
    Address address;  /* to bind; port 0 takes any free one */
    int conns;        /* numbers stay below this, which is 4000 at most */
    int conns_per_ip; /* 0 for no limit */
    bool busy;        /* asks for socket buffers that can ride out a server's hiccup */
} UdpDef;

/* Bytes of UDP payload since the start. They wrap at 2^32. */
typedef struct {
    uint32_t sent, received;
} UdpTraffic;

/* Returns NULL if the port cannot be had. */
Transport *udp_create(const UdpDef *def, Error *err);

/* These take only what udp_create returned. */
int udp_port(const Transport *transport);
UdpTraffic udp_traffic(const Transport *transport);
/* Sleeps until a datagram or a signal comes, or `seconds` pass. */
void udp_wait(Transport *transport, double seconds);

#endif
