/* Asks the home router, by UPnP, to pass one UDP port on to this machine. Nothing here blocks. */
#ifndef NET_TRANSPORT_UPNP_H
#define NET_TRANSPORT_UPNP_H

#include "net/transport/address.h"

typedef enum {
    UPNP_ASKING,
    UPNP_OPEN,
    UPNP_ABSENT,  /* none speaks UPnP */
    UPNP_REFUSED, /* it would not open the port */
    UPNP_HIDDEN,  /* it is itself behind another, so the internet cannot reach it */
} UpnpState;

typedef struct Upnp Upnp;

Upnp *upnp_open(int port);
/* Asks for the port to be closed again. If the program ends first, the router closes it when the
 * lease runs out. Accepts NULL. */
void upnp_close(Upnp *upnp);

/* Collects the answer, and renews the lease. */
void upnp_update(Upnp *upnp, double now);

UpnpState upnp_state(const Upnp *upnp);
/* As the internet sees it. The ip is IP_ANY unless the router has told a public one. */
Address upnp_address(const Upnp *upnp);

/* What a state means for the host and what to do about it, in words for the player. */
Error upnp_advice(UpnpState state, int port);

#endif
