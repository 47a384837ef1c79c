/* Fires items' effects when their trigger occurs, if the purse and their limit allow. */
#ifndef SIM_LOOT_ITEM_EFFECT_H
#define SIM_LOOT_ITEM_EFFECT_H

#include "sim/loot/hooks.h"

/* Sets off all that answer, and returns whether any did. Does nothing once the party has left, or
 * unless `holder` is a hero. `victim` may be NULL. */
bool item_effects_fire(World *world, Actor holder, Trigger trigger, const Enemy *victim);

#endif
