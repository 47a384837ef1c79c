#include "sim/loot/thief.h"

#include "sim/combat/damage.h"
#include "sim/level/vision.h"
#include "sim/loot/coin.h"
#include "sim/loot/gear.h"
#include "sim/tick.h"

enum { FLIGHT_WAYS = 16, FLIGHT_RETHINK_TICKS = 10 };
#define FLIGHT_LOOKAHEAD 2.0
#define MOUTH_REACH 0.3

/* Its first weapon that steals, or NO_WEAPON. */
static int thieving_weapon(const World *world, const Enemy *enemy)
{
    const EnemyProfile *profile = enemy_profile(world, enemy);
    for (int slot = 0; slot < profile->weapon_count; slot++) {
        if (world->rules->weapons[profile->weapons[slot]].steals > 0) {
            return profile->weapons[slot];
        }
    }
    return NO_WEAPON;
}

/* A thief draws steel only when there is nothing to steal. */
bool loot_allows_weapon(const World *world, const Enemy *enemy, const Weapon *weapon)
{
    const bool would_steal = purse_gold(world) > 0 && thieving_weapon(world, enemy) != NO_WEAPON;
    return !enemy_is_fleeing(enemy) && would_steal == (weapon->steals > 0);
}

static bool can_run_to(const World *world, int index, Vec2 point)
{
    const Shape body = world_shape_of(world, actor_enemy(index));
    return vision_is_walkable(world, &body, point, TILES_UNWALKABLE | TILES_HAZARDOUS);
}

static Vec2 refuge(const World *world, int index, HeroSet pursuers)
{
    const Vec2 at = world->enemies[index].at;
    Vec2 best = at;
    double most = 0;
    for (int way = 0; way < FLIGHT_WAYS && pursuers != 0; way++) {
        const Vec2 point =
            vec2_along(at, vec2_from_degrees(way * 360.0 / FLIGHT_WAYS), FLIGHT_LOOKAHEAD);
        const double node =
            vec2_distance(point, world->heroes[world_nearest_hero(world, point, pursuers)].at);
        if (node > most && can_run_to(world, index, point)) {
            best = point;
            most = node;
        }
    }
    return best;
}

/* The nearest that it can run straight at, or NULL. */
static const Coin *next_coin(const World *world, int index)
{
    const Enemy *enemy = &world->enemies[index];
    const Coin *nearest = NULL;
    double range = enemy_profile(world, enemy)->appetite.range;
    for (int i = 0; i < world->loot.coin_count && range > 0; i++) {
        const Coin *coin = &world->loot.coins[i];
        const double distance = vec2_distance(enemy->at, coin->at);
        if (coin->gold == 0 || distance > range) {
            continue;
        }
        /* A coin may lie nearer to a wall than the eater's middle can get. */
        const double walk = distance - world_shape_of(world, actor_enemy(index)).radius;
        if (can_run_to(world, index,
                       vec2_along(enemy->at, vec2_towards(enemy->at, coin->at), walk))) {
            nearest = coin;
            range = distance;
        }
    }
    return nearest;
}

bool loot_steers(World *world, int index)
{
    Enemy *enemy = &world->enemies[index];
    if (enemy_is_fleeing(enemy)) {
        if (world->tick >= enemy->rethink_tick) {
            enemy->waypoint = refuge(world, index, world_exposed_heroes(world));
            enemy->rethink_tick = world->tick + FLIGHT_RETHINK_TICKS;
        }
        return true;
    }
    const Coin *coin =
        enemy->engaged || enemy_is_winding_up(enemy) ? NULL : next_coin(world, index);
    if (coin != NULL) {
        enemy->waypoint = coin->at;
        enemy->rethink_tick = 0;
    }
    return coin != NULL;
}

int thief_list_eaters(const World *world, int eaters[ENEMY_CAPACITY])
{
    int count = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_profile(world, &world->enemies[i])->appetite.gold > 0) {
            eaters[count++] = i;
        }
    }
    return count;
}

bool thief_can_eat(const World *world, int eater, Vec2 coin)
{
    const Enemy *enemy = &world->enemies[eater];
    return enemy_is_active(enemy) &&
           vec2_within(enemy->at, coin,
                       world_shape_of(world, actor_enemy(eater)).radius + MOUTH_REACH);
}

void thief_swallow(World *world, int eater, int gold)
{
    Enemy *enemy = &world->enemies[eater];
    const Appetite *appetite = &enemy_profile(world, enemy)->appetite;
    gold_add(&enemy->gold, gold);
    while (enemy->growth < appetite->times && enemy->gold >= (enemy->growth + 1) * appetite->gold) {
        enemy->growth++;
        enemy->health++;
        world_emit(world, (Event){EVENT_GREW, .who = actor_enemy(eater), .value = enemy->growth,
                                  .at = enemy->at});
    }
}

void thief_rob(World *world, int index, HeroClass victim, int most)
{
    Enemy *thief = &world->enemies[index];
    const int gold = int_min(most, purse_gold(world));
    if (gold == 0 || !enemy_is_alive(thief) || enemy_is_fleeing(thief)) {
        return;
    }
    world->loot.gold -= gold;
    gold_add(&thief->gold, gold);
    if (enemy_profile(world, thief)->flight.speed > 0) {
        thief->theft_tick = world->tick;
        thief->windup = (Windup){0};
        thief->target = NO_TARGET;
        thief->engaged = false;
        thief->rethink_tick = 0;
    }
    world_emit(world, (Event){EVENT_GOLD_STOLEN, .who = actor_hero(victim), actor_enemy(index),
                              .value = gold, .at = world->heroes[victim].at, .from = thief->at});
}

void thief_let_escape(World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_is_fleeing(enemy) && thieving_weapon(world, enemy) != NO_WEAPON &&
            world->tick >= enemy->theft_tick + enemy_profile(world, enemy)->flight.escape_ticks) {
            damage_let_escape(world, i);
        }
    }
}
