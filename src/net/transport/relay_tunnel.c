#include "net/transport/relay_tunnel.h"

#include "base/memory.h"
#include "net/codec/fields.h"

static const double RETRY_SECONDS = 0.4;
static const double PATIENCE_SECONDS = 3.6; /* for an answer, before dialling afresh */

/* OPENING and CLOSING are changes that the owner has yet to hear of. */
typedef enum { FREE, OPENING, OPEN, CLOSING, CLOSED } LineState;

typedef struct {
    Transport transport;
    Transport *below;
    TunnelDef def;
    int trunk; /* the line to the relay */
    double now, dial_at;
    bool answered, inside;
    RelayStatus status;
    LineState lines[TUNNEL_LINES]; /* 2 * slot, plus 1 if we dialled */
    bool holding;
    LineEvent held; /* a line's first packet, while the owner hears that it opened */
} Tunnel;

static Address slot_address(int slot)
{
    return (Address){.port = slot + 1};
}

static bool is_live(LineState state)
{
    return state == OPENING || state == OPEN;
}

static void send_on(Tunnel *tunnel, int line, RelayKind kind, Packet packet)
{
    if (is_live(tunnel->lines[line])) {
        relay_send(tunnel->below, tunnel->trunk, (RelayHeader){kind, line % 2 == 1, line / 2},
                   packet);
    }
}

static void set_neighbours(Tunnel *tunnel, uint32_t neighbours)
{
    tunnel->status.neighbours = neighbours;
    for (int line = 0; line < TUNNEL_LINES; line++) {
        if (is_live(tunnel->lines[line]) && !(neighbours >> (line / 2) & 1)) {
            tunnel->lines[line] = CLOSING;
        }
    }
}

static void lose_trunk(Tunnel *tunnel)
{
    transport_hang_up(tunnel->below, tunnel->trunk);
    tunnel->trunk = NO_LINE;
    tunnel->inside = false;
    tunnel->dial_at = tunnel->now + RETRY_SECONDS;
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
        lose_trunk(tunnel);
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
    if (wire.failed || !(tunnel->status.neighbours >> header.slot & 1)) {
        return;
    }
    const int line = 2 * header.slot + !header.dialled;
    LineState *state = &tunnel->lines[line];
    if (header.kind != RELAY_DATA) {
        *state = is_live(*state) ? CLOSING : *state;
        return;
    }
    if (*state == FREE && header.dialled && packet.carriage == CARRIAGE_SURE) {
        *state = OPENING;
    }
    tunnel->holding = is_live(*state);
    tunnel->held = (LineEvent){LINE_PACKET,
                               line,
                               slot_address(header.slot),
                               {packet.carriage, packet.bytes + 1, packet.size - 1}};
}

static void read_event(Tunnel *tunnel, const LineEvent *event)
{
    if (event->line != tunnel->trunk) {
        transport_hang_up(tunnel->below, event->line);
    } else if (event->kind == LINE_OPENED) {
        relay_send_entry(tunnel->below, tunnel->trunk,
                         (RelayEntry){RELAY_VERSION, tunnel->def.intent, tunnel->def.id});
    } else if (event->kind == LINE_CLOSED) {
        lose_trunk(tunnel);
    } else {
        read_packet(tunnel, event->packet);
    }
}

static bool next_change(Tunnel *tunnel, LineEvent *event)
{
    for (int line = 0; line < TUNNEL_LINES; line++) {
        const LineState state = tunnel->lines[line];
        if (state == OPENING || state == CLOSING) {
            tunnel->lines[line] = state == OPENING ? OPEN : CLOSED;
            *event = (LineEvent){.kind = state == OPENING ? LINE_OPENED : LINE_CLOSED,
                                 .line = line,
                                 .address = slot_address(line / 2)};
            return true;
        }
    }
    return false;
}

static bool tunnel_next(Transport *transport, LineEvent *event)
{
    Tunnel *tunnel = (Tunnel *)transport;
    while (!next_change(tunnel, event)) {
        const bool deliverable = tunnel->holding && tunnel->lines[tunnel->held.line] == OPEN;
        tunnel->holding = false;
        if (deliverable) {
            *event = tunnel->held;
            return true;
        }
        LineEvent below;
        if (!transport_next(tunnel->below, &below)) {
            return false;
        }
        read_event(tunnel, &below);
    }
    return true;
}

static int tunnel_dial(Transport *transport, Address address)
{
    Tunnel *tunnel = (Tunnel *)transport;
    const int slot = address.port - 1;
    if (slot < 0 || slot >= RELAY_SLOTS || !(tunnel->status.neighbours >> slot & 1) ||
        tunnel->lines[2 * slot + 1] != FREE) {
        return NO_LINE;
    }
    tunnel->lines[2 * slot + 1] = OPENING;
    return 2 * slot + 1;
}

static void tunnel_send(Transport *transport, int line, Packet packet)
{
    send_on((Tunnel *)transport, line, RELAY_DATA, packet);
}

static void tunnel_hang_up(Transport *transport, int line)
{
    Tunnel *tunnel = (Tunnel *)transport;
    send_on(tunnel, line, RELAY_HANG_UP, (Packet){.carriage = CARRIAGE_SURE});
    tunnel->lines[line] = FREE;
}

static void tunnel_exchange(Transport *transport, double now)
{
    Tunnel *tunnel = (Tunnel *)transport;
    /* After a long stall the relay has given us up, and would not say so. */
    const bool stalled = now > tunnel->now + PATIENCE_SECONDS;
    tunnel->now = now;
    if (stalled || (!tunnel->inside && now >= tunnel->dial_at)) {
        if (tunnel->trunk != NO_LINE) {
            lose_trunk(tunnel);
        }
        tunnel->trunk = transport_dial(tunnel->below, tunnel->def.relay);
        tunnel->dial_at = now + PATIENCE_SECONDS;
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
        .transport = {tunnel_dial, tunnel_send, tunnel_hang_up, tunnel_exchange, tunnel_next,
                      tunnel_destroy},
        .below = below,
        .def = *def,
        .trunk = NO_LINE,
    };
    return &tunnel->transport;
}

TunnelState tunnel_state(const Transport *transport)
{
    const Tunnel *tunnel = (const Tunnel *)transport;
    TunnelState state = {
        .answered = tunnel->answered, .answer = tunnel->status.answer, .inside = tunnel->inside};
    for (int slot = 0; slot < RELAY_SLOTS; slot++) {
        if (tunnel->status.neighbours >> slot & 1) {
            state.neighbours[state.neighbour_count++] = slot_address(slot);
        }
    }
    return state;
}
