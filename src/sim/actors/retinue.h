/* A boss's retinue: the enemies whom a room gives one of his phases. His wards are locked while any
 * of the present phase lives. Those of a later phase are statues, which notice nothing and which
 * nothing harms, until that phase begins. Phases are counted from 0 here, as in Boss. */
#ifndef SIM_ACTORS_RETINUE_H
#define SIM_ACTORS_RETINUE_H

#include "sim/world_state.h"

enum { NO_PHASE = -1 };

/* The phase that this enemy fights in, or NO_PHASE if it is of no retinue. */
int retinue_phase(const World *world, int index);

/* Whether any of that phase lives, as flesh or as stone. */
bool retinue_stands(const World *world, int phase);

bool retinue_is_stone(const World *world, int index);

/* Whether it is a statue of a phase that the boss has yet to come to. */
bool retinue_is_for_later(const World *world, int index);

/* A copy of the enemy, which for a statue has the alert level that it will wake with. */
Enemy retinue_as_woken(const World *world, int index);

/* For the step alone. Wakes the statues of the boss's phase, and alerts them. */
void retinue_wake(World *world, int boss);

#endif
