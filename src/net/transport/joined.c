#include "net/transport/joined.h"

#include "base/memory.h"

enum { FIRST, SECOND, SIDE_COUNT };

typedef struct {
    Transport *transport;
    int *outer; /* by its own numbers: ours, or NO_CONN */
} Side;

typedef struct {
    bool taken;
    Side *side; /* NULL once that is destroyed */
    int inner;
    bool is_lost; /* until that has been told */
} Conn;

typedef struct {
    Transport transport;
    Side sides[SIDE_COUNT];
    Conn *conns;
    int conn_count, lost_count;
} Joined;

/* With no number to give it, hangs up. */
static int attach(Joined *joined, Side *side, int inner)
{
    for (int conn = 0; conn < joined->conn_count; conn++) {
        if (!joined->conns[conn].taken) {
            joined->conns[conn] = (Conn){.taken = true, .side = side, .inner = inner};
            side->outer[inner] = conn;
            return conn;
        }
    }
    transport_disconnect(side->transport, inner);
    return NO_CONN;
}

static int joined_connect(Transport *transport, Address address)
{
    Joined *joined = (Joined *)transport;
    const int inner = transport_connect(joined->sides[FIRST].transport, address);
    return inner != NO_CONN ? attach(joined, &joined->sides[FIRST], inner) : NO_CONN;
}

static void joined_send(Transport *transport, int conn, Packet packet)
{
    const Conn *to = &((Joined *)transport)->conns[conn];
    if (to->side != NULL) {
        transport_send(to->side->transport, to->inner, packet);
    }
}

static void joined_disconnect(Transport *transport, int conn)
{
    Joined *joined = (Joined *)transport;
    const Conn ended = joined->conns[conn];
    joined->conns[conn] = (Conn){0};
    joined->lost_count -= ended.is_lost;
    if (ended.side != NULL) {
        ended.side->outer[ended.inner] = NO_CONN;
        transport_disconnect(ended.side->transport, ended.inner);
    }
}

static void joined_exchange(Transport *transport, double now)
{
    const Joined *joined = (Joined *)transport;
    for (int i = 0; i < SIDE_COUNT; i++) {
        if (joined->sides[i].transport != NULL) {
            transport_exchange(joined->sides[i].transport, now);
        }
    }
}

static bool next_of(Joined *joined, Side *side, ConnEvent *event)
{
    while (side->transport != NULL && transport_next(side->transport, event)) {
        const int known = side->outer[event->conn];
        const bool is_new = known == NO_CONN && event->kind == CONN_OPENED;
        event->conn = is_new ? attach(joined, side, event->conn) : known;
        if (event->conn != NO_CONN) {
            return true;
        }
    }
    return false;
}

static bool joined_next(Transport *transport, ConnEvent *event)
{
    Joined *joined = (Joined *)transport;
    for (int conn = 0; joined->lost_count > 0; conn++) {
        if (joined->conns[conn].is_lost) {
            joined->conns[conn].is_lost = false;
            joined->lost_count--;
            *event = (ConnEvent){.kind = CONN_CLOSED, .conn = conn};
            return true;
        }
    }
    return next_of(joined, &joined->sides[FIRST], event) ||
           next_of(joined, &joined->sides[SECOND], event);
}

static void joined_destroy(Transport *transport)
{
    Joined *joined = (Joined *)transport;
    for (int i = 0; i < SIDE_COUNT; i++) {
        transport_destroy(joined->sides[i].transport);
        free(joined->sides[i].outer);
    }
    free(joined->conns);
    free(joined);
}

Transport *joined_create(Transport *first, int conns)
{
    Joined *joined = NEW(Joined, 1);
    *joined = (Joined){
        .transport = {joined_connect, joined_send, joined_disconnect, joined_exchange, joined_next,
                      joined_destroy},
        .sides = {{first, NEW(int, conns)}, {NULL, NEW(int, conns)}},
        .conns = NEW(Conn, conns),
        .conn_count = conns,
    };
    for (int conn = 0; conn < conns; conn++) {
        joined->sides[FIRST].outer[conn] = joined->sides[SECOND].outer[conn] = NO_CONN;
    }
    return &joined->transport;
}

void joined_set_second(Transport *transport, Transport *second)
{
    Joined *joined = (Joined *)transport;
    Side *side = &joined->sides[SECOND];
    for (Conn *conn = joined->conns; conn < joined->conns + joined->conn_count; conn++) {
        if (conn->side == side) {
            side->outer[conn->inner] = NO_CONN;
            *conn = (Conn){.taken = true, .is_lost = true};
            joined->lost_count++;
        }
    }
    transport_destroy(side->transport);
    side->transport = second;
}
