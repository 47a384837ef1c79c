/* The two protocols by which a home router is asked for a port. Every call here blocks, so only
 * port_mapping.c makes them, on a thread. */
#ifndef NET_TRANSPORT_ROUTER_H
#define NET_TRANSPORT_ROUTER_H

#include "net/transport/port_mapping.h"

/* Short, since after a crash nobody closes the port. */
enum { ROUTER_LEASE_SECONDS = 600 };

typedef struct {
    MappingState state;
    PortKind kind;
    int port; /* on this machine */
    Address outside;
    bool may_be_mapped; /* also if the answer to a request was lost */
    int lease_seconds;
    char control_url[512], service[128], inside[64]; /* UPnP's */
} Router;

typedef struct {
    const char *name;
    /* Changes nothing on the router. Leaves MAPPING_ASKING if `map` is worth a try. */
    void (*find)(Router *router);
    /* Asks for `outside.port`, and settles for another. */
    void (*map)(Router *router);
    void (*unmap)(const Router *router);
} RouterProtocol;

extern const RouterProtocol UPNP, NAT_PMP;

/* For `find`, once the router has told its address. */
static inline void router_note_address(Router *router, uint32_t ip)
{
    const bool hidden = address_is_private((Address){.ip = ip});
    router->state = hidden ? MAPPING_HIDDEN : MAPPING_ASKING;
    router->outside.ip = hidden ? IP_ANY : ip;
}

#endif
