/* Wraps a transport, and adds delay, jitter and loss to what it receives, for tests and benchmarks.
 * Put one at each end. */
#ifndef NET_TRANSPORT_LAG_SIMULATOR_H
#define NET_TRANSPORT_LAG_SIMULATOR_H

#include "net/transport/transport.h"

typedef struct {
    double delay_seconds;  /* one way */
    double jitter_seconds; /* added or taken, evenly spread */
    double loss;           /* 0..1; a reliable packet that is lost comes a resend later */
    uint64_t seed;
} LagDef;

/* Takes over `below`. */
Transport *lag_create(Transport *below, const LagDef *def);

#endif
