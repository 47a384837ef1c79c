#include "net/transport/dns.h"

#include "net/transport/sockets.h"

typedef struct {
    Endpoint endpoint;
    ENetAddress answer;
    bool found;
} DnsQuery;

static void ask_resolver(void *data)
{
    DnsQuery *query = data;
    enet_initialize();
    query->found = enet_address_set_host(&query->answer, query->endpoint.host) == 0;
    enet_deinitialize();
}

DnsLookup dns_start(const Endpoint *endpoint)
{
    Address address;
    if (endpoint_address(endpoint, &address)) {
        return (DnsLookup){.address = address};
    }
    const DnsQuery query = {.endpoint = *endpoint, .answer.port = (enet_uint16)endpoint->port};
    return (DnsLookup){.job = async_job_start(ask_resolver, &query, sizeof query)};
}

DnsState dns_poll(const DnsLookup *lookup, Address *address)
{
    if (lookup->job == NULL) {
        *address = lookup->address;
        return DNS_FOUND;
    }
    const DnsQuery *query = async_job_result(lookup->job);
    if (query == NULL) {
        return DNS_BUSY;
    }
    *address = address_from_enet(query->answer);
    return query->found ? DNS_FOUND : DNS_FAILED;
}

void dns_end(DnsLookup *lookup)
{
    async_job_release(lookup->job);
    *lookup = (DnsLookup){0};
}
