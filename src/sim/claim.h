/* A change to a world, such as a kill, an alert or an opened door, and the parties to it. */
#ifndef SIM_CLAIM_H
#define SIM_CLAIM_H

#include "base/vec2.h"
#include "sim/actor.h"

/* Beside each, what its fields mean. */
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

enum { CLAIM_VALUE_LIMIT = 0xffff };

typedef struct {
    ClaimKind kind;
    Stamp stamp;
    Actor who, by;
    int weapon;
    int value;
    Vec2 at, from;
    int entry, slot; /* 0..255 */
} Claim;

typedef struct World World;
typedef void ClaimHandler(World *world, const Claim *claim);

#endif
