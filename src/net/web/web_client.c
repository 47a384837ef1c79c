#include "net/web/web_client.h"

#include "base/memory.h"
#include "net/web/web_line.h"

typedef enum { FREE, OPENING, OPEN, CLOSED } ConnState;

typedef struct {
    Transport transport;
    WebSocket *socket;
    PageUrl url;
    ConnState state; /* as the owner has heard it */
    WebLine line;
    double now;
    uint8_t received[WEB_MESSAGE_LIMIT + 1]; /* with room to tell that one is too long */
} WebClient;

static int client_connect(Transport *transport, Address address)
{
    WebClient *client = (WebClient *)transport;
    if (client->state != FREE || !address_same(address, WEB_SERVER_ADDRESS)) {
        return NO_CONN;
    }
    client->state = OPENING;
    client->socket->open(client->socket, client->url.text);
    return 0;
}

static void write_message(WebClient *client, const Packet *packet)
{
    uint8_t bytes[WEB_MESSAGE_LIMIT];
    const size_t size =
        client->state == OPEN ? web_line_write(&client->line, packet, client->now, bytes) : 0;
    if (size > 0) {
        client->socket->send(client->socket, bytes, size);
    }
}

static void client_send(Transport *transport, int conn, Packet packet)
{
    (void)conn;
    write_message((WebClient *)transport, &packet);
}

static void client_disconnect(Transport *transport, int conn)
{
    WebClient *client = (WebClient *)transport;
    (void)conn;
    client->state = FREE;
    client->socket->close(client->socket);
}

static void client_exchange(Transport *transport, double now)
{
    WebClient *client = (WebClient *)transport;
    client->now = now;
    write_message(client, NULL);
}

static WebMessageKind read_packet(WebClient *client, Packet *packet)
{
    WebMessageKind kind = WEB_NO_PACKET;
    for (size_t size = 1; size > 0 && kind == WEB_NO_PACKET;) {
        size = client->socket->receive(client->socket, client->received, sizeof client->received);
        if (size > 0) {
            kind = web_line_read(&client->line, client->received, size, client->now, packet);
        }
    }
    return kind;
}

static bool client_next(Transport *transport, ConnEvent *event)
{
    WebClient *client = (WebClient *)transport;
    const WebSocketState state = client->socket->poll(client->socket);
    if (client->state == FREE || client->state == CLOSED || state == SOCKET_OPENING) {
        return false;
    }
    *event = (ConnEvent){.kind = CONN_OPENED, .address = WEB_SERVER_ADDRESS};
    if (client->state == OPENING && state == SOCKET_OPEN) {
        client->state = OPEN;
        client->line = web_line_start(client->now);
        return true;
    }
    const WebMessageKind kind =
        state == SOCKET_OPEN ? read_packet(client, &event->packet) : WEB_GARBAGE;
    if (kind == WEB_GARBAGE || web_line_is_dead(&client->line, client->now)) {
        client->state = CLOSED;
        event->kind = CONN_CLOSED;
        return true;
    }
    event->kind = CONN_PACKET;
    return kind == WEB_PACKET;
}

static void client_destroy(Transport *transport)
{
    WebClient *client = (WebClient *)transport;
    client->socket->destroy(client->socket);
    free(client);
}

Transport *web_client_create(WebSocket *socket, const PageUrl *page)
{
    WebClient *client = NEW(WebClient, 1);
    client->transport = (Transport){client_connect,  client_send, client_disconnect,
                                    client_exchange, client_next, client_destroy};
    client->socket = socket;
    client->url = page_url_socket(page);
    return &client->transport;
}
