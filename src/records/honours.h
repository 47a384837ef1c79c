/* Who did what in a room that is cleared, and whether the breach was perfect. Plain data. */
#ifndef RECORDS_HONOURS_H
#define RECORDS_HONOURS_H

#include "sim/world.h"

/* A hero is known for the first of these that they did. */
typedef enum {
    FEAT_FELLED_THE_BOSS,
    FEAT_MANY_AT_A_BLOW, /* amount: how many */
    FEAT_LIT_POWDER,     /* amount: how many it killed, as for the next */
    FEAT_USED_THE_ROOM,  /* its pillars and planks */
    FEAT_TOOK_A_HIT,     /* on the shield */
    FEAT_CLOSEST_CALL,   /* amount: ticks until that enemy could have acted; the party's least */
    FEAT_BROKE_A_WARD,
    FEAT_LAST_KILL,
    FEAT_FIRST_KILL,
    FEAT_UNNOTICED, /* by all of their victims */
    FEAT_KILLED,
    FEAT_WAS_THERE,
    FEAT_COUNT,
} Feat;

enum { HONOUR_VICTIM_CAPACITY = 5 };

typedef struct {
    int kills;
    int victims[HONOUR_VICTIM_CAPACITY]; /* the kinds of as many as fit */
    Feat feat;
    int amount;
} Honour;

typedef struct {
    HeroSet heroes; /* who came out alive */
    Honour of[HERO_COUNT];
    int breach_ticks;
    bool felled_a_boss;
} Honours;

/* Cleared, with nobody felled and no thief away, of a garrison that could have fought back. A
 * shield is there to be broken, and a friend who fell in an earlier room is not held against it. */
bool breach_is_perfect(const World *world);

Honours honours_of(const World *world);

#endif
