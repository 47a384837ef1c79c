/* Enemies who want the party's gold: a thief takes it from the purse and runs, and a gorger eats it
 * off the floor and grows. What either holds falls when it dies. */
#ifndef SIM_LOOT_THIEF_H
#define SIM_LOOT_THIEF_H

#include "sim/loot/hooks.h"

/* Writes which enemies eat gold, and returns how many. */
int thief_list_eaters(const World *world, int eaters[ENEMY_CAPACITY]);
bool thief_can_eat(const World *world, int eater, Vec2 coin);
void thief_swallow(World *world, const Claim *take, int gold);

/* For the host: grants the theft that a hit has earned; and lets thieves go whose time is up. */
void thief_rob(World *world, const Claim *hit);
void thief_let_escape(World *world);

#endif
