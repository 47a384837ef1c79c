/* How the party talks: pings, the countdown and reset votes. Ghosts may do all three. */
#ifndef SIM_SIGNALS_H
#define SIM_SIGNALS_H

#include "sim/world_state.h"

/* The living enemy that a ping at `point` would mark, or -1 for the floor. */
int signal_enemy_at(const World *world, Vec2 point);

/* From the call to GO, offline. */
int signal_count_ticks(const Rules *rules);
/* 3, 2 or 1 during a countdown, and otherwise 0. In a cleared room, a call goes uncounted. */
int signal_count(const World *world);

/* How many of that many human players must vote for a reset. */
int signal_votes_needed(const Rules *rules, int humans);

/* On GO, for the step and for whoever acts a world out: sets world_clock going afresh, unless the
 * alarm had been raised before the count. */
void signal_restart_clock(World *world);

/* The rest is for the step alone. */
void signals_send(World *world);
void signal_apply_claim(World *world, const Claim *claim);

#endif
