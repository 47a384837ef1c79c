#include "game/drivers/net_plans.h"

#include <string.h>

#include "records/campaign.h"

static const double SEND_SECONDS = 0.15; /* an edit on every frame stays within a guest's rate */

typedef struct {
    uint32_t bundle_id;
    int set, room;
    Orders orders;
} SharedOrders;

static void shared_orders_wire(Wire *wire, SharedOrders *shared)
{
    _Static_assert(ORDERS_WIRE_SIZE + 6 <= SHARE_LIMIT, "a hero's orders must fit a share");
    wire_uint(wire, &shared->bundle_id, UINT32_MAX);
    wire_int(wire, &shared->set, 0, CAMPAIGN_CAPACITY - 1);
    wire_int(wire, &shared->room, 0, SET_ROOM_CAPACITY - 1);
    orders_wire(wire, &shared->orders);
}

static void take_in(PlanExchange *exchange, Match *match, const Party *party, HeroClass seat)
{
    const Share *share = party_shared(party, (int)seat);
    if (share->revision == exchange->revisions[seat]) {
        return;
    }
    SharedOrders shared = {0};
    Wire wire = span_reader((Span){share->bytes, share->size});
    shared_orders_wire(&wire, &shared);
    if (read_whole(&wire) && shared.bundle_id == party_attempt(party).bundle_id &&
        shared.set == exchange->set) {
        match->plans[shared.room].orders[seat] = shared.orders;
        exchange->agreed[shared.room].orders[seat] = shared.orders;
    }
    exchange->revisions[seat] = share->revision;
}

static void send(PlanExchange *exchange, const Match *match, Party *party, int room, HeroClass seat)
{
    exchange->agreed[room].orders[seat] = match->plans[room].orders[seat];
    SharedOrders shared = {party_attempt(party).bundle_id, exchange->set, room,
                           match->plans[room].orders[seat]};
    uint8_t bytes[SHARE_LIMIT];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    shared_orders_wire(&wire, &shared);
    party_share(party, (int)seat, span_written(&wire));
}

static void shown_wire(Wire *wire, uint32_t *bundle_id, ShownRehearsal *shown)
{
    _Static_assert(HERO_COUNT * ORDERS_WIRE_SIZE + 16 <= SHARE_LIMIT, "a plan must fit a share");
    int by = (int)shown->by;
    shown->beat %= UINT16_MAX;
    wire_uint(wire, bundle_id, UINT32_MAX);
    wire_int(wire, &shown->id, 0, UINT16_MAX);
    wire_int(wire, &shown->beat, 0, UINT16_MAX);
    wire_bool(wire, &shown->is_on);
    wire_bool(wire, &shown->is_paused);
    wire_int(wire, &shown->position, 0, TICK_LIMIT);
    wire_int(wire, &by, 0, NO_HERO);
    shown->by = (HeroClass)by;
    FOR_EACH_HERO (seat) {
        orders_wire(wire, &shown->plan.orders[seat]);
    }
}

static void exchange_shown(PlanExchange *exchange, Match *match, Party *party, double now)
{
    const Share *share = party_shared(party, SLOT_OF_REHEARSAL);
    uint32_t bundle_id = party_attempt(party).bundle_id;
    if (share->revision != exchange->shown_revision) {
        ShownRehearsal heard = {0};
        Wire wire = span_reader((Span){share->bytes, share->size});
        shown_wire(&wire, &bundle_id, &heard);
        if (read_whole(&wire) && exchange->begun && bundle_id == party_attempt(party).bundle_id) {
            match->shown = heard;
        }
        exchange->shown_revision = share->revision;
        exchange->shown_beat = match->shown.beat;
    } else if (match->shown.beat != exchange->shown_beat &&
               now >= exchange->sent_at + SEND_SECONDS) {
        uint8_t bytes[SHARE_LIMIT];
        Wire wire = {.out = bytes, .size = sizeof bytes};
        shown_wire(&wire, &bundle_id, &match->shown);
        party_share(party, SLOT_OF_REHEARSAL, span_written(&wire));
        exchange->shown_beat = match->shown.beat;
        exchange->sent_at = now;
    }
}

/* A guest needs the next room's orders before it gets there, or it would miss the skipped walk. */
static int room_to_resend(const Match *match)
{
    const int room = match->run.room;
    return room + (match->world->outcome == OUTCOME_CLEARED && room + 1 < match->def.set->count);
}

void plans_exchange(PlanExchange *exchange, Match *match, Party *party, double now)
{
    const bool rested = now >= exchange->sent_at + SEND_SECONDS;
    /* A share holds one room's orders, and latecomers know no others. */
    const bool resend = party_state(party) == PARTY_HOSTING &&
                        (!exchange->begun || exchange->room != room_to_resend(match));
    if (!exchange->begun) { /* What a match starts with is no edit: the host's plans stand. */
        memcpy(exchange->agreed, match->plans, sizeof exchange->agreed);
    }
    FOR_EACH_HERO (seat) {
        if (resend && !exchange->begun) {
            exchange->revisions[seat] = party_shared(party, (int)seat)->revision;
        }
        take_in(exchange, match, party, seat);
        const Orders *orders = &match_plan(match)->orders[seat];
        const Orders *agreed = &exchange->agreed[match->run.room].orders[seat];
        if (resend || (rested && !orders_same(orders, agreed))) {
            exchange->sent_at = now;
            send(exchange, match, party, resend ? room_to_resend(match) : match->run.room, seat);
        }
    }
    exchange_shown(exchange, match, party, now);
    exchange->begun = true;
    exchange->room = room_to_resend(match);
}
