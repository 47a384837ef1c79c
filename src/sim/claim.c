#include "sim/claim.h"

#include "base/maths.h"
#include "base/memory.h"
#include "sim/room.h"

typedef enum {
    FIELD_WHO = 1 << 0,
    FIELD_BY = 1 << 1,
    FIELD_WEAPON = 1 << 2,
    FIELD_VALUE = 1 << 3,
    FIELD_AT = 1 << 4,
    FIELD_FROM = 1 << 5,
    FIELD_ENTRY = 1 << 6, /* and the slot */
    FIELDS_OF_A_BLOW = FIELD_WHO | FIELD_BY | FIELD_WEAPON | FIELD_VALUE | FIELD_FROM,
} Field;

static const unsigned FIELDS[CLAIM_KIND_COUNT] = {
    [CLAIM_ATTACK] = FIELD_WHO | FIELD_BY | FIELD_WEAPON | FIELD_AT | FIELD_FROM,
    [CLAIM_WOUND] = FIELDS_OF_A_BLOW,
    [CLAIM_KILL] = FIELDS_OF_A_BLOW,
    [CLAIM_SHIELD] = FIELDS_OF_A_BLOW,
    [CLAIM_ALERT] = FIELD_WHO | FIELD_BY,
    [CLAIM_STUN] = FIELD_WHO,
    [CLAIM_DOOR] = FIELD_BY | FIELD_AT,
    [CLAIM_MARK] = FIELD_WHO | FIELD_VALUE,
    [CLAIM_SPOT] = FIELD_AT | FIELD_VALUE,
    [CLAIM_COUNTDOWN] = FIELD_VALUE,
    [CLAIM_VOTE] = FIELD_VALUE,
    [CLAIM_OUTCOME] = FIELD_VALUE,
    [CLAIM_DEPARTURE] = FIELD_VALUE,
    [CLAIM_INTERRUPT] = FIELD_WHO | FIELD_BY,
    [CLAIM_PARRY] = FIELD_WHO,
    [CLAIM_DENT] = FIELD_WHO | FIELD_BY | FIELD_WEAPON | FIELD_FROM,
    [CLAIM_BREAK] = FIELDS_OF_A_BLOW | FIELD_AT,
    [CLAIM_TOPPLE] = FIELDS_OF_A_BLOW,
    [CLAIM_PULL] = FIELD_WHO | FIELD_BY,
    [CLAIM_FIRE] = FIELD_WHO | FIELD_AT,
    [CLAIM_WARD] = FIELDS_OF_A_BLOW,
    [CLAIM_PHASE] = FIELD_WHO | FIELD_VALUE,
    [CLAIM_SWAP] = FIELD_VALUE,
    [CLAIM_BUY] = FIELD_ENTRY,
    [CLAIM_CRIT] = FIELD_WHO | FIELD_BY | FIELD_WEAPON,
    [CLAIM_AFFLICT] = FIELD_WHO | FIELD_BY | FIELD_WEAPON | FIELD_FROM,
    [CLAIM_RIPOSTE] = FIELD_WHO | FIELD_WEAPON | FIELD_AT,
    [CLAIM_DROP] = FIELD_WHO | FIELD_VALUE | FIELD_AT,
    [CLAIM_TAKE] = FIELD_BY | FIELD_ENTRY,
    [CLAIM_STEAL] = FIELD_WHO | FIELD_BY | FIELD_VALUE,
    [CLAIM_SELL] = FIELD_BY | FIELD_VALUE | FIELD_ENTRY,
    [CLAIM_DEVOUR] = FIELD_BY | FIELD_VALUE | FIELD_ENTRY,
    [CLAIM_REFUSE] = FIELD_BY | FIELD_VALUE,
    [CLAIM_EFFECT] = FIELD_BY | FIELD_VALUE | FIELD_AT | FIELD_ENTRY,
    [CLAIM_HEAL] = FIELD_WHO | FIELD_VALUE,
    [CLAIM_POLL] = FIELD_VALUE,
    [CLAIM_CHOICE] = FIELD_VALUE,
};

void claim_list_add(ClaimList *list, const Claim *claim)
{
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof *claim);
    list->items[list->count++] = *claim;
}

void actor_wire(Wire *wire, Actor *actor)
{
    int code = actor->index * ACTOR_KIND_COUNT + (int)actor->kind;
    wire_int(wire, &code, 0, PROP_CAPACITY * ACTOR_KIND_COUNT - 1);
    if (wire->out == NULL) {
        *actor = (Actor){(ActorKind)(code % ACTOR_KIND_COUNT), code / ACTOR_KIND_COUNT};
    }
}

/* Two bytes cover the largest room, and half as much again on each side for aiming at. */
static void coordinate_wire(Wire *wire, double *coordinate)
{
    enum { STEPS = 128, LOW = -ROOM_SIDE_LIMIT / 2 * STEPS, HIGH = LOW + 0xffff };
    int steps = real_round(real_clamp(*coordinate * STEPS, LOW, HIGH));
    wire_int(wire, &steps, LOW, HIGH);
    if (wire->out == NULL) {
        *coordinate = (double)steps / STEPS;
    }
}

void point_wire(Wire *wire, Vec2 *point)
{
    coordinate_wire(wire, &point->x);
    coordinate_wire(wire, &point->y);
}

void claim_wire(Wire *wire, Claim *claim)
{
    enum { SEATS = SEAT_HOST + 1 };
    _Static_assert(CLAIM_KIND_COUNT * SEATS <= 256, "stored replays have this in one byte");
    int code = (int)claim->kind * SEATS + (int)claim->stamp.seat;
    wire_int(wire, &code, 0, CLAIM_KIND_COUNT * SEATS - 1);
    claim->kind = (ClaimKind)(code / SEATS);
    claim->stamp.seat = (HeroClass)(code % SEATS);
    wire_int(wire, &claim->stamp.tick, 1, CLAIM_TICK_LIMIT);

    const unsigned fields = FIELDS[claim->kind];
    if (fields & FIELD_WHO) {
        actor_wire(wire, &claim->who);
    }
    if (fields & FIELD_BY) {
        actor_wire(wire, &claim->by);
    }
    if (fields & FIELD_WEAPON) {
        wire_int(wire, &claim->weapon, 0, WEAPON_CAPACITY - 1);
    }
    if (fields & FIELD_VALUE) {
        wire_int(wire, &claim->value, 0, CLAIM_VALUE_LIMIT);
    }
    if (fields & FIELD_AT) {
        point_wire(wire, &claim->at);
    }
    if (fields & FIELD_FROM) {
        point_wire(wire, &claim->from);
    }
    if (fields & FIELD_ENTRY) {
        wire_int(wire, &claim->entry, 0, UINT8_MAX);
        wire_int(wire, &claim->slot, 0, UINT8_MAX);
    }
}

bool claim_is_allowed(const Claim *claim, HeroSet heroes, bool hosts)
{
    if (claim->stamp.seat == SEAT_HOST) {
        return hosts && claim->who.kind != ACTOR_HERO;
    }
    const Actor speaker = actor_hero(claim->stamp.seat);
    return hero_in(heroes, claim->stamp.seat) && claim->kind != CLAIM_OUTCOME &&
           claim->kind != CLAIM_DEPARTURE && claim->kind != CLAIM_PHASE &&
           claim->kind < CLAIM_DROP &&
           (claim->who.kind != ACTOR_HERO || actor_same(claim->who, speaker)) &&
           (claim->by.kind != ACTOR_HERO || actor_same(claim->by, speaker) ||
            claim->who.kind == ACTOR_HERO);
}
