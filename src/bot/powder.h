/* Kegs: which attacks set them off, and whom the blast would reach. */
#ifndef BOT_POWDER_H
#define BOT_POWDER_H

#include "sim/world.h"

enum { CHAIN_CAPACITY = 12 };

/* How far outside a blast a hero likes to be, in tiles. */
#define BLAST_CLEARANCE 0.2

/* Kegs that go up together. */
typedef struct {
    int count;
    int kegs[CHAIN_CAPACITY];
} Chain;

static inline bool prop_is_keg(const World *world, const Prop *prop)
{
    return prop_stands(prop) && prop_profile(world, prop)->material == MATERIAL_POWDER;
}

Chain powder_chain_of(const World *world, int keg);

/* What an attack on the target, from there, would set off. */
Chain powder_chain_of_attack(const World *world, const Weapon *weapon, Vec2 from, Actor target);

bool powder_reaches(const World *world, const Chain *chain, const Shape *body);

#endif
