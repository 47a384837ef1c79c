/* Asks the home router, by UPnP, to pass one UDP port on to this machine. Nothing here blocks. */
#ifndef NET_TRANSPORT_UPNP_H
#define NET_TRANSPORT_UPNP_H

#include "net/transport/address.h"

typedef enum {
    ROUTER_ASKING,
    ROUTER_OPEN,
    ROUTER_ABSENT,  /* none speaks UPnP */
    ROUTER_REFUSED, /* it would not open the port */
    ROUTER_HIDDEN,  /* it is itself behind another, so the internet cannot reach it */
} RouterState;

typedef struct Router Router;

Router *router_open(int port);
/* Asks for the port to be closed again. If the program ends first, the router closes it when the
 * lease runs out. Accepts NULL. */
void router_close(Router *router);

/* Collects the answer, and renews the lease. */
void router_update(Router *router, double now);

RouterState router_state(const Router *router);
/* As the internet sees it. The ip is IP_ANY unless the router has told a public one. */
Address router_address(const Router *router);

/* What a state means for the host and what to do about it, in words for the player. */
Error router_advice(RouterState state, int port);

#endif
