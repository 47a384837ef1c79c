/* The one weapon system, for heroes and enemies alike: from the start of an attack to the hits that
 * it tries. */
#ifndef SIM_COMBAT_ATTACK_H
#define SIM_COMBAT_ATTACK_H

#include "sim/world_state.h"

typedef struct {
    AttackId id;
    int weapon;
    Vec2 from, aim;
    Actor target; /* an enemy's */
} AttackDef;

/* Begins the wind-up, or releases an attack that has none. The id's tick is the present one. */
void attack_begin(World *world, const AttackDef *def);

/* Releases an attack with no wind-up, whatever its weapon. */
void attack_release(World *world, const AttackDef *def);

/* Releases the attack that this hero or enemy has been winding up. */
void attack_end_windup(World *world, Actor attacker);

/* Sets off a sweep all round a point. */
void attack_explode(World *world, AttackId id, int weapon, Vec2 at);

/* Alerts those who hear the attack where it is now. */
void attack_make_noise(World *world, const Attack *attack);

/* Tries a sweep on all within its reach and arc, or on the nearest if it has one victim. A prop
 * is that victim only for want of a character. */
void attack_sweep(World *world, const Attack *attack);

/* Whether the target stands within the reach and arc of a sweep. */
bool attack_covers(const World *world, const Attack *attack, Actor target);

#endif
