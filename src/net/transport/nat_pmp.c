#include <natpmp.h>

#include "base/wall_clock.h"
#include "net/transport/router.h"
#include "net/transport/sockets.h"

static const double PATIENCE_SECONDS = 1.2; /* three tries; the library's nine take two minutes */
static const double NAP_SECONDS = 0.01;
enum { ONLY_THE_ADDRESS = -1 };

/* Returns 0 or one of the library's errors. A lease of 0 removes the mapping. */
static int ask(const Router *router, int lease_seconds, natpmpresp_t *answer)
{
    natpmp_t gateway;
    int status = initnatpmp(&gateway, 0, 0);
    if (status == 0) {
        const int outside = lease_seconds > 0 ? router->outside.port : 0;
        const int kind = router->kind == PORT_TCP ? NATPMP_PROTOCOL_TCP : NATPMP_PROTOCOL_UDP;
        status = lease_seconds == ONLY_THE_ADDRESS
                     ? sendpublicaddressrequest(&gateway)
                     : sendnewportmappingrequest(&gateway, kind, (uint16_t)router->port,
                                                 (uint16_t)outside, (uint32_t)lease_seconds);
        status = status < 0 ? status : NATPMP_TRYAGAIN;
    }
    const double until = wall_seconds() + PATIENCE_SECONDS;
    while (status == NATPMP_TRYAGAIN && wall_seconds() < until) {
        wall_sleep(NAP_SECONDS);
        status = readnatpmpresponseorretry(&gateway, answer);
    }
    closenatpmp(&gateway);
    return status;
}

static MappingState state_after(int error, MappingState if_silent)
{
    switch (error) {
    case NATPMP_ERR_NOTAUTHORIZED:
    case NATPMP_ERR_OUTOFRESOURCES:
        return MAPPING_REFUSED;
    case NATPMP_ERR_NETWORKFAILURE:
    case NATPMP_ERR_UNDEFINEDERROR:
        return MAPPING_FAULTY;
    default:
        return if_silent;
    }
}

static void find(Router *router)
{
    natpmpresp_t answer = {0};
    const int status = ask(router, ONLY_THE_ADDRESS, &answer);
    if (status == 0 && answer.type == NATPMP_RESPTYPE_PUBLICADDRESS) {
        router_note_address(router, ENET_NET_TO_HOST_32(answer.pnu.publicaddress.addr.s_addr));
    } else {
        router->state = state_after(status, MAPPING_ABSENT);
    }
}

static void map(Router *router)
{
    natpmpresp_t answer = {0};
    const int status = ask(router, ROUTER_LEASE_SECONDS, &answer);
    router->state = state_after(status, MAPPING_FAULTY);
    const int expected =
        router->kind == PORT_TCP ? NATPMP_RESPTYPE_TCPPORTMAPPING : NATPMP_RESPTYPE_UDPPORTMAPPING;
    if (status == 0 && answer.type == expected) {
        const uint32_t lease = answer.pnu.newportmapping.lifetime;
        router->state = MAPPING_OPEN;
        router->outside.port = answer.pnu.newportmapping.mappedpublicport;
        router->lease_seconds = lease < ROUTER_LEASE_SECONDS ? (int)lease : ROUTER_LEASE_SECONDS;
    }
    router->may_be_mapped |= router->state != MAPPING_REFUSED;
}

static void unmap(const Router *router)
{
    ask(router, 0, &(natpmpresp_t){0});
}

const RouterProtocol NAT_PMP = {"NAT-PMP", find, map, unmap};
