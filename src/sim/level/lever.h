/* A touch or a hit pulls a lever, which raises its portcullis for good. */
#ifndef SIM_LEVEL_LEVER_H
#define SIM_LEVEL_LEVER_H

#include "sim/world_state.h"

/* Whether this tile is of a portcullis that the prop would raise. */
bool lever_raises(const World *world, int prop, Cell cell);

/* For the step alone. */
void levers_yield_to_heroes(World *world);
void lever_pull(World *world, int index, const HitInfo *hit); /* one that is yet to be pulled */

#endif
