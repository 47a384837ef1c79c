#include "net/livesplit.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "net/transport/dns.h"
#include "net/transport/sockets.h"
#include "sim/actor.h"

#define RETRY_SECONDS 2.0

typedef enum { STAGE_RESTING, STAGE_LOOKING_UP, STAGE_CALLING, STAGE_CONNECTED } Stage;

struct LiveSplit {
    Endpoint server;
    Stage stage;
    double retry_at;
    DnsLookup lookup;
    ENetSocket socket;
    bool timing; /* the server was told of this run's start, so its splits are in step */
    char queue[4096];
};

LiveSplit *livesplit_create(const Endpoint *server)
{
    enet_initialize();
    LiveSplit *link = NEW(LiveSplit, 1);
    link->server = *server;
    link->socket = ENET_SOCKET_NULL;
    link->lookup = dns_start(server);
    link->stage = STAGE_LOOKING_UP;
    return link;
}

static void disconnect(LiveSplit *link)
{
    dns_end(&link->lookup);
    enet_socket_destroy(link->socket);
    *link = (LiveSplit){link->server, STAGE_RESTING, link->retry_at, .socket = ENET_SOCKET_NULL};
}

static bool call(LiveSplit *link)
{
    Address address;
    const DnsState state = dns_poll(&link->lookup, &address);
    if (state != DNS_FOUND) {
        return state == DNS_BUSY;
    }
    const ENetAddress server = address_to_enet(address);
    link->stage = STAGE_CALLING;
    link->socket = enet_socket_create(ENET_SOCKET_TYPE_STREAM);
    return link->socket != ENET_SOCKET_NULL &&
           enet_socket_set_option(link->socket, ENET_SOCKOPT_NONBLOCK, 1) == 0 &&
           enet_socket_set_option(link->socket, ENET_SOCKOPT_NODELAY, 1) == 0 &&
           enet_socket_connect(link->socket, &server) == 0;
}

static bool talk(LiveSplit *link)
{
    enet_uint32 ready = ENET_SOCKET_WAIT_SEND | ENET_SOCKET_WAIT_RECEIVE;
    int fault = 0;
    if (enet_socket_wait(link->socket, &ready, 0) != 0 ||
        enet_socket_get_option(link->socket, ENET_SOCKOPT_ERROR, &fault) != 0 || fault != 0) {
        return false;
    }
    /* None of our commands has an answer, so this is how a closed connection shows. */
    char ignored[256];
    if ((ready & ENET_SOCKET_WAIT_RECEIVE) != 0 &&
        enet_socket_receive(link->socket, NULL,
                            &(ENetBuffer){.data = ignored, .dataLength = sizeof ignored}, 1) <= 0) {
        return false;
    }
    if ((ready & ENET_SOCKET_WAIT_SEND) == 0) {
        return true;
    }
    link->stage = STAGE_CONNECTED;
    const size_t size = strlen(link->queue);
    const ENetBuffer buffer = {.data = link->queue, .dataLength = size};
    const int sent = size > 0 ? enet_socket_send(link->socket, NULL, &buffer, 1) : 0;
    if (sent > 0) {
        memmove(link->queue, link->queue + sent, size - (size_t)sent + 1);
    }
    return sent >= 0;
}

void livesplit_destroy(LiveSplit *link)
{
    if (link == NULL) {
        return;
    }
    if (link->stage == STAGE_CONNECTED) {
        talk(link);
    }
    disconnect(link);
    free(link);
    enet_deinitialize();
}

void livesplit_update(LiveSplit *link, double now)
{
    if (link->stage == STAGE_RESTING && now >= link->retry_at) {
        link->lookup = dns_start(&link->server);
        link->stage = STAGE_LOOKING_UP;
    }
    if ((link->stage == STAGE_LOOKING_UP && !call(link)) ||
        (link->stage >= STAGE_CALLING && !talk(link))) {
        link->retry_at = now + RETRY_SECONDS;
        disconnect(link);
    }
}

bool livesplit_is_connected(const LiveSplit *link)
{
    return link->stage == STAGE_CONNECTED;
}

static void say(LiveSplit *link, const char *line)
{
    if (link != NULL && link->timing &&
        !(text_append(link->queue, sizeof link->queue, line) &&
          text_append(link->queue, sizeof link->queue, "\r\n"))) {
        disconnect(link);
    }
}

/* Game time is cleared by a start, and runs on by the wall clock unless it is paused. */
void livesplit_start(LiveSplit *link)
{
    if (link != NULL) {
        link->timing = link->stage != STAGE_RESTING;
    }
    say(link, "reset");
    say(link, "starttimer");
    say(link, "pausegametime");
    livesplit_set_time(link, 0);
}

void livesplit_set_time(LiveSplit *link, int ticks)
{
    const int fraction = ticks % TICKS_PER_SECOND * 10000000 / TICKS_PER_SECOND;
    say(link, phrase("setgametime %d.%07d", ticks / TICKS_PER_SECOND, fraction).text);
}

void livesplit_split(LiveSplit *link, int ticks)
{
    livesplit_set_time(link, ticks);
    say(link, "split");
}

void livesplit_unsplit(LiveSplit *link)
{
    say(link, "unsplit");
}

void livesplit_reset(LiveSplit *link)
{
    say(link, "reset");
}
