#include "net/transport/relay_tunnel.h"

#include "base/memory.h"
#include "net/codec/fields.h"

static const double RETRY_SECONDS = 0.4;
static const double PATIENCE_SECONDS = 3.6; /* for an answer, before connecting afresh */

/* OPENING and CLOSING are changes that the owner has yet to hear of. */
typedef enum { FREE, OPENING, OPEN, CLOSING, CLOSED } ConnState;

typedef struct {
    Transport transport;
    Transport *below;
    TunnelDef def;
    int uplink; /* the connection to the relay */
    double now, connect_at;
    bool answered, inside;
    RelayStatus status;
    RelayPage page;
    ConnState conns[TUNNEL_CONNS]; /* 2 * slot, plus 1 if we connected */
    bool holding;
    ConnEvent held; /* a connection's first packet, while the owner hears that it opened */
} Tunnel;

static Address slot_address(int slot)
{
    return (Address){.port = slot + 1};
}

static bool is_live(ConnState state)
{
    return state == OPENING || state == OPEN;
}

static void send_on(Tunnel *tunnel, int conn, RelayKind kind, Packet packet)
{
    if (is_live(tunnel->conns[conn])) {
        relay_send(tunnel->below, tunnel->uplink, (RelayHeader){kind, conn % 2 == 1, conn / 2},
                   packet);
    }
}

static void set_neighbours(Tunnel *tunnel, uint32_t neighbours)
{
    tunnel->status.neighbours = neighbours;
    for (int conn = 0; conn < TUNNEL_CONNS; conn++) {
        if (is_live(tunnel->conns[conn]) && !(neighbours >> (conn / 2) & 1)) {
            tunnel->conns[conn] = CLOSING;
        }
    }
}

static void lose_uplink(Tunnel *tunnel)
{
    transport_disconnect(tunnel->below, tunnel->uplink);
    tunnel->uplink = NO_CONN;
    tunnel->inside = false;
    tunnel->page = (RelayPage){0};
    tunnel->connect_at = tunnel->now + RETRY_SECONDS;
    set_neighbours(tunnel, 0);
}

static void read_status(Tunnel *tunnel, Wire *wire)
{
    RelayStatus status = {0};
    relay_status_wire(wire, &status);
    if (!read_whole(wire)) {
        return;
    }
    tunnel->answered = true;
    tunnel->status.answer = status.answer;
    if (status.answer != RELAY_ADMITTED) {
        lose_uplink(tunnel);
        return;
    }
    tunnel->inside = true;
    tunnel->def.intent = RELAY_TO_RETURN;
    set_neighbours(tunnel, status.neighbours);
}

static void read_packet(Tunnel *tunnel, Packet packet)
{
    Wire wire = {.in = packet.bytes, .size = packet.size};
    RelayHeader header = {0};
    relay_header_wire(&wire, &header);
    if (!wire.failed && header.kind == RELAY_STATUS) {
        read_status(tunnel, &wire);
        return;
    }
    if (!wire.failed && header.kind == RELAY_PAGE) {
        RelayPage page = {0};
        relay_page_wire(&wire, &page);
        tunnel->page = read_whole(&wire) ? page : (RelayPage){0};
        return;
    }
    if (wire.failed || !(tunnel->status.neighbours >> header.slot & 1)) {
        return;
    }
    const int conn = 2 * header.slot + !header.client;
    ConnState *state = &tunnel->conns[conn];
    if (header.kind != RELAY_DATA) {
        *state = is_live(*state) ? CLOSING : *state;
        return;
    }
    if (*state == FREE && header.client && packet.channel == CHANNEL_RELIABLE) {
        *state = OPENING;
    }
    tunnel->holding = is_live(*state);
    tunnel->held = (ConnEvent){CONN_PACKET,
                               conn,
                               slot_address(header.slot),
                               {packet.channel, packet.bytes + 1, packet.size - 1}};
}

