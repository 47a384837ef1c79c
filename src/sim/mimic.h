/* A shop's keeper that eats the first thing sold and attacks. Until then it is in no list, so
 * nothing can tell it from an honest one. It is wounded like any enemy, but fights like a boss. */
#ifndef SIM_MIMIC_H
#define SIM_MIMIC_H

#include "sim/world_state.h"

/* The item that it ate, or NO_ITEM while no keeper has woken. */
int mimic_meal(const World *world);

/* Its next move against a quarry at that distance, or NO_WEAPON. */
int mimic_next_move(const World *world, const Enemy *mimic, double distance);

/* Whom it goes for while it can: the buyer, and then each in turn. */
HeroSet mimic_prey(const World *world, const Enemy *mimic);

/* Whether the enemy would turn a hero's blow on that tick, as things stand. */
bool mimic_guards_at(const World *world, const Enemy *enemy, int tick);

/* For the step alone. */
void mimic_wake(World *world, const Claim *devour);
/* Returns whether the enemy turned the attack. */
bool mimic_parries(World *world, int index, const Attack *attack);
void mimic_finish_feeding(World *world, int index, int weapon);
ClaimHandler mimic_apply_riposte, mimic_apply_heal;

#endif
