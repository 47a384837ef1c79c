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
    loot->balance = room->inventory.gold;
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

static void follow_buttons(World *world, HeroClass seat)
{
    Hero *hero = &world->heroes[seat];
    const HeroGear *gear = gear_of(world, seat);
    const Stamp stamp = world_stamp(world, seat);
    const int other_hand = (gear->hand + 1) % WEAPON_SLOTS;
    if (button_in(hero->pressed, BUTTON_SWAP) && gear->loadout.weapons[other_hand] != NO_ITEM) {
        claim_make(world, (Claim){CLAIM_SWAP, stamp, .value = other_hand});
    }
    if (button_in(hero->pressed, BUTTON_USE) && hero->life == LIFE_ALIVE &&
        gear->loadout.consumable != NO_ITEM && !loot_dazes(world, seat)) {
        claim_make(world, (Claim){CLAIM_USE, .stamp = stamp});
    }
    const int shop_item =
        button_in(hero->pressed, BUTTON_ATTACK) ? offer_shop_item_at(world, seat) : NO_SHOP_ITEM;
    if (shop_item != NO_SHOP_ITEM) {
        hero->ready_tick = int_max(hero->ready_tick, world->tick + PURCHASE_TICKS);
        claim_make(world, (Claim){CLAIM_BUY, stamp, .entry = shop_item});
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

static void lengthen_streak(World *world, HeroGear *gear, int tick)
{
    const bool goes_on =
        gear->kill_tick != 0 && tick - gear->kill_tick < world->rules->gear.streak_ticks;
    gear->streak = goes_on ? gear->streak + 1 : 1;
    gear->kill_tick = int_max(gear->kill_tick, tick);
}

void loot_on_enemy_killed(World *world, const Claim *claim)
{
    const Enemy *enemy = &world->enemies[claim->who.index];
    if (world->room->has_inventory && claim->by.kind == ACTOR_HERO) {
        lengthen_streak(world, &world->loot.gear[claim->by.index], claim->stamp.tick);
    }
    if (world_owns_loot(world) && !enemy->looted && !enemy_has_escaped(world, enemy)) {
        coins_shake_out(world, claim->who.index);
        shop_return_meal(world, claim->who.index);
        item_effects_fire(world, claim->by, TRIGGER_KILL, enemy);
    }
}

bool loot_spares(World *world, HeroClass seat)
{
    const Hero *hero = &world->heroes[seat];
    HeroGear *gear = &world->loot.gear[seat];
    if (!gear->buyoff_pending && gear->buyoff_tick != hero->death.stamp.tick &&
        loot_may_spare(world, seat)) {
        gear->buyoff_tick = hero->death.stamp.tick;
        claim_make(world, (Claim){CLAIM_BUYOFF, .stamp = world_stamp(world, seat)});
    }
    return gear->buyoff_pending || hero->life == LIFE_ALIVE;
}

void equip_refuse(World *world, HeroClass seat, Refusal refusal)
{
    claim_make(world, (Claim){CLAIM_REFUSE, world_stamp(world, SEAT_HOST), .by = actor_hero(seat),
                              .value = (int)refusal});
}

void equip_apply_swap(World *world, const Claim *claim)
{
    const HeroClass seat = claim->stamp.seat;
    HeroGear *gear = &world->loot.gear[seat];
    if (claim->value < WEAPON_SLOTS && gear->loadout.weapons[claim->value] != NO_ITEM &&
        stamp_before(gear->drawn, claim->stamp)) {
        gear->hand = claim->value;
        gear->drawn = claim->stamp;
        world_emit(world, (Event){EVENT_SWAPPED, claim->stamp.tick, actor_hero(seat),
                                  .value = gear->loadout.weapons[gear->hand],
                                  .at = world->heroes[seat].at});
    }
}

void equip_apply_use(World *world, const Claim *claim)
{
    const HeroClass seat = claim->stamp.seat;
    if (world_owns_loot(world) && gear_of(world, seat)->loadout.consumable != NO_ITEM &&
        !item_effects_fire(world, actor_hero(seat), TRIGGER_USE, NULL)) {
        equip_refuse(world, seat, REFUSAL_USELESS);
    }
}

void equip_apply_buyoff(World *world, const Claim *claim)
{
    const HeroClass seat = claim->stamp.seat;
    world->loot.gear[seat].buyoff_pending = true;
    if (!item_effects_fire(world, actor_hero(seat), TRIGGER_DEATH_BLOW, NULL)) {
        equip_refuse(world, seat, REFUSAL_DOOMED);
    }
}

void equip_apply_refusal(World *world, const Claim *claim)
{
    if (claim->value == REFUSAL_DOOMED) {
        world->loot.gear[claim->by.index].buyoff_pending = false;
    }
    if (claim->value < REFUSAL_COUNT) {
        world_emit(world, (Event){EVENT_REFUSED, claim->stamp.tick, claim->by,
                                  .value = claim->value, .at = world->heroes[claim->by.index].at});
    }
}
