/* Kegs: which attacks set them off, and whom the blast would reach. */
#ifndef BOT_KEG_H
#define BOT_KEG_H

#include "sim/world.h"

enum { CHAIN_CAPACITY = 12 };

/* How far outside a blast a hero likes to be, in tiles. */
#define BLAST_CLEARANCE 0.2

/* Kegs that go up together; of a longer chain, the first. */
typedef struct {
    int count;
    int kegs[CHAIN_CAPACITY];
    Vec2 centre; /* of a circle round all their blasts */
    double radius;
} Chain;

/* Which kegs set each other off, by however long a chain. Clear `known` when the world changes. */
typedef struct {
    bool known;
    int group[PROP_CAPACITY]; /* the same number for all of one group, once it is asked about */
} KegGroups;

static inline bool prop_is_keg(const World *world, const Prop *prop)
{
    return prop_stands(prop) && prop_profile(world, prop)->material == MATERIAL_POWDER;
}

Chain keg_chain(const World *world, int keg);

/* What an attack on the target, from there, would set off. */
Chain keg_chain_of_attack(const World *world, const Weapon *weapon, Vec2 from, Actor target);

/* Whether the listed kegs reach the body: it is then sure to be hit. */
bool keg_chain_reaches(const World *world, const Chain *chain, const Shape *body);
/* Whether any do, listed or further on: if not, it is sure to be safe. */
bool powder_endangers(const World *world, KegGroups *groups, const Chain *chain, const Shape *body);

#endif
