/* A claim is a decision that every peer must hear: a kill, an alert, an opened door.
 *
 * The rules never change such things directly. The peer with authority makes a claim, which is
 * applied at once and left in `world->claims`; other peers get it in a later TickInput, and apply
 * it by the same code. Rival claims are settled by their stamps, so peers agree once they have
 * heard the same ones. The network must deliver each claim of an attempt once, and those of one
 * peer in order. A latecomer catches up by being given all of the attempt's claims so far. */
#ifndef SIM_CLAIM_H
#define SIM_CLAIM_H

#include "base/vec2.h"
#include "base/wire.h"
#include "sim/actor.h"

/* Beside each, what its fields mean. Replays store these numbers: add new kinds at the end. */
typedef enum {
    CLAIM_ATTACK,    /* by, weapon, from, at: the aim; who: an enemy's target */
    CLAIM_WOUND,     /* who, by, weapon, from; value: the attack's age in ticks */
    CLAIM_KILL,      /* likewise; a hero's is dated from the strike; a sapper's own is its blast */
    CLAIM_SHIELD,    /* likewise: it broke */
    CLAIM_ALERT,     /* who, by */
    CLAIM_STUN,      /* who */
    CLAIM_DOOR,      /* by, at */
    CLAIM_MARK,      /* who: an enemy; value: 1 marked, 0 given up */
    CLAIM_SPOT,      /* at; value: 1 placed, 0 removed */
    CLAIM_NO_PINGS,  /* the seat's pings are about to be told afresh */
    CLAIM_COUNTDOWN, /* value: ticks until GO */
    CLAIM_VOTE,      /* value: 1 for a reset, 0 withdrawn */
    CLAIM_OUTCOME,   /* value: an Outcome */
    CLAIM_DEPARTURE, /* value: a Departure */
    CLAIM_INTERRUPT, /* who: an enemy; by */
    CLAIM_PARRY,     /* who: an enemy */
    CLAIM_DENT,      /* who: a prop; by, weapon, from: where the force came from */
    CLAIM_BREAK,     /* likewise; at: where it stood; value: the attack's age */
    CLAIM_TOPPLE,    /* as a dent; value: the heading */
    CLAIM_PULL,      /* who: a lever; by */
    CLAIM_FIRE,      /* who: a cannon; at: the aim */
    CLAIM_WARD,      /* who: a boss; by, weapon, from; value: its phase */
    CLAIM_PHASE,     /* who; value: its new phase */
    CLAIM_SWAP,      /* value: the hand */
    CLAIM_BUY,       /* entry: the shop item that the seat asks to buy */
    CLAIM_USE,       /* the seat asks to use its consumable */
    CLAIM_BUYOFF,    /* the seat asks to buy off its death */
    CLAIM_CRIT,      /* who: an enemy; by, weapon */
    CLAIM_STATUS,    /* who, by, weapon, from: a hit that stuns, pulls or steals */
    CLAIM_RIPOSTE,   /* who: the Mimic; weapon: its guard; at: where the seat stood */
    CLAIM_DROP,      /* who: a dead enemy; at; value: gold, besides what it held */
    CLAIM_TAKE,      /* by; entry and slot: the low and high bytes of the coin's place */
    CLAIM_STEAL,     /* who: the thief; by: the hero robbed; value: gold */
    CLAIM_SELL,   /* by: the buyer; entry: what is sold; slot: whose, and which; value: the price */
    CLAIM_DEVOUR, /* by: the buyer; entry: the shop item; value: the price */
    CLAIM_REFUSE, /* by: who asked; value: a Refusal */
    CLAIM_EFFECT, /* by; entry: the item; slot: its effect; value: the amount or the friend; at */
    CLAIM_HEAL,   /* who: an enemy; value: health */
    CLAIM_POLL,   /* value: ticks until the vote on the gates closes; 0 calls it off */
    CLAIM_CHOICE, /* value: the gate that the party leaves by */
    CLAIM_KIND_COUNT,
} ClaimKind;

enum {
    CLAIM_VALUE_LIMIT = 0xffff,
    CLAIM_TICK_LIMIT = 0xffffff, /* 77 hours */
    CLAIM_WIRE_LIMIT = 32,       /* bytes */
};

typedef struct {
    ClaimKind kind;
    Stamp stamp;
    Actor who, by;
    int weapon;
    int value;
    Vec2 at, from;
    int entry, slot; /* 0..255 */
} Claim;

typedef struct {
    Claim *items;
    int count, capacity;
} ClaimList;

/* Carries out a claim that fits its row in claim_rules.c. */
typedef struct World World;
typedef void ClaimHandler(World *world, const Claim *claim);

void claim_list_add(ClaimList *list, const Claim *claim);

/* Moves the fields that its kind uses; points are rounded to 1/128 tile. Read into a zeroed Claim.
 * A world ignores one that names an actor or weapon that it lacks. */
void claim_wire(Wire *wire, Claim *claim);

/* Whether a peer that plays these heroes, and perhaps hosts, may make this claim. */
bool claim_is_allowed(const Claim *claim, HeroSet heroes, bool hosts);

/* The parts that claims and poses share. */
void actor_wire(Wire *wire, Actor *actor);
void point_wire(Wire *wire, Vec2 *point);

#endif
