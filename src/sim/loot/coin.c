#include "sim/loot/coin.h"

#include "sim/level/vision.h"
#include "sim/loot/gear.h"
#include "sim/loot/item_effect.h"
#include "sim/loot/shop.h"
#include "sim/loot/thief.h"
#include "sim/tick.h"

enum { SMALL_COIN_GOLD = 4 };
#define SCATTER 0.55

static void tell(World *world, EventKind kind, const Claim *cause, HeroClass seat, int gold)
{
    if (gold > 0) {
        world_emit(world, (Event){kind, cause->stamp.tick, actor_hero(seat), .value = gold,
                                  .at = world->heroes[seat].at});
    }
}

void purse_spend(World *world, const Claim *cause, HeroClass seat, int gold)
{
    gold_add(&world->loot.balance, -gold);
    gold_add(&world->loot.spent, gold);
    tell(world, EVENT_GOLD_SPENT, cause, seat, gold);
}

void purse_earn(World *world, const Claim *cause, HeroClass seat, int gold)
{
    gold_add(&world->loot.balance, gold);
    gold_add(&world->loot.minted, gold);
    tell(world, EVENT_GOLD_EARNED, cause, seat, gold);
}

bool loot_can_pay(const World *world, int gold)
{
    return gold <= purse_gold(world);
}

void loot_on_hero_attack(World *world, const Claim *attack)
{
    if (world->room->has_inventory) {
        purse_spend(world, attack, (HeroClass)attack->by.index,
                    world->rules->weapons[attack->weapon].gold_cost);
    }
}

/* One who blows itself up takes its bounty with it. */
static int bounty_of(const World *world, int index)
{
    const Enemy *enemy = &world->enemies[index];
    const Actor killer = enemy->death.attack.owner;
    if (actor_same(killer, actor_enemy(index))) {
        return 0;
    }
    const int usual =
        (enemy_profile(world, enemy)->bounty * world->room->bounty_percent + 50) / 100;
    return usual + (killer.kind == ACTOR_HERO
                        ? gear_bonus(world, (HeroClass)killer.index, BONUS_BOUNTY, enemy)
                        : 0);
}

void coins_shake_out(World *world, int index)
{
    claim_make(world, (Claim){CLAIM_DROP, world_stamp(world, SEAT_HOST), actor_enemy(index),
                              .value = bounty_of(world, index), .at = world->enemies[index].at});
}

static void lay_coin(LootState *loot, Coin coin)
{
    int place = 0;
    while (place < loot->coin_count && loot->coins[place].gold > 0) {
        place++;
    }
    loot->coins[place] = coin;
    loot->coin_count = int_max(loot->coin_count, place + 1);
}

void coin_apply_drop(World *world, const Claim *claim)
{
    Enemy *enemy = &world->enemies[claim->who.index];
    if (enemy->looted) {
        return;
    }
    const int gold = enemy->gold + claim->value;
    const int count = int_min((gold + SMALL_COIN_GOLD - 1) / SMALL_COIN_GOLD, PILE_COINS);
    const Vec2 from = room_confine(world->room, claim->at, 0);
    enemy->gold = 0;
    enemy->looted = true;
    gold_add(&world->loot.minted, claim->value);
    for (int i = 0; i < count; i++) {
        const Vec2 dir = vec2_from_degrees(claim->who.index * 67 + i * 360.0 / count);
        const Vec2 at = vec2_along(from, dir, SCATTER);
        lay_coin(&world->loot, (Coin){(gold + i) / count,
                                      room_tile(world->room, cell_at(at)) == TILE_FLOOR ? at : from,
                                      from, claim->stamp.tick});
    }
    if (gold > 0) {
        world_emit(world, (Event){EVENT_GOLD_DROPPED, claim->stamp.tick, claim->who, .value = gold,
                                  .at = from});
    }
}

static Actor taker_of(const World *world, const Coin *coin, const double ranges[HERO_COUNT])
{
    HeroSet near = 0;
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        if (hero->life == LIFE_ALIVE && vec2_within(hero->at, coin->at, ranges[seat]) &&
            !vision_wall(world, hero->at, coin->at).found) {
            near |= hero_bit(seat);
        }
    }
    return near != 0 ? actor_hero(world_nearest_hero(world, coin->at, near)) : (Actor){0};
}

/* Gives each coin to the nearest hero in reach, or else to one who eats gold. */
static void gather_coins(World *world)
{
    const GearRules *gear = &world->rules->gear;
    double ranges[HERO_COUNT];
    FOR_EACH_HERO (seat) {
        ranges[seat] =
            gear->pickup_range * (100 + gear_bonus(world, seat, BONUS_PICKUP, NULL)) / 100;
    }
    int eaters[ENEMY_CAPACITY];
    const int eater_count = thief_list_eaters(world, eaters);
    for (int i = 0; i < world->loot.coin_count; i++) {
        const Coin *coin = &world->loot.coins[i];
        if (coin->gold == 0 || (coin->tick != 0 && world->tick < coin->tick + gear->settle_ticks)) {
            continue;
        }
        Actor taker = taker_of(world, coin, ranges);
        for (int next = 0; next < eater_count && taker.kind == ACTOR_NONE; next++) {
            taker =
                thief_can_eat(world, eaters[next], coin->at) ? actor_enemy(eaters[next]) : taker;
        }
        if (taker.kind != ACTOR_NONE) {
            claim_make(world, (Claim){CLAIM_TAKE, world_stamp(world, SEAT_HOST), .by = taker,
                                      .entry = i % 256, .slot = i / 256});
        }
    }
}

void loot_on_fighting_done(World *world)
{
    if (world_owns_loot(world)) {
        gather_coins(world);
        shop_hand_out_passes(world);
        thief_let_escape(world);
    }
}

void coin_apply_take(World *world, const Claim *claim)
{
    LootState *loot = &world->loot;
    const int place = claim->entry + 256 * claim->slot;
    if (place >= loot->coin_count || loot->coins[place].gold == 0) {
        return;
    }
    const Coin coin = loot->coins[place];
    loot->coins[place].gold = 0;
    world_emit(world, (Event){EVENT_GOLD_TAKEN, claim->stamp.tick, claim->by, .value = coin.gold,
                              .at = world_shape_of(world, claim->by).centre, .from = coin.at});
    if (claim->by.kind == ACTOR_ENEMY) {
        thief_swallow(world, claim, coin.gold);
        return;
    }
    gold_add(&loot->balance, coin.gold);
    loot->gear[claim->by.index].pickup_tick = claim->stamp.tick;
    item_effects_fire(world, claim->by, TRIGGER_PICKUP, NULL);
}
