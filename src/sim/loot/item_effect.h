/* Fires items' effects when their trigger occurs. The host checks the purse and the limit, and
 * tells every peer by a claim, so that two charms never spend the same gold. */
#ifndef SIM_LOOT_ITEM_EFFECT_H
#define SIM_LOOT_ITEM_EFFECT_H

#include "sim/loot/hooks.h"

/* Sets off all that answer, and returns whether any did. Does nothing unless this machine has
 * authority over loot and `holder` is a hero. `victim` may be NULL. */
bool item_effects_fire(World *world, Actor holder, Trigger trigger, const Enemy *victim);

#endif
