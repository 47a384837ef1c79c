#include <string.h>

#include "base/memory.h"
#include "net/transport/page_url.h"
#include "net/transport/udp.h"
#include "net/web/server/server_internal.h"

/* Above what a link or a relay allows, so that those can be gentler about it. */
static const TokenBucket ALLOWANCE = {.per_second = 1e6, .capacity = 2e6};
enum { FRAME_COST = 400 }; /* counted on top of its bytes, so that tiny ones are capped too */

static Parcel *queue_add(ParcelQueue *queue, const uint8_t *bytes, size_t size)
{
    Parcel *parcel = memory_zeroed(1, sizeof(Parcel) + LWS_PRE + size);
    parcel->size = size;
    if (size > 0) {
        memcpy(parcel->bytes + LWS_PRE, bytes, size);
    }
    *(queue->first != NULL ? &queue->last->next : &queue->first) = parcel;
    queue->last = parcel;
    queue->bytes += sizeof(Parcel) + size;
    return parcel;
}

/* For the caller to free; NULL if there is none. */
static Parcel *queue_take(ParcelQueue *queue)
{
    Parcel *parcel = queue->first;
    if (parcel != NULL) {
        queue->first = parcel->next;
        queue->bytes -= sizeof(Parcel) + parcel->size;
    }
    return parcel;
}

static void add_event(WebServer *server, const Visitor *visitor, ConnEventKind kind, Packet packet)
{
    Parcel *parcel = queue_add(&server->inbox, packet.bytes, packet.size);
    packet.bytes = parcel->bytes + LWS_PRE;
    parcel->event = (ConnEvent){kind, visitor->conn, {visitor->ip, BROWSER_PORT}, packet};
}

bool player_on_upgrade(WebServer *server, Visitor *visitor)
{
    char path[sizeof "/" PAGE_SOCKET_NAME + 1] = "";
    lws_hdr_copy(visitor->wsi, path, sizeof path, WSI_TOKEN_GET_URI);
    visitor->stage = VISITOR_UPGRADED;
    visitor->line = web_line_start(server->now);
    visitor->allowance = ALLOWANCE;
    return strcmp(path, "/" PAGE_SOCKET_NAME) == 0;
}

/* A number is given only for a first packet, so that idle WebSockets cannot use them up. */
static bool admit(WebServer *server, Visitor *visitor)
{
    int vacant = NO_CONN;
    int neighbours = 0;
    for (int conn = server->def.conns - 1; conn >= 0; conn--) {
        const PlayerConn *other = &server->conns[conn];
        vacant = other->taken ? vacant : conn;
        neighbours += other->visitor != NULL && other->visitor->ip == visitor->ip;
    }
    if (vacant == NO_CONN || neighbours >= server->def.conns_per_ip) {
        return false;
    }
    server->conns[vacant] = (PlayerConn){true, visitor};
    visitor->conn = vacant;
    visitor->stage = VISITOR_PLAYING;
    add_event(server, visitor, CONN_OPENED, (Packet){0});
    return true;
}

static bool read_message(WebServer *server, Visitor *visitor, const uint8_t *bytes, size_t size)
{
    Packet packet;
    const WebMessageKind kind = web_line_read(&visitor->line, bytes, size, server->now, &packet);
    if (kind != WEB_PACKET) {
        return kind != WEB_GARBAGE;
    }
    if (visitor->stage == VISITOR_UPGRADED && !admit(server, visitor)) {
        return false;
    }
    if (visitor->stage == VISITOR_PLAYING) {
        add_event(server, visitor, CONN_PACKET, packet);
    }
    return true;
}

bool player_on_bytes(WebServer *server, Visitor *visitor, const uint8_t *bytes, size_t size)
{
    const size_t room = WEB_MESSAGE_LIMIT - visitor->message_size;
    const size_t to_come = lws_remaining_packet_payload(visitor->wsi);
    if (size > room || to_come > room - size || !lws_frame_is_binary(visitor->wsi) ||
        !bucket_allows(&visitor->allowance, (double)size + FRAME_COST, server->now)) {
        return false;
    }
    if (visitor->message == NULL) {
        visitor->message = NEW(uint8_t, WEB_MESSAGE_LIMIT);
    }
    if (size > 0) {
        memcpy(visitor->message + visitor->message_size, bytes, size);
    }
    const size_t whole = visitor->message_size + size;
    const bool is_whole = to_come == 0 && lws_is_final_fragment(visitor->wsi);
    visitor->message_size = is_whole ? 0 : whole;
    return !is_whole || read_message(server, visitor, visitor->message, whole);
}

bool player_on_writable(Visitor *visitor)
{
    if (visitor->outbox.first == NULL) {
        return visitor->stage != VISITOR_LEAVING;
    }
    do {
        Parcel *parcel = queue_take(&visitor->outbox);
        const int written =
            lws_write(visitor->wsi, parcel->bytes + LWS_PRE, parcel->size, LWS_WRITE_BINARY);
        free(parcel);
        if (written < 0) {
            return false;
        }
    } while (visitor->outbox.first != NULL && !lws_send_pipe_choked(visitor->wsi));
    if (visitor->outbox.first != NULL || visitor->stage == VISITOR_LEAVING) {
        lws_callback_on_writable(visitor->wsi);
    }
    return true;
}

static void write_message(WebServer *server, Visitor *visitor, const Packet *packet)
{
    if (visitor->outbox.bytes > UDP_BACKLOG_LIMIT) {
        if (packet != NULL && packet->channel == CHANNEL_RELIABLE) {
            visitor_hang_up(server, visitor);
        }
        return;
    }
    uint8_t bytes[WEB_MESSAGE_LIMIT];
    const size_t size = web_line_write(&visitor->line, packet, server->now, bytes);
    if (size > 0) {
        queue_add(&visitor->outbox, bytes, size);
        lws_callback_on_writable(visitor->wsi);
    }
}

void player_update(WebServer *server, Visitor *visitor)
{
    if (visitor->stage == VISITOR_PLAYING) {
        write_message(server, visitor, NULL);
    }
}

void player_end(WebServer *server, Visitor *visitor)
{
    if (visitor->stage == VISITOR_PLAYING) {
        server->conns[visitor->conn].visitor = NULL;
        add_event(server, visitor, CONN_CLOSED, (Packet){0});
    }
    while (visitor->outbox.first != NULL) {
        free(queue_take(&visitor->outbox));
    }
    free(visitor->message);
}

void players_send(Transport *transport, int conn, Packet packet)
{
    WebServer *server = (WebServer *)transport;
    if (server->conns[conn].visitor != NULL) {
        write_message(server, server->conns[conn].visitor, &packet);
    }
}

void players_disconnect(Transport *transport, int conn)
{
    WebServer *server = (WebServer *)transport;
    Visitor *visitor = server->conns[conn].visitor;
    server->conns[conn] = (PlayerConn){0};
    for (Parcel *parcel = server->inbox.first; parcel != NULL; parcel = parcel->next) {
        parcel->event.conn = parcel->event.conn == conn ? NO_CONN : parcel->event.conn;
    }
    if (visitor != NULL) {
        visitor->stage = VISITOR_LEAVING;
        visitor->active_at = server->now;
        lws_callback_on_writable(visitor->wsi);
    }
}

bool players_next(Transport *transport, ConnEvent *event)
{
    WebServer *server = (WebServer *)transport;
    do {
        free(server->lent);
        server->lent = queue_take(&server->inbox);
    } while (server->lent != NULL && server->lent->event.conn == NO_CONN);
    if (server->lent != NULL) {
        *event = server->lent->event;
    }
    return server->lent != NULL;
}
