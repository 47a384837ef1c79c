/* What a peer adds to a tick besides its commands, online. Every peer steps the same claims on the
 * same tick.
 *
 * A player acts on a prediction. What its heroes hit and kill there is claimed, and so stands even
 * if the true course of events would have had them miss. Nearly always it would not, and the claim
 * changes nothing. */
#ifndef SIM_CLAIM_H
#define SIM_CLAIM_H

#include "base/vec2.h"
#include "base/wire.h"
#include "sim/actor.h"

/* Beside each, the fields that it uses. Replays store these numbers. */
typedef enum {
    CLAIM_HIT,       /* enemy, attack, weapon; at: where the attack began */
    CLAIM_KILL,      /* likewise */
    CLAIM_COUNTDOWN, /* ticks: until GO, which leaves time for all to hear the first beat */
    CLAIM_NO_PINGS,  /* with the next two, the pings that a seat brings from its last attempt */
    CLAIM_MARK,      /* enemy */
    CLAIM_SPOT,      /* at */
    CLAIM_KIND_COUNT,
} ClaimKind;

enum {
    TICK_LIMIT = 0xffffff, /* 77 hours */
    CLAIM_WIRE_LIMIT = 20, /* bytes */
};

/* The tick that a claim is stepped on, and the seat that answers for it. */
typedef struct {
    int tick;
    HeroClass seat;
} Stamp;

typedef struct {
    ClaimKind kind;
    Stamp stamp;
    int enemy;
    AttackId attack;
    int weapon;
    Vec2 at;
    int ticks;
} Claim;

typedef struct {
    Claim *items;
    int count, capacity;
} ClaimList;

void claim_list_add(ClaimList *list, const Claim *claim);

/* Moves the fields that its kind uses, but for the stamp's tick. Read into a claim that is zero
 * but for that. A world ignores one that names an actor or weapon that it lacks. */
void claim_wire(Wire *wire, Claim *claim);

void point_wire(Wire *wire, Vec2 *point);

/* The claim as another peer would get it: points are rounded to 1/128 tile. */
Claim claim_rounded(Claim claim);

/* Each claim is applied just after the point of a tick at which it would have come true unaided. */
typedef enum { CLAIMS_FIRST, CLAIMS_AFTER_BLOWS, CLAIMS_LAST } ClaimPhase;

typedef struct World World;
void claims_apply(World *world, const Claim *claims, int count, ClaimPhase phase);

#endif
