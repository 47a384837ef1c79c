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
    UpnpState state;
    Address outside;
    char port[sizeof "65535"];
    char control_url[512], service[MINIUPNPC_URL_MAXSIZE];
} Mapping;

struct Upnp {
    Mapping mapping;
    AsyncJob *job;
    double renew_at;
};

static int add_mapping(const Mapping *mapping, const char *inside, const char *lease)
{
    return UPNP_AddPortMapping(mapping->control_url, mapping->service, mapping->port, mapping->port,
                               inside, "Kingsbreach", "UDP", NULL, lease);
}

static UpnpState ask_gateway(Mapping *mapping, const char *inside)
{
    char dotted[40] = "";
    ENetAddress outside = address_to_enet(mapping->outside);
    UPNP_GetExternalIPAddress(mapping->control_url, mapping->service, dotted);
    if (enet_address_set_host_ip(&outside, dotted) != 0 ||
        address_is_private(address_from_enet(outside))) {
        return UPNP_HIDDEN;
    }
    mapping->outside = address_from_enet(outside);
    int status = add_mapping(mapping, inside, LEASE_SECONDS);
    if (status == ONLY_PERMANENT_LEASES) {
        status = add_mapping(mapping, inside, "0");
    }
    return status == UPNPCOMMAND_SUCCESS ? UPNP_OPEN : UPNP_REFUSED;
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
    mapping->state = UPNP_ABSENT;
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

Upnp *upnp_open(int port)
{
    Upnp *upnp = NEW(Upnp, 1);
    upnp->mapping.outside.port = port;
    text_format(upnp->mapping.port, sizeof upnp->mapping.port, "%d", port);
    return upnp;
}

void upnp_close(Upnp *upnp)
{
    if (upnp == NULL) {
        return;
    }
    if (upnp->mapping.state == UPNP_OPEN) {
        async_job_release(async_job_start(unmap_port, &upnp->mapping, sizeof upnp->mapping));
    }
    async_job_release(upnp->job);
    free(upnp);
}

void upnp_update(Upnp *upnp, double now)
{
    if (upnp->job == NULL && now >= upnp->renew_at) {
        upnp->job = async_job_start(map_port, &upnp->mapping, sizeof upnp->mapping);
    }
    const Mapping *answer = upnp->job != NULL ? async_job_result(upnp->job) : NULL;
    if (answer != NULL) {
        upnp->mapping = *answer;
        upnp->renew_at = now + RENEW_SECONDS;
        async_job_release(upnp->job);
        upnp->job = NULL;
    }
}

UpnpState upnp_state(const Upnp *upnp)
{
    return upnp->mapping.state;
}

Address upnp_address(const Upnp *upnp)
{
    return upnp->mapping.outside;
}

Error upnp_advice(UpnpState state, int port)
{
    Error advice = {""};
    switch (state) {
    case UPNP_ASKING:
        error_set(&advice, "Asking your router to open UDP port %d.", port);
        break;
    case UPNP_OPEN:
        error_set(&advice, "Your router has opened UDP port %d. Send your friends the invite.",
                  port);
        break;
    case UPNP_ABSENT:
    case UPNP_REFUSED:
        error_set(&advice,
                  "Your router %s, so only players on your own network can join. Forward UDP port "
                  "%d to this computer, or " WAYS_ROUND,
                  state == UPNP_ABSENT ? "does not answer UPnP" : "would not open the port", port);
        break;
    case UPNP_HIDDEN:
        error_set(&advice, "Your router cannot be reached from the internet: it is behind another, "
                           "often your provider's. To play over the internet, " WAYS_ROUND);
        break;
    }
    return advice;
}
