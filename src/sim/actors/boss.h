/* A boss cannot be wounded. Each of its phases is a puzzle instead: every class has a ward to break
 * in its own way, a broken ward soon returns, and the phase is passed when all are down at once. */
#ifndef SIM_ACTORS_BOSS_H
#define SIM_ACTORS_BOSS_H

#include "sim/world_state.h"

/* A side of a boss spans this much to either side of its middle. */
#define BOSS_SIDE_DEGREES 50

/* The first living boss, or NULL. */
const Enemy *boss_find(const World *world);

/* How many phases one of this kind fights in that room: 0 unless it is a boss. */
int boss_phase_count(const Room *room, const EnemyProfile *profile);

/* NULL unless the enemy is a living boss. */
const BossPhase *boss_phase(const World *world, const Enemy *enemy);

/* A line that tells the party what is wanted of it now, or "" without a boss. It is the rules'. */
const char *boss_hint(const World *world);

/* Before a phase that has a retinue, the boss rests until the GO of a count called since, or until
 * his time is up. This is how long he has rested so far, or 0 if no boss is resting. */
int boss_rested_ticks(const World *world);

/* The following take a living boss. */

/* Whether his retinue keeps all his wards from being broken. */
bool boss_is_guarded(const World *world, const Enemy *boss);

/* This class's ward in the present phase, or NULL. */
const Ward *boss_ward(const World *world, const Enemy *boss, HeroClass hero);
/* How long until that ward returns; 0 while it is up. In a room with an inventory, the ward of a
 * hero who is fallen or absent stays down. */
int boss_ward_down_ticks(const World *world, const Enemy *boss, HeroClass hero);
/* Whether the right blow would break it now, or keep it down. */
bool boss_ward_is_open(const World *world, const Enemy *boss, HeroClass hero);
/* Whether the point is on the side, and at the distance, that the ward asks. Any side will do for a
 * party with gear that has lost the hero whom he hunts, as nobody can then draw his eye. */
bool boss_ward_allows(const World *world, const Enemy *boss, const Ward *ward, Vec2 from);

/* Its next move against a target at that distance, or NO_WEAPON. The pools are drawn from in an
 * order that only the room's seed changes. */
int boss_next_move(const World *world, const Enemy *boss, double distance);

/* For the step alone. The first is false for an enemy that is neither a boss nor a statue. */
bool boss_shrugs_off(const World *world, const Enemy *enemy, const Attack *attack);
void boss_take_hit(World *world, int index, const HitInfo *hit);
void boss_end_rest(World *world);

#endif
