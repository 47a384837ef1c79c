/* How an attempt ends, and how long it took. */
#ifndef SIM_OUTCOME_H
#define SIM_OUTCOME_H

#include "sim/world_state.h"

/* The tick of the last kill or the last hero's death; while running, the present one. */
int world_end_tick(const World *world);
/* From the first attack, opened door or alert to world_end_tick. */
int world_breach_ticks(const World *world);

void outcome_judge(World *world, HeroSet humans);

/* Starts the breach clock, unless it has started. */
void outcome_note_breach(World *world);

/* Whether the last enemy died before this tick. */
bool outcome_is_won(const World *world);

/* With the last enemy dead, nothing that the garrison let fly can hurt any more. */
void outcome_end_threats(World *world);

#endif
