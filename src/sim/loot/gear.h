/* A hero's current weapons and stat bonuses, from its items. All of these work in any room: without
 * an inventory, a hero has its class's weapons and no bonus. */
#ifndef SIM_LOOT_GEAR_H
#define SIM_LOOT_GEAR_H

#include "sim/loot/hooks.h"

/* The index of the item with that name, or NO_ITEM. */
int item_find(const Rules *rules, const char *name);

static inline const Item *item_of(const World *world, int item)
{
    return &world->rules->gear.items[item];
}

static inline const HeroGear *gear_of(const World *world, HeroClass seat)
{
    return &world->loot.gear[seat];
}

/* What the party can spend. */
static inline int purse_gold(const World *world)
{
    return world->loot.gold;
}

/* The item that the hero fights with: the one in its hand, or its class's own while the purse
 * cannot pay for a shot of that. NO_ITEM without an inventory. */
int gear_wielded(const World *world, HeroClass seat);

enum { GEAR_ACTIVE_CAPACITY = 1 + CHARM_SLOTS + 1 };

/* Writes the items whose effects count, the wielded one first, and returns how many. */
int gear_active_items(const World *world, HeroClass seat, int items[GEAR_ACTIVE_CAPACITY]);

/* The effect's amount for this hero now, or 0 while its condition fails. `victim` may be NULL. */
int gear_effect_amount(const World *world, HeroClass seat, const Effect *effect,
                       const Enemy *victim);

/* The sum of the hero's bonuses of one kind. BONUS_CRIT is above 0 while its hits are critical. */
int gear_bonus(const World *world, HeroClass seat, EffectKind kind, const Enemy *victim);

/* What the party would leave with now: loose coins and the passes that lie about are swept up, and
 * what living enemies hold is not. Who lives is no part of it: a hero whom a draught revived is
 * LIFE_ALIVE again, though it entered among WorldDef.fallen, so ask world_heroes_with. */
Inventory gear_carried_out(const World *world);

#endif
