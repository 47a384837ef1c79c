#include "net/test_socket.h"

#include <libwebsockets.h>
#include <string.h>

#include "base/memory.h"
#include "net/web/web_line.h"

typedef struct {
    uint8_t *bytes; /* after LWS_PRE */
    size_t size;
} Message;

typedef struct {
    Message *items;
    int count, capacity, taken;
} Messages;

typedef struct {
    WebSocket socket;
    struct lws_context *context; /* one for each opening */
    struct lws *wsi;
    WebSocketState state;
    bool is_held_up, is_stirred;
    Messages in, out;
    uint8_t partial[WEB_MESSAGE_LIMIT];
    size_t partial_size;
    int received;
} TestSocket;

static void add(Messages *messages, const uint8_t *bytes, size_t size)
{
    const Message copy = {NEW(uint8_t, LWS_PRE + size), size};
    memcpy(copy.bytes + LWS_PRE, bytes, size);
    APPEND(messages->items, messages->count, messages->capacity) = copy;
}

static void clear(Messages *messages)
{
    for (int i = 0; i < messages->count; i++) {
        free(messages->items[i].bytes);
    }
    free(messages->items);
    *messages = (Messages){0};
}

static int on_call(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                   size_t size)
{
    TestSocket *own = lws_context_user(lws_get_context(wsi));
    if (reason == LWS_CALLBACK_CLIENT_ESTABLISHED) {
        own->state = SOCKET_OPEN;
    } else if (reason == LWS_CALLBACK_CLIENT_CONNECTION_ERROR ||
               reason == LWS_CALLBACK_CLIENT_CLOSED) {
        own->state = SOCKET_CLOSED;
    } else if (reason == LWS_CALLBACK_CLIENT_RECEIVE) {
        memcpy(own->partial + own->partial_size, in, size);
        own->partial_size += size;
        if (lws_is_final_fragment(wsi) && lws_remaining_packet_payload(wsi) == 0) {
            add(&own->in, own->partial, own->partial_size);
            own->partial_size = 0;
            own->received++;
        }
    } else if (reason == LWS_CALLBACK_CLIENT_WRITEABLE && own->out.taken < own->out.count) {
        const Message message = own->out.items[own->out.taken++];
        lws_write(wsi, message.bytes + LWS_PRE, message.size, LWS_WRITE_BINARY);
        lws_callback_on_writable(wsi);
    } else {
        return 0;
    }
    own->is_stirred = true;
    return 0;
}

static void serve(TestSocket *own)
{
    for (own->is_stirred = own->context != NULL && !own->is_held_up; own->is_stirred;) {
        own->is_stirred = false;
        lws_service(own->context, -1);
    }
}

static void socket_open(WebSocket *socket, const char *url)
{
    static const struct lws_protocols PROTOCOLS[] = {{.name = "test", .callback = on_call}, {0}};
    TestSocket *own = (TestSocket *)socket;
    lws_set_log_level(0, NULL);
    own->state = SOCKET_OPENING;
    own->context = lws_create_context(
        &(struct lws_context_creation_info){.port = CONTEXT_PORT_NO_LISTEN,
                                            .protocols = PROTOCOLS,
                                            .user = own,
                                            .options = LWS_SERVER_OPTION_DISABLE_IPV6,
                                            .fd_limit_per_thread = 8});
    own->wsi = lws_client_connect_via_info(
        &(struct lws_client_connect_info){.context = own->context,
                                          .address = "127.0.0.1",
                                          .host = "localhost",
                                          .port = (int)strtol(strrchr(url, ':') + 1, NULL, 10),
                                          .path = strrchr(url, '/')});
}

static void socket_close(WebSocket *socket)
{
    TestSocket *own = (TestSocket *)socket;
    serve(own);
    if (own->context != NULL) {
        lws_context_destroy(own->context);
    }
    own->context = NULL;
    own->state = SOCKET_CLOSED;
    own->partial_size = 0;
    clear(&own->in);
    clear(&own->out);
}

static WebSocketState socket_poll(WebSocket *socket)
{
    TestSocket *own = (TestSocket *)socket;
    serve(own);
    return own->in.taken < own->in.count ? SOCKET_OPEN : own->state;
}

static void socket_send(WebSocket *socket, const uint8_t *bytes, size_t size)
{
    TestSocket *own = (TestSocket *)socket;
    if (own->state == SOCKET_OPEN) {
        add(&own->out, bytes, size);
        lws_callback_on_writable(own->wsi);
        serve(own);
    }
}

static size_t socket_receive(WebSocket *socket, uint8_t *bytes, size_t size)
{
    Messages *in = &((TestSocket *)socket)->in;
    const Message message = in->taken < in->count ? in->items[in->taken++] : (Message){0};
    if (message.size > 0) {
        memcpy(bytes, message.bytes + LWS_PRE, message.size);
    }
    return message.size;
}

static void socket_destroy(WebSocket *socket)
{
    socket_close(socket);
    free(socket);
}

WebSocket *test_socket_create(void)
{
    TestSocket *own = NEW(TestSocket, 1);
    own->socket = (WebSocket){socket_open, socket_close,   socket_poll,
                              socket_send, socket_receive, socket_destroy};
    own->state = SOCKET_CLOSED;
    return &own->socket;
}

void test_socket_hold_up(WebSocket *socket, bool is_held_up)
{
    ((TestSocket *)socket)->is_held_up = is_held_up;
}

int test_socket_received(const WebSocket *socket)
{
    return ((const TestSocket *)socket)->received;
}
