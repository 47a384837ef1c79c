#include "sim/claim.h"

#include "base/maths.h"
#include "base/memory.h"
#include "sim/room.h"

void claim_list_add(ClaimList *list, const Claim *claim)
{
    APPEND(list->items, list->count, list->capacity) = *claim;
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
