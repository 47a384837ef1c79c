/* Swapping weapons and using items, and the moments of a fight that trigger gear. */
#ifndef SIM_LOOT_EQUIPMENT_H
#define SIM_LOOT_EQUIPMENT_H

#include "sim/loot/offer.h"

/* Tells the hero why nothing came of it. */
void equip_refuse(World *world, HeroClass seat, Refusal refusal);

#endif
