#include "net/transport/lag_simulator.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"

typedef struct Held Held;
struct Held {
    Held *next;
    double due;
    ConnEvent event;
    uint8_t bytes[];
};

typedef struct {
    Transport transport;
    Transport *below;
    LagDef def;
    Random random;
    double now;
    Held *queue; /* soonest first */
    Held *lent;
} Lag;

static bool is_unreliable(const ConnEvent *event)
{
    return event->kind == CONN_PACKET && event->packet.channel == CHANNEL_UNRELIABLE;
}

/* Only unreliable packets overtake, and only other packets. */
static double in_order(const Lag *lag, const ConnEvent *event, double due)
{
    for (const Held *held = lag->queue; held != NULL; held = held->next) {
        const bool may_overtake = is_unreliable(event) && held->event.kind == CONN_PACKET;
        if (held->event.conn == event->conn && !may_overtake && !is_unreliable(&held->event)) {
            due = real_max(due, held->due);
        }
    }
    return due;
}

static void hold(Lag *lag, const ConnEvent *event)
{
    const LagDef *def = &lag->def;
    double due = lag->now + def->delay_seconds +
                 random_real(&lag->random, -def->jitter_seconds, def->jitter_seconds);
    if (random_chance(&lag->random, def->loss)) {
        if (is_unreliable(event)) {
            return;
        }
        due += 3 * def->delay_seconds;
    }
    Held *held = memory_zeroed(1, sizeof(Held) + event->packet.size);
    held->due = in_order(lag, event, due);
    held->event = *event;
    if (event->packet.size > 0) {
        held->event.packet.bytes = memcpy(held->bytes, event->packet.bytes, event->packet.size);
    }
    Held **place = &lag->queue;
    while (*place != NULL && (*place)->due <= held->due) {
        place = &(*place)->next;
    }
    held->next = *place;
    *place = held;
}

/* NO_CONN stands for every connection. */
static void discard(Lag *lag, int conn)
{
    Held **place = &lag->queue;
    while (*place != NULL) {
        Held *held = *place;
        if (conn == NO_CONN || held->event.conn == conn) {
            *place = held->next;
            free(held);
        } else {
            place = &held->next;
        }
    }
}

static int lag_connect(Transport *transport, Address address)
{
    return transport_connect(((Lag *)transport)->below, address);
}

static void lag_send(Transport *transport, int conn, Packet packet)
{
    transport_send(((Lag *)transport)->below, conn, packet);
}

static void lag_disconnect(Transport *transport, int conn)
{
    discard((Lag *)transport, conn);
    transport_disconnect(((Lag *)transport)->below, conn);
}

static void lag_exchange(Transport *transport, double now)
{
    Lag *lag = (Lag *)transport;
    lag->now = now;
    transport_exchange(lag->below, now);
    for (ConnEvent event; transport_next(lag->below, &event);) {
        hold(lag, &event);
    }
}

static bool lag_next(Transport *transport, ConnEvent *event)
{
    Lag *lag = (Lag *)transport;
    if (lag->queue == NULL || lag->queue->due > lag->now) {
        return false;
    }
    free(lag->lent);
    lag->lent = lag->queue;
    lag->queue = lag->queue->next;
    *event = lag->lent->event;
    return true;
}

static void lag_destroy(Transport *transport)
{
    Lag *lag = (Lag *)transport;
    discard(lag, NO_CONN);
    transport_destroy(lag->below);
    free(lag->lent);
    free(lag);
}

Transport *lag_create(Transport *below, const LagDef *def)
{
    Lag *lag = NEW(Lag, 1);
    *lag = (Lag){
        .transport = {lag_connect, lag_send, lag_disconnect, lag_exchange, lag_next, lag_destroy},
        .below = below,
        .def = *def,
        .random = {def->seed},
    };
    return &lag->transport;
}
