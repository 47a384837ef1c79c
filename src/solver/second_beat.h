/* Plans in two beats: the party takes part of a garrison, regroups, and goes again on a count. */
#ifndef SOLVER_SECOND_BEAT_H
#define SOLVER_SECOND_BEAT_H

#include "solver/room_info.h"

/* Ends each hero's orders with a fresh guess at a second beat, in place of any that they had. The
 * room must have a wing. */
void second_beat_propose(const RoomInfo *info, const Wing *wing, Plan *plan, Random *random);

/* The wing whose later enemies the plan leaves alone at first, or else any; NULL if the room has
 * none. */
const Wing *second_beat_wing(const RoomInfo *info, const Plan *plan, Random *random);

/* Whether somebody is sent for the enemy after a second count. */
bool second_beat_takes(const Plan *plan, int enemy);

/* The place of the first step after a second count and the wait that follows it; 0 with no count.
 */
int second_beat_start(const Orders *orders);

/* Lengthens or shortens that wait, if there is such a count. */
void second_beat_shift_delay(Orders *orders, int ticks);

#endif
