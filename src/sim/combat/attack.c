#include "sim/combat/attack.h"

#include "sim/actors/alert.h"
#include "sim/actors/boss_moves.h"
#include "sim/combat/hit.h"
#include "sim/loot/hooks.h"
#include "sim/outcome.h"
#include "sim/tick.h"

bool attack_covers(const World *world, const Attack *attack, Actor target)
{
    const Weapon *weapon = &world->rules->weapons[attack->weapon];
    const Shape shape = world_shape_of(world, target);
    return vec2_within(attack->at, shape.centre, weapon->reach + shape_bound(&shape)) &&
           shape_gap(&shape, attack->at).distance <= weapon->reach &&
           vec2_dot(attack->direction, vec2_towards(attack->at, shape.centre)) >=
               vec2_from_degrees(weapon->arc_degrees).x - 1e-9;
}

void attack_sweep(World *world, const Attack *attack)
{
    const bool hits_all = world->rules->weapons[attack->weapon].carries_on;
    Actor nearest = {0};
    double nearest_distance = INFINITY;
    for (Actor target = {0}; hit_next_candidate(world, attack, &target);) {
        if (!attack_covers(world, attack, target)) {
            continue;
        }
        const double distance = vec2_distance(attack->at, world_shape_of(world, target).centre);
        const bool yields =
            target.kind == ACTOR_PROP && nearest.kind != ACTOR_PROP && nearest.kind != ACTOR_NONE;
        if (hits_all || hit_test(world, attack, target) != HIT_LANDS) {
            hit_try(world, attack, target);
        } else if (distance < nearest_distance && !yields) {
            nearest = target;
            nearest_distance = distance;
        }
    }
    if (nearest.kind != ACTOR_NONE) {
        hit_try(world, attack, nearest);
    }
}

void attack_make_noise(World *world, const Attack *attack)
{
    const HeroClass seat = seat_behind(attack->id.owner);
    if (world_lets_act(world, seat)) {
        const Shape earshot = shape_circle(attack->at, world->rules->weapons[attack->weapon].noise);
        alert_by_noise(world, &earshot, attack->id.owner, seat);
    }
}

void attack_explode(World *world, AttackId id, int weapon, Vec2 at)
{
    Attack blast = {id, weapon, at, at, .direction = {1, 0}};
    world_emit(world, (Event){EVENT_BURST, .by = id.owner, .weapon = weapon, .at = at});
    attack_sweep(world, &blast);
    attack_make_noise(world, &blast);
}

static void launch_fan(World *world, Attack shot)
{
    const Weapon *weapon = &world->rules->weapons[shot.weapon];
    const Vec2 middle = shot.direction;
    for (int i = 0; i < weapon->shots; i++) {
        const double degrees = (i - (weapon->shots - 1) / 2.0) * weapon->spread_degrees;
        shot.direction = degrees == 0 ? middle : vec2_rotate(middle, vec2_from_degrees(degrees));
        world_add_shot(world, shot);
    }
}

void attack_release(World *world, const Claim *claim)
{
    Attack attack = {
        .id = {claim->by, claim->stamp.tick},
        .weapon = claim->weapon,
        .origin = claim->from,
        .at = claim->from,
        .direction = vec2_towards(claim->from, claim->at),
        .target = claim->who,
    };
    world_emit_claim(world, EVENT_ATTACKED, claim, claim->at);
    const Delivery delivery = world->rules->weapons[claim->weapon].delivery;
    if (delivery == DELIVERY_SHOT) {
        launch_fan(world, attack);
    } else if (delivery == DELIVERY_SWEEP) {
        attack_sweep(world, &attack);
    } else if (claim->who.kind != ACTOR_NONE) {
        hit_try(world, &attack, claim->who);
    }
    attack_make_noise(world, &attack);
}

static Windup *windup_of(World *world, Actor attacker)
{
    return attacker.kind == ACTOR_HERO ? &world->heroes[attacker.index].windup
                                       : &world->enemies[attacker.index].windup;
}

