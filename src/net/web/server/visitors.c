#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "net/codec/join_code.h"
#include "net/web/server/server_internal.h"

static const double PATIENCE_SECONDS = 5;        /* for a request, a first packet or a farewell */
static const double FETCH_PATIENCE_SECONDS = 20; /* for a download to take its next piece */
static const Quota QUOTA = {
    .requests = {.per_second = 20, .capacity = 400},
    .bytes = {.per_second = 2e6, .capacity = 8e6},
};
enum { ACCEPTS = 16 }; /* in one exchange: few enough that each is heard before it can be ousted */

void visitors_start(WebServer *server)
{
    server->visitor_count = server->def.conns + server->def.visitors;
    server->visitors = NEW(Visitor, server->visitor_count);
    for (int i = 0; i < QUOTA_COUNT; i++) {
        server->quotas[i] = QUOTA;
    }
    secret_bytes(&server->quota_key, sizeof server->quota_key);
}

Quota *visitor_quota(WebServer *server, const Visitor *visitor)
{
    _Static_assert(QUOTA_COUNT == 1 << 8, "the product's top byte picks one");
    return &server->quotas[visitor->ip * (server->quota_key | 1) >> 24];
}

void visitor_forget(WebServer *server, Visitor *visitor)
{
    lws_set_opaque_user_data(visitor->wsi, NULL);
    player_end(server, visitor);
    *visitor = (Visitor){0};
}

void visitor_hang_up(WebServer *server, Visitor *visitor)
{
    struct lws *wsi = visitor->wsi;
    visitor_forget(server, visitor);
    /* Or the library would keep the socket until the far end has closed it too. */
    enet_socket_shutdown(lws_get_socket_fd(wsi), ENET_SOCKET_SHUTDOWN_READ_WRITE);
    lws_set_timeout(wsi, PENDING_TIMEOUT_KILLED_BY_PARENT, LWS_TO_KILL_SYNC);
}

/* With no place free, the address that holds the most gives up its idlest. So a crowd of idle
 * connections only ever turns out its own, and never a player. */
static Visitor *make_room(WebServer *server)
{
    Visitor *const end = server->visitors + server->visitor_count;
    int held[QUOTA_COUNT] = {0};
    for (Visitor *visitor = server->visitors; visitor < end; visitor++) {
        if (visitor->stage == VISITOR_NONE) {
            return visitor;
        }
        held[visitor_quota(server, visitor) - server->quotas] += visitor->stage != VISITOR_PLAYING;
    }
    Visitor *idlest = NULL;
    int most = 0;
    for (Visitor *visitor = server->visitors; visitor < end; visitor++) {
        const int count = held[visitor_quota(server, visitor) - server->quotas];
        if (visitor->stage != VISITOR_PLAYING &&
            (idlest == NULL || count > most ||
             (count == most && visitor->active_at < idlest->active_at))) {
            idlest = visitor;
            most = count;
        }
    }
    assert(idlest != NULL); /* There are more places than players. */
    visitor_hang_up(server, idlest);
    return idlest;
}

void visitors_accept(WebServer *server)
{
    for (int i = 0; i < ACCEPTS; i++) {
        ENetAddress address;
        const ENetSocket socket = enet_socket_accept(server->listener, &address);
        if (socket == ENET_SOCKET_NULL) {
            return;
        }
        enet_socket_set_option(socket, ENET_SOCKOPT_NODELAY, 1);
        Visitor *visitor = make_room(server);
        struct lws *wsi = lws_adopt_socket_vhost(server->vhost, socket); /* or closes it */
        if (wsi != NULL) {
            *visitor = (Visitor){VISITOR_CALLING, wsi, address_from_enet(address).ip,
                                 .active_at = server->now};
            lws_set_opaque_user_data(wsi, visitor);
        }
    }
}

/* The proxy adds the last entry, and the caller may have made up any before it. An IPv6 address
 * counts by its first three groups, which are one home's at the least. */
static uint32_t forwarded_ip(const Visitor *visitor)
{
    char list[HOST_NAME_SIZE] = "";
    if (lws_hdr_copy(visitor->wsi, list, sizeof list, WSI_TOKEN_X_FORWARDED_FOR) <= 0) {
        return visitor->ip;
    }
    const char *last = list + strlen(list);
    while (last > list && last[-1] != ',' && last[-1] != ' ') {
        last--;
    }
    Endpoint caller = {0};
    text_copy(caller.host, sizeof caller.host, last);
    Address address;
    if (endpoint_address(&caller, &address)) {
        return address.ip;
    }
    uint32_t mixed = 0;
    for (int colons = 0; *last != '\0' && colons < 3; last++) {
        colons += *last == ':';
        mixed = mixed * 31 + (uint8_t)*last;
    }
    return mixed;
}

bool visitor_on_request(WebServer *server, Visitor *visitor)
{
    if (server->def.is_behind_proxy) {
        visitor->ip = forwarded_ip(visitor);
    }
    visitor->active_at = server->now;
    return visitor->stage == VISITOR_CALLING &&
           bucket_allows(&visitor_quota(server, visitor)->requests, 1, server->now);
}

static bool has_outstayed(const Visitor *visitor, double now)
{
    switch (visitor->stage) {
    case VISITOR_NONE:
        return false;
    case VISITOR_PLAYING:
        return web_line_is_dead(&visitor->line, now);
    case VISITOR_FETCHING:
        return now > visitor->active_at + FETCH_PATIENCE_SECONDS;
    default:
        return now > visitor->active_at + PATIENCE_SECONDS;
    }
}

void visitors_sweep(WebServer *server)
{
    for (int i = 0; i < server->visitor_count; i++) {
        if (has_outstayed(&server->visitors[i], server->now)) {
            visitor_hang_up(server, &server->visitors[i]);
        }
    }
}
