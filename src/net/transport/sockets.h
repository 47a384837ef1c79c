/* What the files that talk to ENet share. No header outside them includes this one. */
#ifndef NET_TRANSPORT_SOCKETS_H
#define NET_TRANSPORT_SOCKETS_H

#include <enet/enet.h>

#include "net/transport/address.h"

static inline ENetAddress address_to_enet(Address address)
{
    return (ENetAddress){.host = ENET_HOST_TO_NET_32(address.ip),
                         .port = (enet_uint16)address.port};
}

static inline Address address_from_enet(ENetAddress address)
{
    return (Address){.ip = ENET_NET_TO_HOST_32(address.host), .port = address.port};
}

#endif
