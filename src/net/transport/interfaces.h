/* This machine's own addresses. Finding them sends nothing. */
#ifndef NET_TRANSPORT_INTERFACES_H
#define NET_TRANSPORT_INTERFACES_H

#include "net/transport/address.h"

enum { INTERFACE_CAPACITY = 16 };

typedef struct {
    uint32_t ip;
    uint32_t broadcast; /* IP_ANY where there is none, as on most VPNs */
} Interface;

typedef struct {
    Interface items[INTERFACE_CAPACITY];
    int count;
} Interfaces;

/* Those that are up and plugged in, but for the loopback. The default route's comes first. */
Interfaces interfaces_list(void);

/* Whether a packet for `address` could leave by one of them, or need not leave at all. */
bool interfaces_lead_to(const Interfaces *interfaces, Address address);

#endif
