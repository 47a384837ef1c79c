/* From a host name to its address, without blocking. */
#ifndef NET_TRANSPORT_DNS_H
#define NET_TRANSPORT_DNS_H

#include "base/async_job.h"
#include "net/transport/address.h"

typedef enum { LOOKUP_BUSY, LOOKUP_FOUND, LOOKUP_FAILED } LookupState;

typedef struct {
    Errand *errand; /* NULL for dotted numbers, which need no thread */
    Address address;
} Lookup;

Lookup lookup_start(const Endpoint *endpoint);
/* Sets `*address` once it is found. */
LookupState lookup_poll(const Lookup *lookup, Address *address);
/* Also cancels. Accepts a zeroed one. */
void lookup_end(Lookup *lookup);

#endif
