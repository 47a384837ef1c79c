/* Spikes and fire. They hurt whoever has their centre on the tile. Spikes keep time by
 * world_clock alone. */
#ifndef SIM_COMBAT_HAZARD_H
#define SIM_COMBAT_HAZARD_H

#include "sim/world_state.h"

/* The kinds of tile that hurt on this tick: none, once the room is cleared. */
CellKinds hazards_live(const World *world);

/* How long until the spikes next rise; 0 while they are up. */
int hazard_ticks_to_spikes(const World *world);

void hazards_hurt(World *world);

#endif
