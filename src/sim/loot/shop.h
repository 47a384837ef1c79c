/* Buying from a shop. A hero's peer asks to buy, and the host sells to the first whose request
 * arrives. For rooms with an inventory. */
#ifndef SIM_LOOT_SHOP_H
#define SIM_LOOT_SHOP_H

#include "sim/loot/hooks.h"

/* For the host: gives the party each pass that a hero or a ghost touches. */
void shop_hand_out_passes(World *world);

/* For the host: if this dead enemy was the keeper, gives back what it ate. */
void shop_return_meal(World *world, int index);

#endif
