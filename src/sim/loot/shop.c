#include "sim/loot/shop.h"

#include "sim/actors/alert.h"
#include "sim/level/vision.h"
#include "sim/loot/coin.h"
#include "sim/loot/equipment.h"
#include "sim/loot/gear.h"
#include "sim/loot/mimic.h"
#include "sim/tick.h"

_Static_assert(KIT_WEAPONS <= KIT_CHARMS, "a sale's slot counts KIT_CHARMS to a hero");

static void sell(World *world, HeroClass buyer, int ware, const Offer *offer)
{
    claim_make(world, (Claim){CLAIM_SELL, world_stamp(world, SEAT_HOST), .by = actor_hero(buyer),
                              .value = offer->price, .entry = ware,
                              .slot = (int)offer->recipient * KIT_CHARMS + offer->slot});
}

void shop_hand_out_passes(World *world)
{
    const Market *market = &world->room->market;
    for (int i = 0; i < market->ware_count; i++) {
        const Ware *ware = &market->wares[i];
        FOR_EACH_HERO (seat) {
            const Hero *hero = &world->heroes[seat];
            if (world->hoard.wares[i] == WARE_ON_SALE && hero->life != LIFE_ABSENT &&
                item_of(world, ware->item)->kind == ITEM_PASS &&
                vec2_within(hero->at, ware->at, world->rules->gear.pickup_range) &&
                !vision_wall(world, hero->at, ware->at).found) {
                sell(world, seat, i, &(Offer){.recipient = seat});
            }
        }
    }
}

bool loot_has_pass(const World *world, int item)
{
    return (world->hoard.passes & item_bit(item)) != 0;
}

void shop_return_meal(World *world, int index)
{
    const Hoard *hoard = &world->hoard;
    if (index == world->room->enemy_count) {
        Offer offer = offer_for(world, hoard->buyer, hoard->meal);
        offer.price = 0;
        sell(world, hoard->buyer, hoard->meal, &offer);
    }
}

static bool keeper_is_hungry(const World *world)
{
    return world->room->market.is_mimic && world->hoard.meal == NO_WARE;
}

void shop_apply_buy(World *world, const Claim *claim)
{
    if (!world_keeps_hoard(world) || claim->entry >= world->room->market.ware_count) {
        return;
    }
    const HeroClass buyer = claim->stamp.seat;
    const Offer offer = offer_for(world, buyer, claim->entry);
    if (offer.refusal != REFUSAL_NONE) {
        outfit_refuse(world, buyer, offer.refusal);
    } else if (alert_is_up(world)) {
        outfit_refuse(world, buyer, REFUSAL_SOLD);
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
static int arm(Outfit *outfit, int slot, int item, Stamp stamp)
{
    if (!stamp_before(stamp, outfit->drawn)) {
        outfit->hand = slot;
        outfit->drawn = stamp;
    }
    return put_in(&outfit->kit.weapons[slot], item);
}

static int adorn(Kit *kit, int slot, int item)
{
    int moving = put_in(&kit->charms[slot], item);
    while (moving != NO_ITEM && slot > 0) {
        moving = put_in(&kit->charms[--slot], moving);
    }
    return moving;
}

static int stow(World *world, const Claim *sale, int item)
{
    Outfit *outfit = &world->hoard.outfits[sale->slot / KIT_CHARMS];
    const ItemKind kind = item_of(world, item)->kind;
    const int slot = sale->slot % KIT_CHARMS;
    if (kind == ITEM_PASS) {
        world->hoard.passes |= item_bit(item);
        return NO_ITEM;
    }
    if (item_kind_is_weapon(kind)) {
        return arm(outfit, slot % KIT_WEAPONS, item, sale->stamp);
    }
    return kind == ITEM_CHARM ? adorn(&outfit->kit, slot, item)
                              : put_in(&outfit->kit.consumable, item);
}

void shop_apply_sale(World *world, const Claim *claim)
{
    if (claim->entry >= world->room->market.ware_count || claim->slot >= HERO_COUNT * KIT_CHARMS ||
        world->hoard.wares[claim->entry] == WARE_SOLD) {
        return;
    }
    const Ware *ware = &world->room->market.wares[claim->entry];
    const HeroClass buyer = (HeroClass)claim->by.index;
    const Actor recipient = {ACTOR_HERO, claim->slot / KIT_CHARMS};
    const Vec2 at = world_has(world, recipient) ? world->heroes[recipient.index].at : ware->at;
    world->hoard.wares[claim->entry] = WARE_SOLD;
    purse_spend(world, claim, buyer, claim->value);
    const int old = stow(world, claim, ware->item);
    world_emit(world, (Event){EVENT_RECEIVED, claim->stamp.tick, recipient, claim->by,
                              .value = ware->item, .at = at, .from = ware->at});
    if (old != NO_ITEM) {
        world_emit(world,
                   (Event){EVENT_DISCARDED, claim->stamp.tick, recipient, .value = old, .at = at});
    }
}

void shop_apply_devour(World *world, const Claim *claim)
{
    Hoard *hoard = &world->hoard;
    if (claim->entry < world->room->market.ware_count && keeper_is_hungry(world)) {
        hoard->meal = claim->entry;
        hoard->buyer = (HeroClass)claim->by.index;
        hoard->wares[claim->entry] = WARE_EATEN;
        purse_spend(world, claim, hoard->buyer, claim->value);
        mimic_wake(world, claim);
    }
}
