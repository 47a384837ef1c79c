/* The heroes carrying out their commands. */
#ifndef SIM_ACTORS_HERO_H
#define SIM_ACTORS_HERO_H

#include "sim/world_state.h"

/* Also notes where each aims and which buttons it has just pressed. */
void heroes_move(World *world, const Command commands[HERO_COUNT]);
void heroes_attack(World *world);

void hero_reveal(World *world, HeroClass seat);
/* Reveals a hero who is about to attack. */
void hero_break_cover(World *world, HeroClass seat);

/* Does nothing if its class cannot parry, or it guarded too lately. */
void hero_raise_guard(World *world, HeroClass seat);

/* Gives back shields and stealth after a spell of calm. */
void heroes_recover(World *world);

#endif
