/* Enemies seeing and attacking. */
#ifndef SIM_ACTORS_ENEMY_H
#define SIM_ACTORS_ENEMY_H

#include "sim/world_state.h"

void enemies_look(World *world);
void enemies_attack(World *world);

/* A shot gives its owner away: if this enemy is a loaded archer with no reaction time left, it
 * shoots the hero now. Returns whether it did. */
bool enemy_answer_shot(World *world, int index, HeroClass shooter);

#endif
