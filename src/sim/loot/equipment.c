#include "sim/loot/equipment.h"

#include "sim/loot/coin.h"
#include "sim/loot/gear.h"
#include "sim/loot/item_effect.h"
#include "sim/loot/shop.h"
#include "sim/tick.h"

/* So that the press which buys does not go on to fire once the ware is gone. */
enum { PURCHASE_TICKS = 30 };

void loot_on_created(World *world)
{
    const Room *room = world->room;
    Hoard *hoard = &world->hoard;
    if (!room->has_baggage) {
        return;
    }
    hoard->balance = room->baggage.gold;
    hoard->passes = room->baggage.passes;
    hoard->meal = NO_WARE;
    FOR_EACH_HERO (seat) {
        Kit *kit = &hoard->outfits[seat].kit;
        *kit = room->baggage.kits[seat];
        if (kit->weapons[0] == NO_ITEM) {
            kit->weapons[0] = world->rules->gear.class_weapons[seat];
        }
    }
    hoard->coin_count = room->coin_count;
    for (int i = 0; i < room->coin_count; i++) {
        const CoinSpawn *coin = &room->coins[i];
        hoard->coins[i] = (Coin){coin->gold, coin->at, .from = coin->at};
        hoard->minted += coin->gold;
    }
}

static void follow_buttons(World *world, HeroClass seat)
{
    Hero *hero = &world->heroes[seat];
    const Outfit *outfit = outfit_of(world, seat);
    const Stamp stamp = world_stamp(world, seat);
    const int other_hand = (outfit->hand + 1) % KIT_WEAPONS;
    if (button_in(hero->pressed, BUTTON_SWAP) && outfit->kit.weapons[other_hand] != NO_ITEM) {
        claim_make(world, (Claim){CLAIM_SWAP, stamp, .value = other_hand});
    }
    if (button_in(hero->pressed, BUTTON_USE) && hero->life == LIFE_ALIVE &&
        outfit->kit.consumable != NO_ITEM && !loot_dazes(world, seat)) {
        claim_make(world, (Claim){CLAIM_USE, .stamp = stamp});
    }
    const int ware = button_in(hero->pressed, BUTTON_ATTACK) ? offer_ware_at(world, seat) : NO_WARE;
    if (ware != NO_WARE) {
        hero->ready_tick = int_max(hero->ready_tick, world->tick + PURCHASE_TICKS);
        claim_make(world, (Claim){CLAIM_BUY, stamp, .entry = ware});
    }
}

void loot_on_buttons(World *world)
{
    FOR_EACH_HERO (seat) {
        if (world->room->has_baggage && world_plays(world, seat)) {
            follow_buttons(world, seat);
        }
    }
}

static void lengthen_streak(World *world, Outfit *outfit, int tick)
{
    const bool goes_on =
        outfit->kill_tick != 0 && tick - outfit->kill_tick < world->rules->gear.streak_ticks;
    outfit->streak = goes_on ? outfit->streak + 1 : 1;
    outfit->kill_tick = int_max(outfit->kill_tick, tick);
}

void loot_on_enemy_killed(World *world, const Claim *claim, bool is_news)
{
    const Enemy *enemy = &world->enemies[claim->who.index];
    if (world->room->has_baggage && is_news && claim->by.kind == ACTOR_HERO) {
        lengthen_streak(world, &world->hoard.outfits[claim->by.index], claim->stamp.tick);
    }
    if (world_keeps_hoard(world) && !enemy->looted && !enemy_has_escaped(world, enemy)) {
        coins_shake_out(world, claim->who.index);
        shop_return_meal(world, claim->who.index);
        deeds_set_off(world, claim->by, OCCASION_KILL, enemy);
    }
}

bool loot_spares(World *world, HeroClass seat)
{
    const Hero *hero = &world->heroes[seat];
    Outfit *outfit = &world->hoard.outfits[seat];
    if (!outfit->pleading && outfit->plea_tick != hero->death.stamp.tick &&
        loot_may_spare(world, seat)) {
        outfit->plea_tick = hero->death.stamp.tick;
        claim_make(world, (Claim){CLAIM_PLEA, .stamp = world_stamp(world, seat)});
    }
    return outfit->pleading || hero->life == LIFE_ALIVE;
}

void outfit_refuse(World *world, HeroClass seat, Refusal refusal)
{
    claim_make(world, (Claim){CLAIM_REFUSE, world_stamp(world, SEAT_HOST), .by = actor_hero(seat),
                              .value = (int)refusal});
}

void outfit_apply_swap(World *world, const Claim *claim)
{
    const HeroClass seat = claim->stamp.seat;
    Outfit *outfit = &world->hoard.outfits[seat];
    if (claim->value < KIT_WEAPONS && outfit->kit.weapons[claim->value] != NO_ITEM &&
        stamp_before(outfit->drawn, claim->stamp)) {
        outfit->hand = claim->value;
        outfit->drawn = claim->stamp;
        world_emit(world, (Event){EVENT_SWAPPED, claim->stamp.tick, actor_hero(seat),
                                  .value = outfit->kit.weapons[outfit->hand],
                                  .at = world->heroes[seat].at});
    }
}

void outfit_apply_use(World *world, const Claim *claim)
{
    const HeroClass seat = claim->stamp.seat;
    if (world_keeps_hoard(world) && outfit_of(world, seat)->kit.consumable != NO_ITEM &&
        !deeds_set_off(world, actor_hero(seat), OCCASION_USE, NULL)) {
        outfit_refuse(world, seat, REFUSAL_USELESS);
    }
}

void outfit_apply_plea(World *world, const Claim *claim)
{
    const HeroClass seat = claim->stamp.seat;
    world->hoard.outfits[seat].pleading = true;
    if (!world->authority.guest &&
        !deeds_set_off(world, actor_hero(seat), OCCASION_DEATH_BLOW, NULL)) {
        outfit_refuse(world, seat, REFUSAL_DOOMED);
    }
}

void outfit_apply_refusal(World *world, const Claim *claim)
{
    if (claim->value == REFUSAL_DOOMED) {
        world->hoard.outfits[claim->by.index].pleading = false;
    }
    if (claim->value < REFUSAL_COUNT) {
        world_emit(world, (Event){EVENT_REFUSED, claim->stamp.tick, claim->by,
                                  .value = claim->value, .at = world->heroes[claim->by.index].at});
    }
}
