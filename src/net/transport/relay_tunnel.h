/* A transport through a relay, to the others who named the same id there. It reconnects to the
 * relay by itself after an outage. */
#ifndef NET_TRANSPORT_RELAY_TUNNEL_H
#define NET_TRANSPORT_RELAY_TUNNEL_H

#include "net/transport/relay_wire.h"

enum { TUNNEL_CONNS = 2 * RELAY_SLOTS }; /* one each way with each slot */

typedef struct {
    Address relay;
    RelayId id;
    RelayIntent intent;
} TunnelDef;

typedef struct {
    bool answered;      /* whether the relay has ever replied */
    RelayAnswer answer; /* its latest reply */
    bool inside;
    Address neighbours[RELAY_SLOTS]; /* whom to connect to; they mean nothing outside this tunnel */
    int neighbour_count;
    RelayPage page;
} TunnelState;

/* Takes over `below`. */
Transport *tunnel_create(Transport *below, const TunnelDef *def);
/* Takes only what tunnel_create returned. */
TunnelState tunnel_state(const Transport *transport);

#endif
