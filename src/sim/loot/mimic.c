#include "sim/loot/mimic.h"

#include "sim/actors/boss_moves.h"
#include "sim/combat/attack.h"
#include "sim/loot/gear.h"
#include "sim/loot/status_effect.h"
#include "sim/outcome.h"
#include "sim/tick.h"

/* By the clock, which peers cannot come to disagree on. */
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
    const int turns = int_max(world->tick - enemy->alert_tick, 0) / GRUDGE_TICKS;
    return hero_bit((HeroClass)(((int)world->loot.buyer + turns) % HERO_COUNT));
}

bool mimic_guards_at(const World *world, const Enemy *enemy, int tick)
{
    const Windup *windup = &enemy->windup;
    return tick < windup->release_tick &&
           tick >= windup->release_tick - world->rules->weapons[windup->weapon].guard_ticks;
}

void mimic_wake(World *world, const Claim *devour)
{
    const MimicProfile *profile = &world->rules->gear.mimic;
    const Shop *shop = &world->room->shop;
    const int index = world->enemy_count++;
    world->enemies_left++;
    world->pings.enemies[index] = 0;
    world->enemies[index] = (Enemy){
        .kind = profile->kind,
        .state = ENEMY_REACT,
        .alert = ALERT_READY,
        .health = world->rules->enemy_kinds[profile->kind].health,
        .at = shop->keeper,
        .facing = vec2_towards(shop->keeper, shop->items[devour->entry].at),
        .alert_tick = devour->stamp.tick,
        .steady_tick = devour->stamp.tick + profile->waking_ticks,
        .target = NO_TARGET,
        .doorway = NO_DOORWAY,
    };
    outcome_note_breach(world, devour->stamp.tick);
    world_emit(world, (Event){EVENT_MIMIC_WOKE, devour->stamp.tick, actor_enemy(index), devour->by,
                              .value = mimic_meal(world), .at = shop->keeper,
                              .from = shop->items[devour->entry].at});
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
        claim_make(world, (Claim){CLAIM_RIPOSTE, world_stamp(world, seat), actor_enemy(index),
                                  .weapon = enemy->windup.weapon, .at = world->heroes[seat].at});
    }
    return true;
}

void mimic_apply_riposte(World *world, const Claim *claim)
{
    Enemy *enemy = &world->enemies[claim->who.index];
    const Weapon *guard = &world->rules->weapons[claim->weapon];
    const HeroClass seat = claim->stamp.seat;
    world_emit_claim(world, EVENT_RIPOSTED, claim, enemy->at);
    status_daze(world, &(Claim){CLAIM_STATUS, claim->stamp, actor_hero(seat), claim->who,
                                .weapon = claim->weapon});
    if (enemy_is_winding_up(enemy) && enemy->windup.weapon == claim->weapon &&
        guard->counter != NO_WEAPON) {
        enemy->facing = vec2_towards(enemy->at, claim->at);
        attack_wind_up(world, &(Claim){CLAIM_ATTACK, claim->stamp, actor_hero(seat), claim->who,
                                       guard->counter, .at = claim->at, .from = enemy->at});
    }
}

void loot_on_enemy_release(World *world, int index, int weapon)
{
    const Enemy *enemy = &world->enemies[index];
    const int gain = int_min(world->rules->weapons[weapon].heals,
                             enemy_full_health(world, enemy) - enemy->health);
    if (gain > 0 && enemy->boss.move_count <= NOURISHED_MOVES) {
        claim_make(world, (Claim){CLAIM_HEAL, world_stamp(world, SEAT_HOST), actor_enemy(index),
                                  .value = gain});
    }
}

void mimic_apply_heal(World *world, const Claim *claim)
{
    Enemy *enemy = &world->enemies[claim->who.index];
    if (enemy_is_alive(enemy)) {
        enemy->health = int_min(enemy->health + claim->value, enemy_full_health(world, enemy));
        world_emit_claim(world, EVENT_HEALED, claim, enemy->at);
    }
}
