/* The one hit function. Every attack of hero, enemy or prop comes through here. */
#ifndef SIM_COMBAT_HIT_H
#define SIM_COMBAT_HIT_H

#include "sim/world_state.h"

typedef enum { HIT_PASSES, HIT_BLOCKED, HIT_LANDS } HitResult;

/* What `hit_try` would answer, with nothing changed. */
HitResult hit_test(const World *world, const Attack *attack, Actor target);

/* Tries the attack, from where it is now, on a target that it has reached. */
HitResult hit_try(World *world, const Attack *attack, Actor target);

/* Tells of an attack that an obstacle stopped at `point`. */
void hit_obstacle(World *world, const Attack *attack, Vec2 point);

/* Counts the target as hit already, so that this attack does it no more harm. */
void hit_remember(World *world, Attack *attack, Actor target);

/* Steps `*target`, starting from nobody, through the actors of the factions that the attack hits.
 * Returns false after the last. */
bool hit_next_candidate(const World *world, const Attack *attack, Actor *target);

#endif