static void read_event(Tunnel *tunnel, const ConnEvent *event)
{
    if (event->conn != tunnel->uplink) {
        transport_disconnect(tunnel->below, event->conn);
    } else if (event->kind == CONN_OPENED) {
        relay_send_entry(tunnel->below, tunnel->uplink,
                         (RelayEntry){RELAY_VERSION, tunnel->def.intent, tunnel->def.id});
    } else if (event->kind == CONN_CLOSED) {
        lose_uplink(tunnel);
    } else {
        read_packet(tunnel, event->packet);
    }
}

static bool next_change(Tunnel *tunnel, ConnEvent *event)
{
    for (int conn = 0; conn < TUNNEL_CONNS; conn++) {
        const ConnState state = tunnel->conns[conn];
        if (state == OPENING || state == CLOSING) {
            tunnel->conns[conn] = state == OPENING ? OPEN : CLOSED;
            *event = (ConnEvent){.kind = state == OPENING ? CONN_OPENED : CONN_CLOSED,
                                 .conn = conn,
                                 .address = slot_address(conn / 2)};
            return true;
        }
    }
    return false;
}

static bool tunnel_next(Transport *transport, ConnEvent *event)
{
    Tunnel *tunnel = (Tunnel *)transport;
    while (!next_change(tunnel, event)) {
        const bool deliverable = tunnel->holding && tunnel->conns[tunnel->held.conn] == OPEN;
        tunnel->holding = false;
        if (deliverable) {
            *event = tunnel->held;
            return true;
        }
        ConnEvent below;
        if (!transport_next(tunnel->below, &below)) {
            return false;
        }
        read_event(tunnel, &below);
    }
    return true;
}

static int tunnel_connect(Transport *transport, Address address)
{
    Tunnel *tunnel = (Tunnel *)transport;
    const int slot = address.port - 1;
    if (slot < 0 || slot >= RELAY_SLOTS || !(tunnel->status.neighbours >> slot & 1) ||
        tunnel->conns[2 * slot + 1] != FREE) {
        return NO_CONN;
    }
    tunnel->conns[2 * slot + 1] = OPENING;
    return 2 * slot + 1;
}

static void tunnel_send(Transport *transport, int conn, Packet packet)
{
    send_on((Tunnel *)transport, conn, RELAY_DATA, packet);
}

static void tunnel_disconnect(Transport *transport, int conn)
{
    Tunnel *tunnel = (Tunnel *)transport;
    send_on(tunnel, conn, RELAY_DISCONNECT, (Packet){.channel = CHANNEL_RELIABLE});
    tunnel->conns[conn] = FREE;
}

static void tunnel_exchange(Transport *transport, double now)
{
    Tunnel *tunnel = (Tunnel *)transport;
    /* After a long stall the relay has given us up, and would not say so. */
    const bool stalled = now > tunnel->now + PATIENCE_SECONDS;
    tunnel->now = now;
    if (stalled || (!tunnel->inside && now >= tunnel->connect_at)) {
        if (tunnel->uplink != NO_CONN) {
            lose_uplink(tunnel);
        }
        tunnel->uplink = transport_connect(tunnel->below, tunnel->def.relay);
        tunnel->connect_at = now + PATIENCE_SECONDS;
    }
    transport_exchange(tunnel->below, now);
}

static void tunnel_destroy(Transport *transport)
{
    transport_destroy(((Tunnel *)transport)->below);
    free(transport);
}

Transport *tunnel_create(Transport *below, const TunnelDef *def)
{
    Tunnel *tunnel = NEW(Tunnel, 1);
    *tunnel = (Tunnel){
        .transport = {tunnel_connect, tunnel_send, tunnel_disconnect, tunnel_exchange, tunnel_next,
                      tunnel_destroy},
        .below = below,
        .def = *def,
        .uplink = NO_CONN,
    };
    return &tunnel->transport;
}

TunnelState tunnel_state(const Transport *transport)
{
    const Tunnel *tunnel = (const Tunnel *)transport;
    TunnelState state = {
        .answered = tunnel->answered,
        .answer = tunnel->status.answer,
        .inside = tunnel->inside,
        .page = tunnel->page,
    };
    for (int slot = 0; slot < RELAY_SLOTS; slot++) {
        if (tunnel->status.neighbours >> slot & 1) {
            state.neighbours[state.neighbour_count++] = slot_address(slot);
        }
    }
    return state;
}
