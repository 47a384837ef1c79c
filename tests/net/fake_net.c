#include "net/fake_net.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"

enum { SOCKET_CAPACITY = 64 };
static const double TIMEOUT_SECONDS = 6; /* about as long as ENet takes */

typedef struct Socket Socket;

typedef struct {
    bool taken;
    int number; /* of the connection, so that what was sent on an earlier one is not delivered */
    Socket *far;
    int far_line;
    double alive_at;
} Line;

typedef struct Letter Letter;
struct Letter {
    Letter *next;
    int number;
    LineEvent event;
    uint8_t bytes[];
};

struct Socket {
    Transport transport;
    Switchboard *board;
    Address address;
    bool cut, unplugged;
    Line *lines;
    int line_count;
    Letter *first, *last, *lent;
};

struct Switchboard {
    Socket sockets[SOCKET_CAPACITY];
    int count, connections;
    void (*listen)(void *context, Packet packet);
    void *context;
};

static void post(Socket *to, int line, LineEventKind kind, Packet packet)
{
    Letter *letter = memory_zeroed(1, sizeof(Letter) + packet.size);
    if (packet.size > 0) {
        packet.bytes = memcpy(letter->bytes, packet.bytes, packet.size);
    }
    letter->number = to->lines[line].number;
    letter->event = (LineEvent){kind, line, to->lines[line].far->address, packet};
    *(to->first == NULL ? &to->first : &to->last->next) = letter;
    to->last = letter;
    if (kind == LINE_CLOSED) {
        to->lines[line].far = NULL;
    }
}

static void post_across(Socket *from, int line, LineEventKind kind, Packet packet)
{
    Line *end = &from->lines[line];
    if (end->far == NULL || end->far_line == NO_LINE ||
        end->far->lines[end->far_line].far == NULL ||
        end->far->lines[end->far_line].number != end->number) {
        return;
    }
    if (!from->cut && !end->far->cut) {
        post(end->far, end->far_line, kind, packet);
    } else if (packet.carriage == CARRIAGE_SURE) {
        end->far_line = NO_LINE; /* Nothing may follow a sure packet that did not arrive. */
    }
}

static int take_line(Socket *socket, int number)
{
    for (int line = 0; line < socket->line_count; line++) {
        if (!socket->lines[line].taken) {
            socket->lines[line] = (Line){.taken = true, .number = number};
            return line;
        }
    }
    return NO_LINE;
}

static Socket *socket_at(Switchboard *board, Address address)
{
    for (int i = board->count - 1; i >= 0; i--) {
        if (address_same(board->sockets[i].address, address)) {
            return &board->sockets[i];
        }
    }
    return NULL;
}

static int socket_dial(Transport *transport, Address address)
{
    Socket *near = (Socket *)transport;
    Socket *far = socket_at(near->board, address);
    const int number = ++near->board->connections;
    const int line = take_line(near, number);
    const bool reachable = far != NULL && !far->unplugged && !far->cut && !near->cut;
    const int far_line = line != NO_LINE && reachable ? take_line(far, number) : NO_LINE;
    if (far_line != NO_LINE) {
        near->lines[line] = (Line){true, number, far, .far_line = far_line};
        far->lines[far_line] = (Line){true, number, near, .far_line = line};
        post(near, line, LINE_OPENED, (Packet){0});
        post(far, far_line, LINE_OPENED, (Packet){0});
    }
    return line;
}

static void socket_send(Transport *transport, int line, Packet packet)
{
    Socket *socket = (Socket *)transport;
    assert(packet.size <= (packet.carriage == CARRIAGE_SURE ? PACKET_LIMIT : LOSSY_LIMIT + 1));
    if (socket->board->listen != NULL) {
        socket->board->listen(socket->board->context, packet);
    }
    post_across(socket, line, LINE_PACKET, packet);
}

static void socket_hang_up(Transport *transport, int line)
{
    Socket *socket = (Socket *)transport;
    post_across(socket, line, LINE_CLOSED, (Packet){0});
    socket->lines[line] = (Line){0};
}

static void socket_exchange(Transport *transport, double now)
{
    Socket *socket = (Socket *)transport;
    for (int i = 0; i < socket->line_count && i < socket->board->connections; i++) {
        Line *line = &socket->lines[i];
        if (line->far == NULL) {
            continue;
        }
        const bool works = !socket->cut && !line->far->cut && line->far_line != NO_LINE &&
                           line->far->lines[line->far_line].number == line->number;
        if (works || line->alive_at == 0) {
            line->alive_at = now;
        } else if (now > line->alive_at + TIMEOUT_SECONDS) {
            post(socket, i, LINE_CLOSED, (Packet){0});
        }
    }
}

static bool socket_next(Transport *transport, LineEvent *event)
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
        if (socket->lines[event->line].number == socket->lent->number) {
            return true;
        }
    }
}

static void socket_destroy(Transport *transport)
{
    Socket *socket = (Socket *)transport;
    for (int line = 0; line < socket->line_count; line++) {
        socket_hang_up(transport, line);
    }
    socket->unplugged = true;
}

Switchboard *switchboard_create(void)
{
    return NEW(Switchboard, 1);
}

void switchboard_destroy(Switchboard *board)
{
    for (int i = 0; i < board->count; i++) {
        for (LineEvent event; socket_next(&board->sockets[i].transport, &event);) {
        }
        free(board->sockets[i].lines);
    }
    free(board);
}

Transport *switchboard_plug(Switchboard *board, Address address, int lines)
{
    assert(board->count < SOCKET_CAPACITY);
    Socket *socket = &board->sockets[board->count++];
    *socket = (Socket){
        .transport = {socket_dial, socket_send, socket_hang_up, socket_exchange, socket_next,
                      socket_destroy},
        .board = board,
        .address = address,
        .lines = NEW(Line, lines),
        .line_count = lines,
    };
    return &socket->transport;
}

void switchboard_cut(Switchboard *board, Address address, bool cut)
{
    socket_at(board, address)->cut = cut;
}

void switchboard_tap(Switchboard *board, void (*listen)(void *context, Packet packet),
                     void *context)
{
    board->listen = listen;
    board->context = context;
}
