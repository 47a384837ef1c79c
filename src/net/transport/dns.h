/* From a host name to its address, without blocking. */
#ifndef NET_TRANSPORT_DNS_H
#define NET_TRANSPORT_DNS_H

#include "base/async_job.h"
#include "net/transport/address.h"

typedef enum { DNS_BUSY, DNS_FOUND, DNS_FAILED } DnsState;

typedef struct {
    AsyncJob *job; /* NULL for dotted numbers, which need no thread */
    Address address;
} DnsLookup;

DnsLookup dns_start(const Endpoint *endpoint);
/* Sets `*address` once it is found. */
DnsState dns_poll(const DnsLookup *lookup, Address *address);
/* Also cancels. Accepts a zeroed one. */
void dns_end(DnsLookup *lookup);

#endif
