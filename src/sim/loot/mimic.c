#include "sim/loot/mimic.h"

#include "sim/actors/boss_moves.h"
#include "sim/combat/attack.h"
#include "sim/loot/gear.h"
#include "sim/loot/status_effect.h"
#include "sim/outcome.h"
#include "sim/tick.h"

/* How long it goes for one hero. */
enum { GRUDGE_TICKS = 4 * TICKS_PER_SECOND };

/* After this many moves its meal does it no more good, so that the slowest weapon still wins. */
enum { NOURISHED_MOVES = 20 };

int mimic_meal(const World *world)
{
    const bool has_eaten = world->room->has_inventory && world->loot.meal != NO_SHOP_ITEM;
    return has_eaten ? world->room->shop.items[world->loot.meal].item : NO_ITEM;
}

bool loot_controls(const World *world, const Enemy *enemy)
{
    return enemy_is_mimic(world, enemy);
}

int loot_next_move(const World *world, const Enemy *enemy, double distance)
{
    const MimicProfile *profile = &world->rules->gear.mimic;
    const MoveRange range = moves_range(world->rules, distance);
    const int meal = mimic_meal(world);
    const MovePool *const pools[] = {&profile->pools[range],
                                     &profile->meals[item_of(world, meal)->kind][range]};
    return moves_draw(world, enemy, pools, meal != NO_ITEM ? 2 : 1);
}

/* The buyer, and then each in turn. */
HeroSet loot_prey(const World *world, const Enemy *enemy)
{
    const int turns = (world->tick - enemy->alert_tick) / GRUDGE_TICKS;
    return hero_bit((HeroClass)(((int)world->loot.buyer + turns) % HERO_COUNT));
}

bool mimic_guards_at(const World *world, const Enemy *enemy, int tick)
{
    const Windup *windup = &enemy->windup;
    return tick < windup->release_tick &&
           tick >= windup->release_tick - world->rules->weapons[windup->weapon].guard_ticks;
}

void mimic_wake(World *world)
{
    const MimicProfile *profile = &world->rules->gear.mimic;
    const Shop *shop = &world->room->shop;
    const Vec2 meal_at = shop->items[world->loot.meal].at;
    const int index = world->enemy_count++;
    world->enemies_left++;
    world->pings.enemies[index] = 0;
    world->enemies[index] = (Enemy){
        .kind = profile->kind,
        .state = ENEMY_REACT,
        .alert = ALERT_READY,
        .health = world->rules->enemy_kinds[profile->kind].health,
        .at = shop->keeper,
        .facing = vec2_towards(shop->keeper, meal_at),
        .alert_tick = world->tick,
        .steady_tick = world->tick + profile->waking_ticks,
        .target = NO_TARGET,
        .doorway = NO_DOORWAY,
    };
    outcome_note_breach(world);
    world_emit(world,
               (Event){EVENT_MIMIC_WOKE, .who = actor_enemy(index), actor_hero(world->loot.buyer),
                       .value = mimic_meal(world), .at = shop->keeper, .from = meal_at});
}

static void riposte(World *world, int index, HeroClass seat)
{
    Enemy *enemy = &world->enemies[index];
    const Actor mimic = actor_enemy(index);
    const int guard = enemy->windup.weapon;
    const int counter = world->rules->weapons[guard].counter;
    const Vec2 aim = world->heroes[seat].at;
    world_emit(world,
               (Event){EVENT_RIPOSTED, .who = mimic, actor_hero(seat), guard, .at = enemy->at});
    status_daze(world, seat, &(HitInfo){world->tick, seat, {mimic, world->tick}, guard, .at = aim});
    if (counter != NO_WEAPON) {
        enemy->facing = vec2_towards(enemy->at, aim);
        attack_begin(world,
                     &(AttackDef){{mimic, world->tick}, counter, enemy->at, aim, actor_hero(seat)});
    }
}

bool loot_parries(World *world, int index, const Attack *attack)
{
    const Enemy *enemy = &world->enemies[index];
    const HeroClass seat = seat_behind(attack->id.owner);
    if (seat == SEAT_HOST || !mimic_guards_at(world, enemy, world->tick) ||
        world->rules->weapons[attack->weapon].damage == 0) {
        return false;
    }
    if (world_lets_act(world, seat)) {
        riposte(world, index, seat);
    }
    return true;
}

void loot_on_enemy_release(World *world, int index, int weapon)
{
    Enemy *enemy = &world->enemies[index];
    const int gain = int_min(world->rules->weapons[weapon].heals,
                             enemy_full_health(world, enemy) - enemy->health);
    if (gain > 0 && enemy->boss.move_count <= NOURISHED_MOVES) {
        enemy->health += gain;
        world_emit(world, (Event){EVENT_HEALED, .who = actor_enemy(index), .value = gain,
                                  .at = enemy->at});
    }
}
