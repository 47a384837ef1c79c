/* Enemies who want the party's gold: a thief takes it from the purse and runs, and a gorger eats it
 * off the floor and grows. What either holds falls when it dies. */
#ifndef SIM_LOOT_THIEF_H
#define SIM_LOOT_THIEF_H

#include "sim/loot/hooks.h"

/* Writes which enemies eat gold, and returns how many. */
int thief_list_eaters(const World *world, int eaters[ENEMY_CAPACITY]);
bool thief_can_eat(const World *world, int eater, Vec2 coin);
void thief_swallow(World *world, int eater, int gold);

/* Takes up to `most` from the purse, unless it is dead or already running. */
void thief_rob(World *world, int index, HeroClass victim, int most);
/* Those whose time is up. */
void thief_let_escape(World *world);

#endif
