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

/* One of another protocol, which shares the socket. */
typedef struct {
    Address address; /* of the far end */
    const uint8_t *bytes;
    size_t size;
} Datagram;

/* Returns whether it has used the datagram up, so that ENet is not to see it. */
typedef bool UdpListener(void *context, Datagram datagram);

enum { ANY_HOPS = 0 };

/* Returns NULL if the port cannot be had. */
Transport *udp_create(const UdpDef *def, Error *err);

/* These take only what udp_create returned. */
int udp_port(const Transport *transport);
UdpTraffic udp_traffic(const Transport *transport);
/* Shows the listener, which may be NULL, every datagram that an exchange collects. */
void udp_listen(Transport *transport, UdpListener *listener, void *context);
/* At once. It dies at the router that is `hops` away, unless that is ANY_HOPS. */
void udp_send_datagram(Transport *transport, Datagram datagram, int hops);
/* Sleeps until a datagram or a signal comes, or `seconds` pass. */
void udp_wait(Transport *transport, double seconds);

#endif
