#include "net/transport/memory_net.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"

enum { SOCKET_CAPACITY = 64, HEADER_BYTES = 10 };
static const double TIMEOUT_SECONDS = 6; /* about as long as ENet takes */

typedef struct Socket Socket;

typedef struct {
    bool taken;
    int number; /* of the connection, so that what was sent on an earlier one is not delivered */
    Socket *far;
    int far_conn;
    double alive_at;
} Conn;

typedef struct Letter Letter;
struct Letter {
    Letter *next;
    int number;
    ConnEvent event;
    uint8_t bytes[];
};

struct Socket {
    Transport transport;
    MemoryNet *net;
    Address address;
    bool cut, unplugged;
    Conn *conns;
    int conn_count;
    Letter *first, *last, *lent;
    int64_t received;
};

struct MemoryNet {
    Socket sockets[SOCKET_CAPACITY];
    int count, connections;
    void (*listen)(void *context, Packet packet);
    void *context;
};

static void post(Socket *to, int conn, ConnEventKind kind, Packet packet)
{
    Letter *letter = memory_zeroed(1, sizeof(Letter) + packet.size);
    if (packet.size > 0) {
        packet.bytes = memcpy(letter->bytes, packet.bytes, packet.size);
    }
    letter->number = to->conns[conn].number;
    letter->event = (ConnEvent){kind, conn, to->conns[conn].far->address, packet};
    *(to->first == NULL ? &to->first : &to->last->next) = letter;
    to->last = letter;
    to->received += (int64_t)packet.size + HEADER_BYTES;
    if (kind == CONN_CLOSED) {
        to->conns[conn].far = NULL;
    }
}

static void post_across(Socket *from, int conn, ConnEventKind kind, Packet packet)
{
    Conn *end = &from->conns[conn];
    if (end->far == NULL || end->far_conn == NO_CONN ||
        end->far->conns[end->far_conn].far == NULL ||
        end->far->conns[end->far_conn].number != end->number) {
        return;
    }
    if (!from->cut && !end->far->cut) {
        post(end->far, end->far_conn, kind, packet);
    } else if (packet.channel == CHANNEL_RELIABLE) {
        end->far_conn = NO_CONN; /* Nothing may follow a reliable packet that did not arrive. */
    }
}

static int take_conn(Socket *socket, int number)
{
    for (int conn = 0; conn < socket->conn_count; conn++) {
        if (!socket->conns[conn].taken) {
            socket->conns[conn] = (Conn){.taken = true, .number = number};
            return conn;
        }
    }
    return NO_CONN;
}

static Socket *socket_at(MemoryNet *net, Address address)
{
    for (int i = net->count - 1; i >= 0; i--) {
        if (address_same(net->sockets[i].address, address)) {
            return &net->sockets[i];
        }
    }
    return NULL;
}

static int socket_connect(Transport *transport, Address address)
{
    Socket *near = (Socket *)transport;
    Socket *far = socket_at(near->net, address);
    const int number = ++near->net->connections;
    const int conn = take_conn(near, number);
    const bool reachable = far != NULL && !far->unplugged && !far->cut && !near->cut;
    const int far_conn = conn != NO_CONN && reachable ? take_conn(far, number) : NO_CONN;
    if (far_conn != NO_CONN) {
        near->conns[conn] = (Conn){true, number, far, .far_conn = far_conn};
        far->conns[far_conn] = (Conn){true, number, near, .far_conn = conn};
        post(near, conn, CONN_OPENED, (Packet){0});
        post(far, far_conn, CONN_OPENED, (Packet){0});
    }
    return conn;
}

static void socket_send(Transport *transport, int conn, Packet packet)
{
    Socket *socket = (Socket *)transport;
    assert(packet.size <=
           (packet.channel == CHANNEL_RELIABLE ? PACKET_LIMIT : UNRELIABLE_LIMIT + 1));
    if (socket->net->listen != NULL) {
        socket->net->listen(socket->net->context, packet);
    }
    post_across(socket, conn, CONN_PACKET, packet);
}

static void socket_disconnect(Transport *transport, int conn)
{
    Socket *socket = (Socket *)transport;
    post_across(socket, conn, CONN_CLOSED, (Packet){0});
    socket->conns[conn] = (Conn){0};
}

static void socket_exchange(Transport *transport, double now)
{
    Socket *socket = (Socket *)transport;
    for (int i = 0; i < socket->conn_count && i < socket->net->connections; i++) {
        Conn *conn = &socket->conns[i];
        if (conn->far == NULL) {
            continue;
        }
        const bool works = !socket->cut && !conn->far->cut && conn->far_conn != NO_CONN &&
                           conn->far->conns[conn->far_conn].number == conn->number;
        if (works || conn->alive_at == 0) {
            conn->alive_at = now;
        } else if (now > conn->alive_at + TIMEOUT_SECONDS) {
            post(socket, i, CONN_CLOSED, (Packet){0});
        }
    }
}

static bool socket_next(Transport *transport, ConnEvent *event)
{
    Socket *socket = (Socket *)transport;
    for (;;) {
        free(socket->lent);
        socket->lent = socket->first;
        if (socket->lent == NULL) {
            return false;
        }
        socket->first = socket->lent->next;
        *event = socket->lent->event;
        if (socket->conns[event->conn].number == socket->lent->number) {
            return true;
        }
    }
}

static void socket_destroy(Transport *transport)
{
    Socket *socket = (Socket *)transport;
    for (int conn = 0; conn < socket->conn_count; conn++) {
        socket_disconnect(transport, conn);
    }
    socket->unplugged = true;
}

MemoryNet *memory_net_create(void)
{
    return NEW(MemoryNet, 1);
}

void memory_net_destroy(MemoryNet *net)
{
    for (int i = 0; i < net->count; i++) {
        for (ConnEvent event; socket_next(&net->sockets[i].transport, &event);) {
        }
        free(net->sockets[i].conns);
    }
    free(net);
}

Transport *memory_net_plug(MemoryNet *net, Address address, int conns)
{
    assert(net->count < SOCKET_CAPACITY);
    Socket *socket = &net->sockets[net->count++];
    *socket = (Socket){
        .transport = {socket_connect, socket_send, socket_disconnect, socket_exchange, socket_next,
                      socket_destroy},
        .net = net,
        .address = address,
        .conns = NEW(Conn, conns),
        .conn_count = conns,
    };
    return &socket->transport;
}

void memory_net_cut(MemoryNet *net, Address address, bool cut)
{
    socket_at(net, address)->cut = cut;
}

int64_t memory_net_received(MemoryNet *net, Address address)
{
    return socket_at(net, address)->received;
}

void memory_net_tap(MemoryNet *net, void (*listen)(void *context, Packet packet), void *context)
{
    net->listen = listen;
    net->context = context;
}
