#include "sim/loot/gear.h"

#include "base/text.h"

int item_find(const Rules *rules, const char *name)
{
    for (int item = FIRST_ITEM; item < rules->gear.item_count; item++) {
        if (text_same(rules->gear.items[item].name, name)) {
            return item;
        }
    }
    return NO_ITEM;
}

int gear_wielded(const World *world, HeroClass seat)
{
    if (!world->room->has_inventory) {
        return NO_ITEM;
    }
    const HeroGear *gear = gear_of(world, seat);
    const int item = gear->loadout.weapons[gear->hand];
    const int cost = world->rules->weapons[item_of(world, item)->weapon].gold_cost;
    return cost <= purse_gold(world) ? item : world->rules->gear.class_weapons[seat];
}

int gear_weapon(const World *world, HeroClass seat)
{
    return world->room->has_inventory ? item_of(world, gear_wielded(world, seat))->weapon
                                      : world->rules->heroes[seat].weapon;
}

int gear_heavy_weapon(const World *world, HeroClass seat)
{
    return world->room->has_inventory ? item_of(world, gear_wielded(world, seat))->heavy_weapon
                                      : world->rules->heroes[seat].heavy_weapon;
}

int gear_cooldown_ticks(const World *world, HeroClass seat, const Weapon *weapon)
{
    const int ticks = weapon->cooldown_ticks;
    return ticks - ticks * gear_bonus(world, seat, BONUS_HASTE, NULL) / 100;
}

double gear_speed(const World *world, HeroClass seat)
{
    const double speed = world->rules->heroes[seat].speed;
    return world->room->has_inventory
               ? speed * (100 + gear_bonus(world, seat, BONUS_SPEED, NULL)) / 100
               : speed;
}

int gear_active_items(const World *world, HeroClass seat, int items[GEAR_ACTIVE_CAPACITY])
{
    if (!world->room->has_inventory) {
        return 0;
    }
    const Loadout *loadout = &gear_of(world, seat)->loadout;
    int count = 0;
    items[count++] = gear_wielded(world, seat);
    for (int slot = 0; slot < CHARM_SLOTS; slot++) {
        if (loadout->charms[slot] != NO_ITEM) {
            items[count++] = loadout->charms[slot];
        }
    }
    if (loadout->consumable != NO_ITEM) {
        items[count++] = loadout->consumable;
    }
    return count;
}

static bool is_recent(const World *world, int tick, int ticks)
{
    return tick != 0 && world->tick - tick < ticks;
}

static bool condition_holds(const World *world, const HeroGear *gear, const Effect *effect,
                            const Enemy *victim)
{
    switch (effect->condition) {
    case CONDITION_RICH:
        return purse_gold(world) >= effect->threshold;
    case CONDITION_POOR:
        return purse_gold(world) < effect->threshold;
    case CONDITION_AFTER_PICKUP:
        return is_recent(world, gear->pickup_tick, effect->threshold);
    case CONDITION_AFTER_KILL:
        return is_recent(world, gear->kill_tick, effect->threshold);
    case CONDITION_STREAK:
        return is_recent(world, gear->kill_tick, world->rules->gear.streak_ticks) &&
               gear->streak % effect->threshold == 0;
    case CONDITION_AMBUSH:
        return victim != NULL && enemy_reaction_left(world, victim) > 0;
    default:
        return true;
    }
}

int gear_effect_amount(const World *world, HeroClass seat, const Effect *effect,
                       const Enemy *victim)
{
    if (!condition_holds(world, gear_of(world, seat), effect, victim)) {
        return 0;
    }
    return effect->per_gold > 0 ? int_min(purse_gold(world) / effect->per_gold, effect->amount)
                                : effect->amount;
}

int gear_bonus(const World *world, HeroClass seat, EffectKind kind, const Enemy *victim)
{
    int items[GEAR_ACTIVE_CAPACITY];
    const int count = gear_active_items(world, seat, items);
    int sum = 0;
    for (int i = 0; i < count; i++) {
        const Item *item = item_of(world, items[i]);
        for (const Effect *effect = item->effects; effect < item->effects + item->effect_count;
             effect++) {
            sum += effect->does == kind ? gear_effect_amount(world, seat, effect, victim) : 0;
        }
    }
    return int_min(sum, world->rules->gear.bonus_limits[kind]);
}

Inventory gear_carried_out(const World *world)
{
    const LootState *loot = &world->loot;
    const Shop *shop = &world->room->shop;
    Inventory inventory = {.gold = loot->gold, .passes = loot->passes};
    for (int i = 0; i < loot->coin_count; i++) {
        inventory.gold += loot->coins[i].gold;
    }
    inventory.gold = int_min(inventory.gold, GOLD_LIMIT);
    for (int i = 0; i < shop->item_count; i++) {
        const int item = shop->items[i].item;
        inventory.passes |= item_of(world, item)->kind == ITEM_PASS ? item_bit(item) : 0;
    }
    FOR_EACH_HERO (seat) {
        const HeroGear *gear = &loot->gear[seat];
        inventory.loadouts[seat] = gear->loadout;
        for (int slot = 0; slot < WEAPON_SLOTS; slot++) {
            inventory.loadouts[seat].weapons[slot] =
                gear->loadout.weapons[(gear->hand + slot) % WEAPON_SLOTS];
        }
    }
    return inventory;
}
