/* Where a peer is, as numbers and as a player types it. IPv4 only, as ENet is. */
#ifndef NET_TRANSPORT_ADDRESS_H
#define NET_TRANSPORT_ADDRESS_H

#include <stdint.h>

#include "base/error.h"
#include "base/wire.h"

enum {
    GAME_PORT = 24817,
    LAN_PORT = 24818,
    RELAY_PORT = 24819,
    STUN_PORT = 3478,
    BROWSER_PORT = 0, /* in the address of a browser, which nobody can call */
    PORT_MAX = 65535,
    HOST_NAME_SIZE = 256,
};

#define IP_ANY 0U
#define IP_LOOPBACK 0x7f000001U
#define IP_BROADCAST 0xffffffffU

typedef struct {
    uint32_t ip; /* 1.2.3.4 is 0x01020304 */
    int port;
} Address;

/* An address that may still have to be looked up. */
typedef struct {
    char host[HOST_NAME_SIZE]; /* a name, or dotted numbers */
    int port;
} Endpoint;

typedef struct {
    char text[HOST_NAME_SIZE + sizeof ":65535"];
} EndpointText;

static inline bool ip_is_loopback(uint32_t ip)
{
    return ip >> 24 == IP_LOOPBACK >> 24;
}

bool address_same(Address a, Address b);
/* Whether only a home network, a VPN, a provider's inner network or this machine can have it. */
bool address_is_private(Address address);
void address_wire(Wire *wire, Address *address);
Endpoint address_endpoint(Address address);
EndpointText address_text(Address address);

/* Reads "host" or "host:port", with any space around it. */
bool endpoint_parse(const char *text, int default_port, Endpoint *endpoint, Error *err);
EndpointText endpoint_text(const Endpoint *endpoint);
/* Fails if its host is a name, and not dotted numbers. */
bool endpoint_address(const Endpoint *endpoint, Address *address);

#endif
