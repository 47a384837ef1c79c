#include "net/transport/stun.h"

#include <string.h>

#include "base/memory.h"
#include "net/codec/join_code.h"
#include "net/transport/dns.h"

static const double RETRY_SECONDS = 0.3, KEEP_ALIVE_SECONDS = 15;
static const double PATIENCE_SECONDS = 6, SECOND_OPINION_SECONDS = 1;

#define COOKIE 0x2112a442U
enum { HEADER_BYTES = 20, COOKIE_AT = 4, ID_AT = 8, BINDING_SUCCESS = 0x0101, FAMILY_IPV4 = 1 };
enum { XOR_MAPPED_ADDRESS = 0x0020, OTHER_ADDRESS = 0x802c, ADDRESS_BYTES = 8 };

struct Stun {
    Transport *socket;
    DnsLookup lookup;
    StunState state;
    Address server, mapped;
    int other_port; /* asked too, to see whether the router shows it the same address */
    uint8_t id[STUN_ID_BYTES];
    double now, ask_at, give_up_at;
};

static uint32_t big_endian(const uint8_t *bytes, int count)
{
    uint32_t value = 0;
    for (int i = 0; i < count; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

static bool is_stun(const uint8_t *bytes, size_t size)
{
    return size >= HEADER_BYTES && big_endian(bytes + COOKIE_AT, 4) == COOKIE &&
           big_endian(bytes + 2, 2) == size - HEADER_BYTES;
}

bool stun_answer_read(const uint8_t *bytes, size_t size, StunAnswer *answer)
{
    *answer = (StunAnswer){0};
    if (!is_stun(bytes, size) || big_endian(bytes, 2) != BINDING_SUCCESS) {
        return false;
    }
    memcpy(answer->id, bytes + ID_AT, STUN_ID_BYTES);
    for (size_t at = HEADER_BYTES; at + 4 + ADDRESS_BYTES <= size;) {
        const uint32_t kind = big_endian(bytes + at, 2);
        const uint32_t length = big_endian(bytes + at + 2, 2);
        const uint8_t *value = bytes + at + 4;
        const bool is_ipv4 = length == ADDRESS_BYTES && value[1] == FAMILY_IPV4;
        if (is_ipv4 && kind == XOR_MAPPED_ADDRESS) {
            answer->mapped = (Address){big_endian(value + 4, 4) ^ COOKIE,
                                       (int)(big_endian(value + 2, 2) ^ COOKIE >> 16)};
        } else if (is_ipv4 && kind == OTHER_ADDRESS) {
            answer->other_port = (int)big_endian(value + 2, 2);
        }
        at += 4 + (length + 3) / 4 * 4;
    }
    return answer->mapped.port != 0;
}

Stun *stun_create(Transport *socket, const Endpoint *server, double now)
{
    Stun *stun = NEW(Stun, 1);
    *stun = (Stun){socket, dns_start(server), .now = now, .give_up_at = now + PATIENCE_SECONDS};
    secret_bytes(stun->id, sizeof stun->id);
    return stun;
}

void stun_destroy(Stun *stun)
{
    dns_end(&stun->lookup);
    free(stun);
}

static void ask(Stun *stun)
{
    uint8_t request[HEADER_BYTES] = {0, 1, 0, 0, 0x21, 0x12, 0xa4, 0x42};
    memcpy(request + ID_AT, stun->id, STUN_ID_BYTES);
    const bool asking = stun->state == STUN_ASKING;
    const int port = asking && stun->other_port != 0 ? stun->other_port : stun->server.port;
    udp_send_datagram(stun->socket, (Datagram){{stun->server.ip, port}, request, sizeof request},
                      ANY_HOPS);
    stun->ask_at = stun->now + (asking ? RETRY_SECONDS : KEEP_ALIVE_SECONDS);
}

void stun_update(Stun *stun, double now)
{
    stun->now = now;
    const DnsState lookup = dns_poll(&stun->lookup, &stun->server);
    if (stun->state == STUN_ASKING && (lookup == DNS_FAILED || now > stun->give_up_at)) {
        stun->state = stun->mapped.port != 0 ? STUN_KNOWN : STUN_SILENT;
    }
    if (stun->state <= STUN_KNOWN && lookup == DNS_FOUND && now >= stun->ask_at) {
        ask(stun);
    }
}

bool stun_receive(Stun *stun, Datagram datagram)
{
    StunAnswer answer;
    if (datagram.address.ip != stun->server.ip || stun->state > STUN_KNOWN ||
        !stun_answer_read(datagram.bytes, datagram.size, &answer) ||
        memcmp(answer.id, stun->id, STUN_ID_BYTES) != 0) {
        return is_stun(datagram.bytes, datagram.size);
    }
    if (datagram.address.port != stun->server.port) {
        stun->state = address_same(answer.mapped, stun->mapped) ? STUN_KNOWN : STUN_RANDOM_PORTS;
        return true;
    }
    if (stun->mapped.port == 0) {
        stun->other_port = answer.other_port != stun->server.port ? answer.other_port : 0;
        stun->give_up_at = stun->now + (stun->other_port != 0 ? SECOND_OPINION_SECONDS : 0);
        stun->ask_at = stun->now;
    }
    stun->mapped = answer.mapped;
    return true;
}

StunState stun_state(const Stun *stun)
{
    return stun->state;
}

Address stun_address(const Stun *stun)
{
    return stun->mapped;
}
