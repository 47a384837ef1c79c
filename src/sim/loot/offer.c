#include "sim/loot/offer.h"

#include "sim/actors/alert.h"
#include "sim/loot/gear.h"

/* A last blow at the Mimic must not turn into a purchase. */
static bool is_open_for_trade(const World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (!enemy_is_alive(enemy) && world->tick < enemy->death.tick + TICKS_PER_SECOND) {
            return false;
        }
    }
    return !alert_is_up(world);
}

int offer_shop_item_at(const World *world, HeroClass seat)
{
    const Shop *shop = &world->room->shop;
    const Hero *hero = &world->heroes[seat];
    int nearest = NO_SHOP_ITEM;
    double range = world->rules->gear.shop_range;
    for (int i = 0; i < shop->item_count; i++) {
        const ShopItem *shop_item = &shop->items[i];
        if (world->loot.shop_items[i] == SHOP_ITEM_ON_SALE &&
            vec2_within(hero->at, shop_item->at, range) &&
            item_of(world, shop_item->item)->kind != ITEM_PASS) {
            nearest = i;
            range = vec2_distance(hero->at, shop_item->at);
        }
    }
    const bool can_buy = hero->life == LIFE_ALIVE || hero->life == LIFE_DEAD;
    return nearest != NO_SHOP_ITEM && can_buy && is_open_for_trade(world) ? nearest : NO_SHOP_ITEM;
}

bool loot_takes_attack_button(const World *world, HeroClass seat)
{
    return offer_shop_item_at(world, seat) != NO_SHOP_ITEM;
}

/* The best of anyone's, so that the price on the floor is the same for all. */
static int discounted(const World *world, int price)
{
    int percent = 0;
    FOR_EACH_HERO (seat) {
        if (world->heroes[seat].life != LIFE_ABSENT) {
            percent = int_max(percent, gear_bonus(world, seat, BONUS_DISCOUNT, NULL));
        }
    }
    return price - price * percent / 100;
}

/* A ghost can wear a charm until it returns, but a consumable is wanted now. */
static bool has_room(const World *world, HeroClass seat, ItemKind kind)
{
    const Loadout *loadout = &gear_of(world, seat)->loadout;
    const Life life = world->heroes[seat].life;
    return kind == ITEM_CHARM ? life != LIFE_ABSENT && loadout->charms[CHARM_SLOTS - 1] == NO_ITEM
                              : life == LIFE_ALIVE && loadout->consumable == NO_ITEM;
}

static HeroClass recipient_of(const World *world, HeroClass buyer, const Item *item)
{
    if (item->hero != ANY_HERO) {
        return item->hero;
    }
    for (int i = 0; i < HERO_COUNT; i++) {
        const HeroClass seat = (HeroClass)(((int)buyer + i) % HERO_COUNT);
        if (has_room(world, seat, item->kind)) {
            return seat;
        }
    }
    return buyer;
}

static void find_place(const HeroGear *gear, ItemKind kind, Offer *offer)
{
    const Loadout *loadout = &gear->loadout;
    if (item_kind_is_weapon(kind)) {
        offer->slot = (gear->hand + 1) % WEAPON_SLOTS;
        offer->replaces = loadout->weapons[offer->slot];
        if (offer->replaces == offer->item || loadout->weapons[gear->hand] == offer->item) {
            offer->refusal = REFUSAL_OWNED;
        }
    } else if (kind == ITEM_CHARM) {
        while (offer->slot < CHARM_SLOTS - 1 && loadout->charms[offer->slot] != NO_ITEM) {
            offer->slot++;
        }
        offer->replaces = loadout->charms[offer->slot] != NO_ITEM ? loadout->charms[0] : NO_ITEM;
    } else if (kind != ITEM_PASS) {
        offer->replaces = loadout->consumable;
    }
}

Offer offer_for(const World *world, HeroClass buyer, int shop_item)
{
    const ShopItem *listed = &world->room->shop.items[shop_item];
    const Item *item = item_of(world, listed->item);
    Offer offer = {listed->item, discounted(world, listed->price),
                   .recipient = recipient_of(world, buyer, item)};
    if (offer.price > purse_gold(world)) {
        offer.refusal = REFUSAL_TOO_DEAR;
    }
    find_place(gear_of(world, offer.recipient), item->kind, &offer);
    if (world->loot.shop_items[shop_item] != SHOP_ITEM_ON_SALE) {
        offer.refusal = REFUSAL_SOLD;
    }
    return offer;
}
