#include "net/transport/upnp.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include "base/async_job.h"
#include "base/memory.h"
#include "base/text.h"
#include "net/transport/sockets.h"

#define LEASE_SECONDS "3600"
#define WAYS_ROUND \
    "host through a relay, let another player host, or share a VPN such as Tailscale."

static const double RENEW_SECONDS = 1200;
enum { DISCOVERY_MS = 1500, ONLY_PERMANENT_LEASES = 725 };

typedef struct {
    RouterState state;
    Address outside;
    char port[sizeof "65535"];
    char control_url[512], service[MINIUPNPC_URL_MAXSIZE];
} Mapping;

struct Router {
    Mapping mapping;
    Errand *errand;
    double renew_at;
};

static int add_mapping(const Mapping *mapping, const char *inside, const char *lease)
{
    return UPNP_AddPortMapping(mapping->control_url, mapping->service, mapping->port, mapping->port,
                               inside, "Kingsbreach", "UDP", NULL, lease);
}

static RouterState ask_gateway(Mapping *mapping, const char *inside)
{
    char dotted[40] = "";
    ENetAddress outside = address_to_enet(mapping->outside);
    UPNP_GetExternalIPAddress(mapping->control_url, mapping->service, dotted);
    if (enet_address_set_host_ip(&outside, dotted) != 0 ||
        address_is_private(address_from_enet(outside))) {
        return ROUTER_HIDDEN;
    }
    mapping->outside = address_from_enet(outside);
    int status = add_mapping(mapping, inside, LEASE_SECONDS);
    if (status == ONLY_PERMANENT_LEASES) {
        status = add_mapping(mapping, inside, "0");
    }
    return status == UPNPCOMMAND_SUCCESS ? ROUTER_OPEN : ROUTER_REFUSED;
}

static void map_port(void *data)
{
    Mapping *mapping = data;
    enet_initialize();
    struct UPNPDev *devices =
        upnpDiscover(DISCOVERY_MS, NULL, NULL, UPNP_LOCAL_PORT_ANY, 0, 2, &(int){0});
    struct UPNPUrls urls = {0};
    struct IGDdatas gateway = {0};
    char inside[64] = "";
#if MINIUPNPC_API_VERSION >= 18
    const int found = UPNP_GetValidIGD(devices, &urls, &gateway, inside, sizeof inside, NULL, 0);
#else
    const int found = UPNP_GetValidIGD(devices, &urls, &gateway, inside, sizeof inside);
#endif
    mapping->state = ROUTER_ABSENT;
    if (found > 0 && urls.controlURL != NULL && gateway.first.servicetype[0] != '\0') {
        text_copy(mapping->control_url, sizeof mapping->control_url, urls.controlURL);
        text_copy(mapping->service, sizeof mapping->service, gateway.first.servicetype);
        mapping->state = ask_gateway(mapping, inside);
    }
    FreeUPNPUrls(&urls);
    freeUPNPDevlist(devices);
    enet_deinitialize();
}

static void unmap_port(void *data)
{
    const Mapping *mapping = data;
    enet_initialize();
    UPNP_DeletePortMapping(mapping->control_url, mapping->service, mapping->port, "UDP", NULL);
    enet_deinitialize();
}

Router *router_open(int port)
{
    Router *router = NEW(Router, 1);
    router->mapping.outside.port = port;
    text_format(router->mapping.port, sizeof router->mapping.port, "%d", port);
    return router;
}

void router_close(Router *router)
{
    if (router == NULL) {
        return;
    }
    if (router->mapping.state == ROUTER_OPEN) {
        errand_release(errand_start(unmap_port, &router->mapping, sizeof router->mapping));
    }
    errand_release(router->errand);
    free(router);
}

void router_update(Router *router, double now)
{
    if (router->errand == NULL && now >= router->renew_at) {
        router->errand = errand_start(map_port, &router->mapping, sizeof router->mapping);
    }
    const Mapping *answer = router->errand != NULL ? errand_result(router->errand) : NULL;
    if (answer != NULL) {
        router->mapping = *answer;
        router->renew_at = now + RENEW_SECONDS;
        errand_release(router->errand);
        router->errand = NULL;
    }
}

RouterState router_state(const Router *router)
{
    return router->mapping.state;
}

Address router_address(const Router *router)
{
    return router->mapping.outside;
}

Error router_advice(RouterState state, int port)
{
    Error advice = {""};
    switch (state) {
    case ROUTER_ASKING:
        error_set(&advice, "Asking your router to open UDP port %d.", port);
        break;
    case ROUTER_OPEN:
        error_set(&advice, "Your router has opened UDP port %d. Send your friends the invite.",
                  port);
        break;
    case ROUTER_ABSENT:
    case ROUTER_REFUSED:
        error_set(&advice,
                  "Your router %s, so only players on your own network can join. Forward UDP port "
                  "%d to this computer, or " WAYS_ROUND,
                  state == ROUTER_ABSENT ? "does not answer UPnP" : "would not open the port",
                  port);
        break;
    case ROUTER_HIDDEN:
        error_set(&advice, "Your router cannot be reached from the internet: it is behind another, "
                           "often your provider's. To play over the internet, " WAYS_ROUND);
        break;
    }
    return advice;
}
