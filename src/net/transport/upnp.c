#include <stddef.h> /* which the headers of miniupnpc 2.3 need, and leave out */

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include "base/text.h"
#include "net/transport/router.h"
#include "net/transport/sockets.h"

enum { DISCOVERY_MS = 1200, PORT_TRIES = 8, PORT_STRIDE = 101, FIRST_FREE_PORT = 1024 };
enum { PORT_IS_TAKEN = 718, ONLY_PERMANENT_LEASES = 725 };

static const char *const PORT_KINDS[] = {[PORT_UDP] = "UDP", [PORT_TCP] = "TCP"};

static void ask_address(Router *router)
{
    char dotted[40] = "";
    ENetAddress outside = {0};
    if (UPNP_GetExternalIPAddress(router->control_url, router->service, dotted) !=
            UPNPCOMMAND_SUCCESS ||
        /* Some keep a private address to themselves, and answer with none. */
        (dotted[0] != '\0' && enet_address_set_host_ip(&outside, dotted) != 0)) {
        router->state = MAPPING_FAULTY;
    } else {
        router_note_address(router, address_from_enet(outside).ip);
    }
}

static void find(Router *router)
{
    /* Each kind that goes unanswered costs the whole wait. */
    static const char *const KINDS[] = {"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                        "upnp:rootdevice", NULL};
    struct UPNPDev *devices = upnpDiscoverDevices(KINDS, DISCOVERY_MS, NULL, NULL,
                                                  UPNP_LOCAL_PORT_ANY, 0, 2, &(int){0}, 0);
    struct UPNPUrls urls = {0};
    struct IGDdatas gateway = {0};
#if MINIUPNPC_API_VERSION >= 18
    const int found =
        UPNP_GetValidIGD(devices, &urls, &gateway, router->inside, sizeof router->inside, NULL, 0);
#else
    const int found =
        UPNP_GetValidIGD(devices, &urls, &gateway, router->inside, sizeof router->inside);
#endif
    router->state = MAPPING_ABSENT;
    if (found > 0 && urls.controlURL != NULL && gateway.first.servicetype[0] != '\0') {
        text_copy(router->control_url, sizeof router->control_url, urls.controlURL);
        text_copy(router->service, sizeof router->service, gateway.first.servicetype);
        ask_address(router);
    }
    FreeUPNPUrls(&urls);
    freeUPNPDevlist(devices);
}

static int add_mapping(const Router *router, int lease_seconds)
{
    return UPNP_AddPortMapping(router->control_url, router->service,
                               phrase("%d", router->outside.port).text,
                               phrase("%d", router->port).text, router->inside, "Kingsbreach",
                               PORT_KINDS[router->kind], NULL, phrase("%d", lease_seconds).text);
}

static void map(Router *router)
{
    int status = PORT_IS_TAKEN;
    for (int tries = 0; tries < PORT_TRIES && status == PORT_IS_TAKEN; tries++) {
        if (tries > 0) {
            const int next = router->outside.port + PORT_STRIDE;
            router->outside.port = next <= PORT_MAX ? next : FIRST_FREE_PORT;
            router->may_be_mapped = false; /* The last is another machine's. */
        }
        status = add_mapping(router, ROUTER_LEASE_SECONDS);
        if (status == ONLY_PERMANENT_LEASES) {
            status = add_mapping(router, 0);
        }
    }
    /* The router's own refusals are positive, and failures to talk to it negative. */
    router->state = status == UPNPCOMMAND_SUCCESS ? MAPPING_OPEN
                    : status > 0                  ? MAPPING_REFUSED
                                                  : MAPPING_FAULTY;
    router->may_be_mapped |= status <= 0;
    router->lease_seconds = ROUTER_LEASE_SECONDS;
}

static void unmap(const Router *router)
{
    UPNP_DeletePortMapping(router->control_url, router->service,
                           phrase("%d", router->outside.port).text, PORT_KINDS[router->kind], NULL);
}

const RouterProtocol UPNP = {"UPnP", find, map, unmap};
