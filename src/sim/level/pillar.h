/* A pillar never breaks, but it topples away from a blast, crushes what it lands on, and lies there
 * as cover. */
#ifndef SIM_LEVEL_PILLAR_H
#define SIM_LEVEL_PILLAR_H

#include "sim/world_state.h"

/* Where a standing one would lie after a blast at `from`. */
Shape pillar_bed_after(const World *world, const Prop *pillar, Vec2 from);

/* For the step alone. */
void pillar_topple(World *world, int index, const HitInfo *hit);
void pillar_land(World *world, int index);

#endif
