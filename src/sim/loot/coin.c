#include "sim/loot/coin.h"

#include "sim/level/vision.h"
#include "sim/loot/gear.h"
#include "sim/loot/item_effect.h"
#include "sim/loot/shop.h"
#include "sim/loot/thief.h"
#include "sim/tick.h"

enum { SMALL_COIN_GOLD = 4 };
#define SCATTER 0.55

static void tell(World *world, EventKind kind, HeroClass seat, int gold)
{
    if (gold > 0) {
        world_emit(world, (Event){kind, .who = actor_hero(seat), .value = gold,
                                  .at = world->heroes[seat].at});
    }
}

void purse_spend(World *world, HeroClass seat, int gold)
{
    world->loot.gold -= gold;
    gold_add(&world->loot.spent, gold);
    tell(world, EVENT_GOLD_SPENT, seat, gold);
}

void purse_earn(World *world, HeroClass seat, int gold)
{
    gold_add(&world->loot.gold, gold);
    gold_add(&world->loot.minted, gold);
    tell(world, EVENT_GOLD_EARNED, seat, gold);
}

bool loot_can_pay(const World *world, int gold)
{
    return gold <= purse_gold(world);
}

/* A class's own weapon and a heavy blow are never withheld, so they take what there is. */
void loot_on_hero_attack(World *world, HeroClass seat, const Weapon *weapon)
{
    purse_spend(world, seat, int_min(weapon->gold_cost, purse_gold(world)));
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

static void lay_coin(LootState *loot, Coin coin)
{
    int place = 0;
    while (place < loot->coin_count && loot->coins[place].gold > 0) {
        place++;
    }
    loot->coins[place] = coin;
    loot->coin_count = int_max(loot->coin_count, place + 1);
}

void coins_shake_out(World *world, int index)
{
    Enemy *enemy = &world->enemies[index];
    const int bounty = bounty_of(world, index);
    const int gold = enemy->gold + bounty;
    const int count = int_min((gold + SMALL_COIN_GOLD - 1) / SMALL_COIN_GOLD, PILE_COINS);
    const Vec2 from = enemy->at;
    enemy->gold = 0;
    enemy->looted = true;
    gold_add(&world->loot.minted, bounty);
    for (int i = 0; i < count; i++) {
        const Vec2 dir = vec2_from_degrees(index * 67 + i * 360.0 / count);
        const Vec2 at = vec2_along(from, dir, SCATTER);
        lay_coin(&world->loot, (Coin){(gold + i) / count,
                                      room_tile(world->room, cell_at(at)) == TILE_FLOOR ? at : from,
                                      from, world->tick});
    }
    if (gold > 0) {
        world_emit(world, (Event){EVENT_GOLD_DROPPED, .who = actor_enemy(index), .value = gold,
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

static void take_coin(World *world, Coin *coin, Actor taker)
{
    const int gold = coin->gold;
    coin->gold = 0;
    world_emit(world, (Event){EVENT_GOLD_TAKEN, .who = taker, .value = gold,
                              .at = world_shape_of(world, taker).centre, .from = coin->at});
    if (taker.kind == ACTOR_ENEMY) {
        thief_swallow(world, taker.index, gold);
        return;
    }
    gold_add(&world->loot.gold, gold);
    world->loot.gear[taker.index].pickup_tick = world->tick;
    item_effects_fire(world, taker, TRIGGER_PICKUP, NULL);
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
        Coin *coin = &world->loot.coins[i];
        if (coin->gold == 0 || (coin->tick != 0 && world->tick < coin->tick + gear->settle_ticks)) {
            continue;
        }
        Actor taker = taker_of(world, coin, ranges);
        for (int next = 0; next < eater_count && taker.kind == ACTOR_NONE; next++) {
            taker =
                thief_can_eat(world, eaters[next], coin->at) ? actor_enemy(eaters[next]) : taker;
        }
        if (taker.kind != ACTOR_NONE) {
            take_coin(world, coin, taker);
        }
    }
}

void loot_on_fighting_done(World *world)
{
    if (loot_is_open(world)) {
        gather_coins(world);
        shop_hand_out_passes(world);
        thief_let_escape(world);
    }
}
