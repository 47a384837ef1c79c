/* Where in a room the heroes can get to on foot. */
#ifndef SIM_LEVEL_REACHABILITY_H
#define SIM_LEVEL_REACHABILITY_H

#include "sim/world_state.h"

/* For each tile, row by row: whether a hero can walk to it from the starts, or touch it, if the
 * props were out of the way and the levers pulled. The caller frees the result. */
bool *reach_flood(const World *world, CellKinds barred);

/* For the step, in a room that cannot be restarted. Once neither the Mage nor the Hunter
 * lives, the enemies that no blade can reach slip away, so that the survivors can still win. */
void reach_let_perches_go(World *world);

#endif