static void follow_through(World *world, Claim claim)
{
    const Enemy *enemy = &world->enemies[claim.by.index];
    if (!enemy_is_alive(enemy) || enemy_is_staggered(world, enemy)) {
        return;
    }
    loot_on_enemy_release(world, claim.by.index, claim.weapon);
    claim.weapon = world->rules->weapons[claim.weapon].follow_up;
    if (claim.weapon != NO_WEAPON) {
        attack_wind_up(world, &claim);
    }
}

void attack_end_windup(World *world, Actor attacker)
{
    const bool is_hero = attacker.kind == ACTOR_HERO;
    Windup *windup = windup_of(world, attacker);
    const Vec2 from = world_shape_of(world, attacker).centre;
    const Claim claim = {CLAIM_ATTACK,
                         {windup->release_tick, windup->target},
                         is_hero ? (Actor){0} : actor_hero(windup->target),
                         attacker,
                         windup->weapon,
                         .from = from,
                         .at = is_hero ? vec2_add(from, world->heroes[attacker.index].facing)
                                       : windup->aim};
    *windup = (Windup){0};
    attack_release(world, &claim);
    if (!is_hero) {
        follow_through(world, claim);
    }
}

void attack_wind_up(World *world, const Claim *claim)
{
    const int ticks = world->rules->weapons[claim->weapon].windup_ticks;
    if (ticks == 0) {
        attack_release(world, claim);
        return;
    }
    *windup_of(world, claim->by) =
        (Windup){claim->weapon, claim->stamp.tick + ticks, claim->stamp.seat, claim->at};
    world_emit_claim(world, EVENT_WOUND_UP, claim, claim->at);
}

static void hero_attacks(World *world, const Claim *claim)
{
    const HeroClass seat = (HeroClass)claim->by.index;
    Hero *hero = &world->heroes[seat];
    const Weapon *weapon = &world->rules->weapons[claim->weapon];
    hero->attack_tick = claim->stamp.tick + weapon->windup_ticks;
    hero->ready_tick = hero->attack_tick + gear_cooldown_ticks(world, seat, weapon);
    hero->free_tick = claim->stamp.tick + weapon->root_ticks + 1;
    loot_on_hero_attack(world, claim);
    attack_wind_up(world, claim);
}

/* All moves that are drawn from pools share one cooldown. */
static WeaponUse *use_of(const World *world, Enemy *enemy, int weapon)
{
    const EnemyProfile *profile = enemy_profile(world, enemy);
    if (enemy_draws_moves(world, enemy)) {
        return &enemy->uses[0];
    }
    for (int slot = 0; slot < profile->weapon_count; slot++) {
        if (profile->weapons[slot] == weapon) {
            return &enemy->uses[slot];
        }
    }
    return NULL;
}

static void enemy_attacks(World *world, const Claim *claim)
{
    Enemy *enemy = &world->enemies[claim->by.index];
    const Weapon *weapon = &world->rules->weapons[claim->weapon];
    WeaponUse *use = use_of(world, enemy, claim->weapon);
    if (use == NULL || !enemy_is_alive(enemy) || enemy_is_staggered(world, enemy) ||
        world->tick < use->ready_tick) {
        return;
    }
    *use = (WeaponUse){claim->stamp, world->tick + weapon->windup_ticks + weapon->cooldown_ticks,
                       use->ready_tick};
    enemy->boss.move_count += enemy_draws_moves(world, enemy);
    enemy->is_disarmed_by_guess |= hero_in(world->authority.guessed, claim->stamp.seat);
    enemy->seen = 0;
    enemy->facing = vec2_towards(claim->from, claim->at);
    attack_wind_up(world, claim);
}

void attack_apply(World *world, const Claim *claim)
{
    outcome_note_breach(world, claim->stamp.tick);
    if (claim->by.kind == ACTOR_HERO) {
        hero_attacks(world, claim);
    } else {
        enemy_attacks(world, claim);
    }
}
