#include "net/transport/address.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "net/codec/typed_text.h"
#include "net/transport/sockets.h"

#define DIGITS "0123456789"
#define HOST_LETTERS DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-_"

bool address_same(Address a, Address b)
{
    return a.ip == b.ip && a.port == b.port;
}

bool address_is_private(Address address)
{
    static const struct {
        uint32_t first, second; /* the leading two numbers */
        int bits;
    } ranges[] = {{0, 0, 8},     {10, 0, 8},     {100, 64, 10}, {127, 0, 8},
                  {172, 16, 12}, {169, 254, 16}, {192, 168, 16}};
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        const uint32_t start = ranges[i].first << 24 | ranges[i].second << 16;
        if ((address.ip ^ start) >> (32 - ranges[i].bits) == 0) {
            return true;
        }
    }
    return false;
}

void address_wire(Wire *wire, Address *address)
{
    wire_uint(wire, &address->ip, UINT32_MAX);
    wire_int(wire, &address->port, 0, PORT_MAX);
}

Endpoint address_endpoint(Address address)
{
    Endpoint endpoint = {.port = address.port};
    text_format(endpoint.host, sizeof endpoint.host, "%u.%u.%u.%u", address.ip >> 24,
                address.ip >> 16 & 255, address.ip >> 8 & 255, address.ip & 255);
    return endpoint;
}

EndpointText address_text(Address address)
{
    const Endpoint endpoint = address_endpoint(address);
    return endpoint_text(&endpoint);
}

bool endpoint_address(const Endpoint *endpoint, Address *address)
{
    ENetAddress numbers = {.port = (enet_uint16)endpoint->port};
    const bool is_dotted = enet_address_set_host_ip(&numbers, endpoint->host) == 0;
    *address = is_dotted ? address_from_enet(numbers) : (Address){0};
    return is_dotted;
}

static bool parse_port(const char *text, int *port, Error *err)
{
    const long number = text[strspn(text, DIGITS)] == '\0' ? strtol(text, NULL, 10) : 0;
    if (number < 1 || number > PORT_MAX) {
        return error_set(err, "\"%s\" is not a port: expected a number from 1 to %d", text,
                         PORT_MAX);
    }
    *port = (int)number;
    return true;
}

bool endpoint_parse(const char *text, int default_port, Endpoint *endpoint, Error *err)
{
    Endpoint parsed = {.port = default_port};
    if (!typed_text_tidy(parsed.host, sizeof parsed.host, text)) {
        return error_set(err, "the address is too long");
    }
    if (parsed.host[0] == '\0') {
        return error_set(
            err, "the address is missing: type one like 192.168.1.20 or castle.example.org");
    }
    char *colon = strchr(parsed.host, ':');
    if (colon != strrchr(parsed.host, ':') && strchr(parsed.host, '/') == NULL) {
        return error_set(err, "\"%s\": IPv6 addresses do not work; use an IPv4 address or a name",
                         parsed.host);
    }
    const size_t length = strspn(parsed.host, HOST_LETTERS);
    if (length == 0 || strchr(parsed.host, '/') != NULL ||
        (parsed.host[length] != '\0' && &parsed.host[length] != colon)) {
        return error_set(err,
                         "\"%s\" is not an address: expected one like 192.168.1.20 or "
                         "castle.example.org:%d",
                         parsed.host, default_port);
    }
    if (colon != NULL && !parse_port(colon + 1, &parsed.port, err)) {
        return false;
    }
    parsed.host[length] = '\0';
    *endpoint = parsed;
    return true;
}

EndpointText endpoint_text(const Endpoint *endpoint)
{
    EndpointText shown;
    text_format(shown.text, sizeof shown.text, "%s:%d", endpoint->host, endpoint->port);
    return shown;
}
