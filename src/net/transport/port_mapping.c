#include "net/transport/port_mapping.h"

#include "base/async_job.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/wall_clock.h"
#include "net/transport/router.h"
#include "net/transport/sockets.h"

static const double FIRST_RETRY_SECONDS = 3, LAST_RETRY_SECONDS = 60;
static const double RENEWALS_PER_LEASE = 10; /* a router that restarts has forgotten the port */
static const double CLOSE_SECONDS = 2.5, NAP_SECONDS = 0.002;

static const RouterProtocol *const PROTOCOLS[] = {&UPNP, &NAT_PMP};

typedef enum { STEP_FIND, STEP_MAP, STEP_UNMAP } Step;

typedef struct {
    Step step;
    int protocol;
    Router router;
} Request;

/* A round tries each protocol in turn, until one opens the port. */
struct PortMapping {
    Request request; /* the one in hand, or the last */
    AsyncJob *job;
    MappingState verdict; /* of this round so far */
    MappingStatus status;
    double round_at, retry_seconds, open_until;
};

static void carry_out(void *data)
{
    Request *request = data;
    const RouterProtocol *protocol = PROTOCOLS[request->protocol];
    enet_initialize();
    if (request->step == STEP_FIND) {
        protocol->find(&request->router);
    } else if (request->step == STEP_MAP) {
        protocol->map(&request->router);
    } else {
        protocol->unmap(&request->router);
    }
    enet_deinitialize();
}

static void start(PortMapping *mapping, Step step)
{
    mapping->request.step = step;
    mapping->job = async_job_start(carry_out, &mapping->request, sizeof mapping->request);
}

static bool collect(PortMapping *mapping)
{
    const Request *answer = async_job_result(mapping->job);
    if (answer != NULL) {
        mapping->request = *answer;
        async_job_release(mapping->job);
        mapping->job = NULL;
    }
    return answer != NULL;
}

static void await_answer(PortMapping *mapping)
{
    const double until = wall_seconds() + CLOSE_SECONDS;
    while (!collect(mapping) && wall_seconds() < until) {
        wall_sleep(NAP_SECONDS);
    }
}

PortMapping *mapping_open(int port, PortKind kind)
{
    PortMapping *mapping = NEW(PortMapping, 1);
    mapping->request.router = (Router){.kind = kind, .port = port, .outside.port = port};
    mapping->retry_seconds = FIRST_RETRY_SECONDS;
    return mapping;
}

void mapping_close(PortMapping *mapping)
{
    if (mapping == NULL) {
        return;
    }
    if (mapping->job != NULL && mapping->request.step == STEP_MAP) {
        mapping->request.router.may_be_mapped = true; /* unless its answer says otherwise */
        await_answer(mapping);
    }
    async_job_release(mapping->job);
    if (mapping->request.router.may_be_mapped) {
        start(mapping, STEP_UNMAP);
        await_answer(mapping);
        async_job_release(mapping->job);
    }
    free(mapping);
}

static void end_round(PortMapping *mapping, double now)
{
    const Router *router = &mapping->request.router;
    /* Silence takes nothing from a lease that was granted. */
    if (mapping->verdict > MAPPING_FAULTY || now >= mapping->open_until) {
        mapping->status = (MappingStatus){mapping->verdict, router->outside,
                                          PROTOCOLS[mapping->request.protocol]->name};
        mapping->open_until = mapping->verdict == MAPPING_OPEN ? now + router->lease_seconds : 0;
    }
    if (mapping->verdict == MAPPING_OPEN) {
        mapping->round_at = now + real_max(router->lease_seconds / RENEWALS_PER_LEASE, 1);
        mapping->retry_seconds = FIRST_RETRY_SECONDS;
    } else {
        mapping->round_at = now + mapping->retry_seconds;
        mapping->retry_seconds = real_min(2 * mapping->retry_seconds, LAST_RETRY_SECONDS);
    }
}

void mapping_update(PortMapping *mapping, double now)
{
    Request *request = &mapping->request;
    const Router *router = &request->router;
    /* A protocol that may hold a mapping is kept to, so that there is only ever one to remove. */
    if (mapping->job == NULL && now >= mapping->round_at) {
        mapping->verdict = MAPPING_ABSENT;
        request->protocol = router->may_be_mapped ? request->protocol : 0;
        start(mapping, STEP_FIND);
    }
    if (mapping->job == NULL || !collect(mapping)) {
        return;
    }
    mapping->verdict = router->state > mapping->verdict ? router->state : mapping->verdict;
    if (router->state == MAPPING_ASKING) {
        start(mapping, STEP_MAP);
    } else if (!router->may_be_mapped && request->protocol + 1 < COUNT_OF(PROTOCOLS)) {
        request->protocol++;
        request->router.outside.port = router->port;
        start(mapping, STEP_FIND);
    } else {
        end_round(mapping, now);
    }
}

MappingStatus mapping_status(const PortMapping *mapping)
{
    return mapping->status;
}
