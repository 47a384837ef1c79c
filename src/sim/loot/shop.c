#include "sim/loot/shop.h"

#include "sim/level/vision.h"
#include "sim/loot/coin.h"
#include "sim/loot/equipment.h"
#include "sim/loot/gear.h"
#include "sim/loot/mimic.h"
#include "sim/tick.h"

static int put_in(int *place, int item)
{
    const int old = *place;
    *place = item;
    return old;
}

static int add_charm(Loadout *loadout, int slot, int item)
{
    int moving = put_in(&loadout->charms[slot], item);
    while (moving != NO_ITEM && slot > 0) {
        moving = put_in(&loadout->charms[--slot], moving);
    }
    return moving;
}

/* Returns the item that made way, or NO_ITEM. */
static int hand_over(World *world, const Offer *offer)
{
    HeroGear *gear = &world->loot.gear[offer->recipient];
    const ItemKind kind = item_of(world, offer->item)->kind;
    if (kind == ITEM_PASS) {
        world->loot.passes |= item_bit(offer->item);
        return NO_ITEM;
    }
    if (item_kind_is_weapon(kind)) {
        gear->hand = offer->slot;
        gear->drawn_tick = world->tick;
        gear->drawn_by = SEAT_HOST;
        return put_in(&gear->loadout.weapons[offer->slot], offer->item);
    }
    return kind == ITEM_CHARM ? add_charm(&gear->loadout, offer->slot, offer->item)
                              : put_in(&gear->loadout.consumable, offer->item);
}

static void sell(World *world, HeroClass buyer, int shop_item, const Offer *offer)
{
    const Actor recipient = actor_hero(offer->recipient);
    const Vec2 from = world->room->shop.items[shop_item].at;
    const Vec2 at = world_has(world, recipient) ? world->heroes[offer->recipient].at : from;
    world->loot.shop_items[shop_item] = SHOP_ITEM_SOLD;
    purse_spend(world, buyer, offer->price);
    const int old = hand_over(world, offer);
    world_emit(world, (Event){EVENT_RECEIVED, .who = recipient, actor_hero(buyer),
                              .value = offer->item, .at = at, .from = from});
    if (old != NO_ITEM) {
        world_emit(world, (Event){EVENT_DISCARDED, .who = recipient, .value = old, .at = at});
    }
}

void shop_hand_out_passes(World *world)
{
    const Shop *shop = &world->room->shop;
    for (int i = 0; i < shop->item_count; i++) {
        const ShopItem *shop_item = &shop->items[i];
        FOR_EACH_HERO (seat) {
            const Hero *hero = &world->heroes[seat];
            if (world->loot.shop_items[i] == SHOP_ITEM_ON_SALE && hero->life != LIFE_ABSENT &&
                item_of(world, shop_item->item)->kind == ITEM_PASS &&
                vec2_within(hero->at, shop_item->at, world->rules->gear.pickup_range) &&
                !vision_wall(world, hero->at, shop_item->at).found) {
                sell(world, seat, i, &(Offer){shop_item->item, .recipient = seat});
            }
        }
    }
}

bool loot_has_pass(const World *world, int item)
{
    return (world->loot.passes & item_bit(item)) != 0;
}

void shop_return_meal(World *world, int index)
{
    const LootState *loot = &world->loot;
    if (index == world->room->enemy_count) {
        Offer offer = offer_for(world, loot->buyer, loot->meal);
        offer.price = 0;
        sell(world, loot->buyer, loot->meal, &offer);
    }
}

void shop_buy(World *world, HeroClass buyer, int shop_item)
{
    if (!loot_is_open(world)) {
        return;
    }
    LootState *loot = &world->loot;
    const Offer offer = offer_for(world, buyer, shop_item);
    if (offer.refusal != REFUSAL_NONE) {
        equip_refuse(world, buyer, offer.refusal);
    } else if (world->room->shop.is_mimic && loot->meal == NO_SHOP_ITEM) {
        loot->meal = shop_item;
        loot->buyer = buyer;
        loot->shop_items[shop_item] = SHOP_ITEM_EATEN;
        purse_spend(world, buyer, offer.price);
        mimic_wake(world);
    } else {
        sell(world, buyer, shop_item, &offer);
    }
}
