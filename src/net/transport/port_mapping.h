/* Keeps one port of the home router open to this machine, by UPnP or else NAT-PMP. */
#ifndef NET_TRANSPORT_PORT_MAPPING_H
#define NET_TRANSPORT_PORT_MAPPING_H

#include "net/transport/address.h"

/* Of two protocols' failures, the later in this list says more. */
typedef enum {
    MAPPING_ASKING,
    MAPPING_ABSENT,  /* no router answers */
    MAPPING_FAULTY,  /* one does, but with an error, or not to the end */
    MAPPING_REFUSED, /* it would not open any port */
    MAPPING_HIDDEN,  /* it is itself behind another, so the internet cannot reach it */
    MAPPING_OPEN,
} MappingState;

typedef struct {
    MappingState state;
    /* The ip is IP_ANY until the router tells a public one. The port counts only when open. */
    Address outside;
    const char *protocol; /* the name of the one that opened it */
} MappingStatus;

typedef enum { PORT_UDP, PORT_TCP } PortKind;

typedef struct PortMapping PortMapping;

PortMapping *mapping_open(int port, PortKind kind);
/* Closes the port, and waits for the router to say so, as the program may be about to end. That
 * takes a moment, or a few seconds at most if it has stopped answering. Accepts NULL. */
void mapping_close(PortMapping *mapping);

/* Collects answers, renews the lease, and soon asks again after a failure. Does not block. */
void mapping_update(PortMapping *mapping, double now);
MappingStatus mapping_status(const PortMapping *mapping);

#endif
