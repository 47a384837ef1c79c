#include "sim/loot/equipment.h"

#include "sim/loot/coin.h"
#include "sim/loot/gear.h"
#include "sim/loot/item_effect.h"
#include "sim/loot/shop.h"
#include "sim/tick.h"

/* So that the press which buys does not go on to fire once the shop item is gone. */
enum { PURCHASE_TICKS = 30 };

void loot_on_created(World *world)
{
    const Room *room = world->room;
    LootState *loot = &world->loot;
    if (!room->has_inventory) {
        return;
    }
    loot->gold = room->inventory.gold;
    loot->passes = room->inventory.passes;
    loot->meal = NO_SHOP_ITEM;
    FOR_EACH_HERO (seat) {
        Loadout *loadout = &loot->gear[seat].loadout;
        *loadout = room->inventory.loadouts[seat];
        if (loadout->weapons[0] == NO_ITEM) {
            loadout->weapons[0] = world->rules->gear.class_weapons[seat];
        }
    }
    loot->coin_count = room->coin_count;
    for (int i = 0; i < room->coin_count; i++) {
        const CoinSpawn *coin = &room->coins[i];
        loot->coins[i] = (Coin){coin->gold, coin->at, .from = coin->at};
        loot->minted += coin->gold;
    }
}

void equip_refuse(World *world, HeroClass seat, Refusal refusal)
{
    world_emit(world, (Event){EVENT_REFUSED, .who = actor_hero(seat), .value = (int)refusal,
                              .at = world->heroes[seat].at});
}

/* A weapon that a friend has bought for it on this very tick stays in its hand. */
static void swap_weapons(World *world, HeroClass seat)
{
    HeroGear *gear = &world->loot.gear[seat];
    const int other_hand = (gear->hand + 1) % WEAPON_SLOTS;
    const int item = gear->loadout.weapons[other_hand];
    if (item != NO_ITEM && gear->drawn_tick < world->tick) {
        gear->hand = other_hand;
        gear->drawn_tick = world->tick;
        gear->drawn_by = seat;
        world_emit(world, (Event){EVENT_SWAPPED, .who = actor_hero(seat), .value = item,
                                  .at = world->heroes[seat].at});
    }
}

static void use_consumable(World *world, HeroClass seat)
{
    if (loot_is_open(world) && gear_of(world, seat)->loadout.consumable != NO_ITEM &&
        !item_effects_fire(world, actor_hero(seat), TRIGGER_USE, NULL)) {
        equip_refuse(world, seat, REFUSAL_USELESS);
    }
}

static void follow_buttons(World *world, HeroClass seat)
{
    Hero *hero = &world->heroes[seat];
    if (button_in(hero->pressed, BUTTON_SWAP)) {
        swap_weapons(world, seat);
    }
    if (button_in(hero->pressed, BUTTON_USE) && hero->life == LIFE_ALIVE &&
        !loot_dazes(world, seat)) {
        use_consumable(world, seat);
    }
    const int shop_item =
        button_in(hero->pressed, BUTTON_ATTACK) ? offer_shop_item_at(world, seat) : NO_SHOP_ITEM;
    if (shop_item != NO_SHOP_ITEM) {
        hero->ready_tick = int_max(hero->ready_tick, world->tick + PURCHASE_TICKS);
        shop_buy(world, seat, shop_item);
    }
}

void loot_on_buttons(World *world)
{
    FOR_EACH_HERO (seat) {
        if (world->room->has_inventory && world_plays(world, seat)) {
            follow_buttons(world, seat);
        }
    }
}

static void lengthen_streak(const World *world, HeroGear *gear)
{
    const bool goes_on =
        gear->kill_tick != 0 && world->tick - gear->kill_tick < world->rules->gear.streak_ticks;
    gear->streak = goes_on ? gear->streak + 1 : 1;
    gear->kill_tick = world->tick;
}

void loot_on_enemy_killed(World *world, int index)
{
    const Enemy *enemy = &world->enemies[index];
    const Actor killer = enemy->death.attack.owner;
    if (world->room->has_inventory && killer.kind == ACTOR_HERO) {
        lengthen_streak(world, &world->loot.gear[killer.index]);
    }
    if (loot_is_open(world) && !enemy_has_escaped(world, enemy)) {
        coins_shake_out(world, index);
        shop_return_meal(world, index);
        item_effects_fire(world, killer, TRIGGER_KILL, enemy);
    }
}

/* The gold that would have paid for it may have been spent since the blow. */
bool loot_spares(World *world, HeroClass seat)
{
    if (!loot_may_spare(world, seat)) {
        return false;
    }
    world->loot.gear[seat].buyoff_tick = world->heroes[seat].death.tick;
    const bool is_spared = item_effects_fire(world, actor_hero(seat), TRIGGER_DEATH_BLOW, NULL);
    if (!is_spared) {
        equip_refuse(world, seat, REFUSAL_DOOMED);
    }
    return is_spared;
}
