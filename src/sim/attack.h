/* The one weapon system, for heroes and enemies alike: from the claim that an attack began to the
 * hits that it tries. */
#ifndef SIM_ATTACK_H
#define SIM_ATTACK_H

#include "sim/world.h"

void attack_apply(World *world, const Claim *claim);

/* Releases the attack that this enemy has been winding up. */
void attack_end_windup(World *world, int enemy);

/* Tries a sweep on all within its reach and arc, or on the nearest if it has one victim. */
void attack_sweep(World *world, Attack *attack);

/* Whether the target stands within the reach and arc of a sweep. */
bool attack_covers(const World *world, const Attack *attack, Actor target);

#endif
