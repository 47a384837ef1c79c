#include <assert.h>

#include "base/memory.h"
#include "base/text.h"
#include "net/web/server/server_internal.h"

enum {
    LISTEN_BACKLOG = 512,
    HEADER_LIMIT = 8 << 10, /* bytes of a request; a name's cookies come too */
    SPARE_SOCKETS = 64,     /* the library's own, and those that it is closing */
    ROUNDS = 8,             /* of an exchange; each reads from and writes to every socket once */
};

static bool handle(WebServer *server, Visitor *visitor, enum lws_callback_reasons reason, void *in,
                   size_t size)
{
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return visitor_on_request(server, visitor) && download_on_request(server, visitor, in);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return download_on_writable(server, visitor);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE: /* The library would go on to HTTP/2 as well. */
        return text_same(in, "websocket");
    case LWS_CALLBACK_FILTER_PROTOCOL_CONNECTION:
        return visitor_on_request(server, visitor) && player_on_upgrade(server, visitor);
    case LWS_CALLBACK_RECEIVE:
        return player_on_bytes(server, visitor, in, size);
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return player_on_writable(visitor);
    case LWS_CALLBACK_HTTP_BODY:
        return false;
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_WSI_DESTROY:
        visitor_forget(server, visitor);
        return true;
    default:
        return true;
    }
}

static int on_call(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                   size_t size)
{
    Visitor *visitor = wsi != NULL ? lws_get_opaque_user_data(wsi) : NULL;
    (void)user;
    if (visitor == NULL) {
        return 0;
    }
    WebServer *server = lws_context_user(lws_get_context(wsi));
    server->is_stirred = true;
    return handle(server, visitor, reason, in, size) ? 0 : -1;
}

static int server_connect(Transport *transport, Address address)
{
    (void)transport;
    (void)address;
    return NO_CONN;
}

static void serve(WebServer *server)
{
    server->is_stirred = true;
    for (int round = 0; round < ROUNDS && server->is_stirred; round++) {
        server->is_stirred = false;
        lws_service(server->context, -1); /* which does not wait */
    }
}

static void server_exchange(Transport *transport, double now)
{
    WebServer *server = (WebServer *)transport;
    server->now = now;
    visitors_accept(server);
    for (int i = 0; i < server->visitor_count; i++) {
        download_update(server, &server->visitors[i]);
        player_update(server, &server->visitors[i]);
    }
    serve(server);
    visitors_sweep(server);
}

static void server_destroy(Transport *transport)
{
    WebServer *server = (WebServer *)transport;
    enet_socket_destroy(server->listener);
    if (server->context != NULL) {
        serve(server);
        lws_context_destroy(server->context);
    }
    for (int i = 0; i < server->visitor_count; i++) {
        player_end(server, &server->visitors[i]);
    }
    while (players_next(transport, &(ConnEvent){0})) {
    }
    enet_deinitialize();
    site_destroy(server->site);
    free(server->visitors);
    free(server->conns);
    free(server);
}

static bool start_listening(WebServer *server, Error *err)
{
    WebServerDef *def = &server->def;
    ENetAddress address =
        address_to_enet((Address){def->is_behind_proxy ? IP_LOOPBACK : IP_ANY, def->port});
    server->listener = enet_socket_create(ENET_SOCKET_TYPE_STREAM);
#ifndef _WIN32 /* There it would share the port with another program, and is not needed. */
    enet_socket_set_option(server->listener, ENET_SOCKOPT_REUSEADDR, 1);
#endif
    if (enet_socket_bind(server->listener, &address) != 0 ||
        enet_socket_listen(server->listener, LISTEN_BACKLOG) != 0) {
        return error_set(err,
                         "TCP port %d is in use by another program, or reserved for the system. "
                         "Choose another port.",
                         def->port);
    }
    enet_socket_set_option(server->listener, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_get_address(server->listener, &address);
    def->port = address.port;
    return true;
}

/* It is handed each socket, so that who gets in is decided here. */
static bool start_library(WebServer *server, Error *err)
{
    static const struct lws_protocols PROTOCOLS[] = {
        {.name = "kingsbreach", .callback = on_call, .rx_buffer_size = CHUNK_BYTES}, {0}};
    const struct lws_context_creation_info info = {
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_DISABLE_IPV6,
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = PROTOCOLS,
        .user = server,
        .fd_limit_per_thread = (unsigned)server->visitor_count + SPARE_SOCKETS,
        .pt_serv_buf_size = CHUNK_BYTES,
        .max_http_header_data = HEADER_LIMIT,
    };
    lws_set_log_level(0, NULL); /* It would log addresses. */
    server->context = lws_create_context(&info);
    server->vhost = server->context != NULL ? lws_create_vhost(server->context, &info) : NULL;
    return server->vhost != NULL || error_set(err, "The server for browsers cannot start.");
}

Transport *web_server_create(const WebServerDef *def, Error *err)
{
    assert(def->visitors > 0);
    Site *site = site_load(def->folder, err);
    if (site == NULL) {
        return NULL;
    }
    enet_initialize();
    WebServer *server = NEW(WebServer, 1);
    server->transport = (Transport){server_connect,  players_send, players_disconnect,
                                    server_exchange, players_next, server_destroy};
    server->def = *def;
    server->site = site;
    server->conns = NEW(PlayerConn, def->conns);
    visitors_start(server);
    if (!start_listening(server, err) || !start_library(server, err)) {
        server_destroy(&server->transport);
        return NULL;
    }
    return &server->transport;
}

int web_server_port(const Transport *transport)
{
    return ((const WebServer *)transport)->def.port;
}

bool web_server_is_busy(const Transport *transport)
{
    const WebServer *server = (const WebServer *)transport;
    for (int i = 0; i < server->visitor_count; i++) {
        if (server->visitors[i].stage > VISITOR_CALLING) {
            return true;
        }
    }
    return false;
}
