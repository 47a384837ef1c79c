/* Buying from a shop. For rooms with an inventory. */
#ifndef SIM_LOOT_SHOP_H
#define SIM_LOOT_SHOP_H

#include "sim/loot/hooks.h"

/* For an item that is on sale. The hero gets it, is refused it, or wakes the Mimic. */
void shop_buy(World *world, HeroClass buyer, int shop_item);

/* Gives the party each pass that a hero or a ghost touches. */
void shop_hand_out_passes(World *world);

/* If this dead enemy was the keeper, gives back what it ate. */
void shop_return_meal(World *world, int index);

#endif
