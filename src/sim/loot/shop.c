#include "sim/loot/shop.h"

#include "sim/actors/alert.h"
#include "sim/level/vision.h"
#include "sim/loot/coin.h"
#include "sim/loot/equipment.h"
#include "sim/loot/gear.h"
#include "sim/loot/mimic.h"
#include "sim/tick.h"

_Static_assert(WEAPON_SLOTS <= CHARM_SLOTS, "a sale's slot counts KIT_CHARMS to a hero");

static void sell(World *world, HeroClass buyer, int shop_item, const Offer *offer)
{
    claim_make(world, (Claim){CLAIM_SELL, world_stamp(world, SEAT_HOST), .by = actor_hero(buyer),
                              .value = offer->price, .entry = shop_item,
                              .slot = (int)offer->recipient * CHARM_SLOTS + offer->slot});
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
                sell(world, seat, i, &(Offer){.recipient = seat});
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

static bool keeper_is_hungry(const World *world)
{
    return world->room->shop.is_mimic && world->loot.meal == NO_SHOP_ITEM;
}

void shop_apply_buy(World *world, const Claim *claim)
{
    if (!world_owns_loot(world) || claim->entry >= world->room->shop.item_count) {
        return;
    }
    const HeroClass buyer = claim->stamp.seat;
    const Offer offer = offer_for(world, buyer, claim->entry);
    if (offer.refusal != REFUSAL_NONE) {
        equip_refuse(world, buyer, offer.refusal);
    } else if (alert_is_up(world)) {
        equip_refuse(world, buyer, REFUSAL_SOLD);
    } else if (keeper_is_hungry(world)) {
        claim_make(world,
                   (Claim){CLAIM_DEVOUR, world_stamp(world, SEAT_HOST), .by = actor_hero(buyer),
                           .value = offer.price, .entry = claim->entry});
    } else {
        sell(world, buyer, claim->entry, &offer);
    }
}

/* Each of these returns the item that made way, or NO_ITEM. */

static int put_in(int *place, int item)
{
    const int old = *place;
    *place = item;
    return old;
}

/* Of a purchase and a swap on two peers, the later says which weapon is in hand. */
static int arm(HeroGear *gear, int slot, int item, Stamp stamp)
{
    if (!stamp_before(stamp, gear->drawn)) {
        gear->hand = slot;
        gear->drawn = stamp;
    }
    return put_in(&gear->loadout.weapons[slot], item);
}

static int add_charm(Loadout *loadout, int slot, int item)
{
    int moving = put_in(&loadout->charms[slot], item);
    while (moving != NO_ITEM && slot > 0) {
        moving = put_in(&loadout->charms[--slot], moving);
    }
    return moving;
}

static int add_item(World *world, const Claim *sale, int item)
{
    HeroGear *gear = &world->loot.gear[sale->slot / CHARM_SLOTS];
    const ItemKind kind = item_of(world, item)->kind;
    const int slot = sale->slot % CHARM_SLOTS;
    if (kind == ITEM_PASS) {
        world->loot.passes |= item_bit(item);
        return NO_ITEM;
    }
    if (item_kind_is_weapon(kind)) {
        return arm(gear, slot % WEAPON_SLOTS, item, sale->stamp);
    }
    return kind == ITEM_CHARM ? add_charm(&gear->loadout, slot, item)
                              : put_in(&gear->loadout.consumable, item);
}

void shop_apply_sale(World *world, const Claim *claim)
{
    if (claim->entry >= world->room->shop.item_count || claim->slot >= HERO_COUNT * CHARM_SLOTS ||
        world->loot.shop_items[claim->entry] == SHOP_ITEM_SOLD) {
        return;
    }
    const ShopItem *shop_item = &world->room->shop.items[claim->entry];
    const HeroClass buyer = (HeroClass)claim->by.index;
    const Actor recipient = {ACTOR_HERO, claim->slot / CHARM_SLOTS};
    const Vec2 at = world_has(world, recipient) ? world->heroes[recipient.index].at : shop_item->at;
    world->loot.shop_items[claim->entry] = SHOP_ITEM_SOLD;
    purse_spend(world, claim, buyer, claim->value);
    const int old = add_item(world, claim, shop_item->item);
    world_emit(world, (Event){EVENT_RECEIVED, claim->stamp.tick, recipient, claim->by,
                              .value = shop_item->item, .at = at, .from = shop_item->at});
    if (old != NO_ITEM) {
        world_emit(world,
                   (Event){EVENT_DISCARDED, claim->stamp.tick, recipient, .value = old, .at = at});
    }
}

void shop_apply_devour(World *world, const Claim *claim)
{
    LootState *loot = &world->loot;
    if (claim->entry < world->room->shop.item_count && keeper_is_hungry(world)) {
        loot->meal = claim->entry;
        loot->buyer = (HeroClass)claim->by.index;
        loot->shop_items[claim->entry] = SHOP_ITEM_EATEN;
        purse_spend(world, claim, loot->buyer, claim->value);
        mimic_wake(world, claim);
    }
}
