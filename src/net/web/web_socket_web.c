#include "base/memory.h"
#include "base/page.h"
#include "net/web/web_socket.h"

static void socket_open(WebSocket *socket, const char *url)
{
    (void)socket;
    page_socket_open(url);
}

static void socket_close(WebSocket *socket)
{
    (void)socket;
    page_socket_close();
}

static WebSocketState socket_poll(WebSocket *socket)
{
    (void)socket;
    return (WebSocketState)page_socket_state();
}

static void socket_send(WebSocket *socket, const uint8_t *bytes, size_t size)
{
    (void)socket;
    page_socket_send(bytes, size);
}

static size_t socket_receive(WebSocket *socket, uint8_t *bytes, size_t size)
{
    (void)socket;
    return page_socket_receive(bytes, size);
}

static void socket_destroy(WebSocket *socket)
{
    page_socket_close();
    free(socket);
}

WebSocket *web_socket_create(void)
{
    WebSocket *socket = NEW(WebSocket, 1);
    *socket = (WebSocket){socket_open, socket_close,   socket_poll,
                          socket_send, socket_receive, socket_destroy};
    return socket;
}
