#include "net/transport/punch.h"

#include <string.h>

#include "base/memory.h"

static const double KNOCK_SECONDS = 0.25, HOLD_SECONDS = 2, PATIENCE_SECONDS = 10;

/* Enough to pass the home's router, and too few to reach the far one. A router that keeps track of
 * a packet it did not ask for gives its own player's answer another port, which then fails. */
enum { HOPS_TO_HOLD = 2 };
enum { HOLE_CAPACITY = 16, MARK_BYTES = 4, TAG_BYTES = 8 };

/* An open hole is held for good, so that a guest who restarts can come straight back. */
typedef enum { HOLE_UNUSED, HOLE_FAILED, HOLE_OPEN, HOLE_KNOCKING, HOLE_AWAITING } HoleState;

typedef struct {
    HoleState state;
    Address address;
    double send_at, give_up_at;
} Hole;

struct Punch {
    Transport *socket;
    Stun *stun;
    uint8_t knock[MARK_BYTES + TAG_BYTES]; /* bytes that ENet never begins with, and the party's */
    Hole holes[HOLE_CAPACITY];
    Address host;
    double now;
};

/* A knock needs no answer but the call that follows it. */
static bool receive(void *context, Datagram datagram)
{
    Punch *punch = context;
    const bool is_knock = datagram.size == sizeof punch->knock &&
                          memcmp(datagram.bytes, punch->knock, sizeof punch->knock) == 0;
    for (Hole *hole = punch->holes; hole < punch->holes + HOLE_CAPACITY; hole++) {
        if (hole->state == HOLE_AWAITING && is_knock) {
            punch->host = datagram.address;
        } else if (!is_knock && hole->state != HOLE_AWAITING && hole->state != HOLE_UNUSED &&
                   address_same(hole->address, datagram.address)) {
            hole->state = HOLE_OPEN;
        }
    }
    return is_knock || stun_receive(punch->stun, datagram);
}

Punch *punch_create(Transport *socket, const Endpoint *stun, const Secret *secret, double now)
{
    Punch *punch = NEW(Punch, 1);
    *punch = (Punch){socket, stun_create(socket, stun, now), .now = now};
    memset(punch->knock, 0xff, MARK_BYTES);
    memcpy(punch->knock + MARK_BYTES, secret->relay_id.bytes, TAG_BYTES);
    udp_listen(socket, receive, punch);
    return punch;
}

void punch_destroy(Punch *punch)
{
    if (punch != NULL) {
        udp_listen(punch->socket, NULL, NULL);
        stun_destroy(punch->stun);
        free(punch);
    }
}

void punch_await_host(Punch *punch, Address host)
{
    punch->holes[0] = (Hole){HOLE_AWAITING, .address = host};
}

void punch_knock(Punch *punch, Address guest)
{
    Hole *oldest = punch->holes;
    for (Hole *hole = punch->holes; hole < punch->holes + HOLE_CAPACITY; hole++) {
        if (hole->state == HOLE_FAILED || address_same(hole->address, guest)) {
            *hole = (Hole){0};
        }
        oldest = hole->give_up_at < oldest->give_up_at ? hole : oldest;
    }
    *oldest = (Hole){HOLE_KNOCKING, guest, .give_up_at = punch->now + PATIENCE_SECONDS};
}

void punch_update(Punch *punch, double now)
{
    punch->now = now;
    stun_update(punch->stun, now);
    for (Hole *hole = punch->holes; hole < punch->holes + HOLE_CAPACITY; hole++) {
        const bool knocks = hole->state == HOLE_KNOCKING;
        if (knocks && now > hole->give_up_at) {
            hole->state = HOLE_FAILED;
        } else if (hole->state >= HOLE_OPEN && now >= hole->send_at) {
            hole->send_at = now + (knocks ? KNOCK_SECONDS : HOLD_SECONDS);
            udp_send_datagram(punch->socket,
                              (Datagram){hole->address, punch->knock, sizeof punch->knock},
                              knocks ? ANY_HOPS : HOPS_TO_HOLD);
        }
    }
}

PunchStatus punch_status(const Punch *punch)
{
    PunchStatus status = {stun_state(punch->stun), stun_address(punch->stun), .host = punch->host};
    for (int i = 0; i < HOLE_CAPACITY; i++) {
        status.knocking += punch->holes[i].state == HOLE_KNOCKING;
        status.open += punch->holes[i].state == HOLE_OPEN;
        status.failed += punch->holes[i].state == HOLE_FAILED;
    }
    return status;
}
