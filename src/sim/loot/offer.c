#include "sim/loot/offer.h"

#include "sim/actors/alert.h"
#include "sim/loot/gear.h"

/* A last blow at the Mimic must not turn into a purchase. */
static bool is_open_for_trade(const World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (!enemy_is_alive(enemy) && world->tick < enemy->death.stamp.tick + TICKS_PER_SECOND) {
            return false;
        }
    }
    return !alert_is_up(world);
}

int offer_ware_at(const World *world, HeroClass seat)
{
    const Market *market = &world->room->market;
    const Hero *hero = &world->heroes[seat];
    int nearest = NO_WARE;
    double range = world->rules->gear.ware_range;
    for (int i = 0; i < market->ware_count; i++) {
        const Ware *ware = &market->wares[i];
        if (world->hoard.wares[i] == WARE_ON_SALE && vec2_within(hero->at, ware->at, range) &&
            item_of(world, ware->item)->kind != ITEM_PASS) {
            nearest = i;
            range = vec2_distance(hero->at, ware->at);
        }
    }
    const bool can_buy = hero->life == LIFE_ALIVE || hero->life == LIFE_DEAD;
    return nearest != NO_WARE && can_buy && is_open_for_trade(world) ? nearest : NO_WARE;
}

bool loot_takes_attack_button(const World *world, HeroClass seat)
{
    return offer_ware_at(world, seat) != NO_WARE;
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
    const Kit *kit = &outfit_of(world, seat)->kit;
    const Life life = world->heroes[seat].life;
    return kind == ITEM_CHARM ? life != LIFE_ABSENT && kit->charms[KIT_CHARMS - 1] == NO_ITEM
                              : life == LIFE_ALIVE && kit->consumable == NO_ITEM;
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

static void find_place(const Outfit *outfit, ItemKind kind, Offer *offer)
{
    const Kit *kit = &outfit->kit;
    if (item_kind_is_weapon(kind)) {
        offer->slot = (outfit->hand + 1) % KIT_WEAPONS;
        offer->replaces = kit->weapons[offer->slot];
        if (offer->replaces == offer->item || kit->weapons[outfit->hand] == offer->item) {
            offer->refusal = REFUSAL_OWNED;
        }
    } else if (kind == ITEM_CHARM) {
        while (offer->slot < KIT_CHARMS - 1 && kit->charms[offer->slot] != NO_ITEM) {
            offer->slot++;
        }
        offer->replaces = kit->charms[offer->slot] != NO_ITEM ? kit->charms[0] : NO_ITEM;
    } else if (kind != ITEM_PASS) {
        offer->replaces = kit->consumable;
    }
}

Offer offer_for(const World *world, HeroClass buyer, int ware)
{
    const Ware *listed = &world->room->market.wares[ware];
    const Item *item = item_of(world, listed->item);
    Offer offer = {listed->item, discounted(world, listed->price),
                   .recipient = recipient_of(world, buyer, item)};
    if (offer.price > purse_gold(world)) {
        offer.refusal = REFUSAL_TOO_DEAR;
    }
    find_place(outfit_of(world, offer.recipient), item->kind, &offer);
    if (world->hoard.wares[ware] != WARE_ON_SALE) {
        offer.refusal = REFUSAL_SOLD;
    }
    return offer;
}
