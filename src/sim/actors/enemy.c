#include "sim/actors/enemy.h"

#include "sim/actors/alert.h"
#include "sim/actors/boss.h"
#include "sim/actors/boss_moves.h"
#include "sim/actors/targeting.h"
#include "sim/combat/attack.h"
#include "sim/combat/damage.h"
#include "sim/level/bell.h"
#include "sim/level/vision.h"
#include "sim/loot/hooks.h"
#include "sim/tick.h"

static HeroSet heard_targets(const World *world)
{
    return world_exposed_heroes(world) & ~world->authority.unheard;
}

static HeroSet in_sight(const World *world, int index, HeroSet among)
{
    const Shape eye = world_shape_of(world, actor_enemy(index));
    HeroSet seen = 0;
    FOR_EACH_HERO_IN (seat, among) {
        const Shape hero = world_shape_of(world, actor_hero(seat));
        seen |= vision_sees(world, &eye, &hero) ? hero_bit(seat) : 0;
    }
    return seen;
}

void enemies_look(World *world)
{
    const HeroSet targets = heard_targets(world);
    for (int i = 0; i < world->enemy_count; i++) {
        Enemy *enemy = &world->enemies[i];
        if (!enemy_is_alive(enemy) || enemy->alert == ALERT_NEVER ||
            (enemy->state != ENEMY_IDLE && enemy_bow_slot(world, enemy) < 0)) {
            continue;
        }
        const HeroSet sighted = in_sight(world, i, targets & ~enemy->seen);
        if (sighted != 0) {
            const HeroClass nearest = world_nearest_hero(world, enemy->at, sighted);
            enemy->seen |= sighted;
            alert_raise(world, i, actor_hero(nearest));
        }
    }
}

/* All moves that are drawn from pools share one cooldown, as does a weapon that is listed twice. */
static WeaponUse *use_of(const World *world, Enemy *enemy, int weapon)
{
    int slot = 0;
    while (!enemy_draws_moves(world, enemy) &&
           enemy_profile(world, enemy)->weapons[slot] != weapon) {
        slot++;
    }
    return &enemy->uses[slot];
}

static void begin_attack(World *world, int index, int weapon, HeroClass target)
{
    Enemy *enemy = &world->enemies[index];
    const Weapon *profile = &world->rules->weapons[weapon];
    const Vec2 aim = world->heroes[target].at;
    WeaponUse *use = use_of(world, enemy, weapon);
    if (world->tick < use->ready_tick) {
        return;
    }
    *use = (WeaponUse){world->tick, world->tick + profile->windup_ticks + profile->cooldown_ticks,
                       target, use->ready_tick};
    enemy->boss.move_count += enemy_draws_moves(world, enemy);
    enemy->is_disarmed_by_guess |= hero_in(world->authority.guessed, target);
    enemy->seen = 0;
    enemy->facing = vec2_towards(enemy->at, aim);
    attack_begin(
        world, &(AttackDef){
                   {actor_enemy(index), world->tick}, weapon, enemy->at, aim, actor_hero(target)});
}

/* Whether the hero is in the enemy's front arc, within `range`, and not behind cover. */
static bool is_open_to(const World *world, const Enemy *enemy, HeroClass seat, double range)
{
    const Vec2 target = world->heroes[seat].at;
    const double front_degrees = enemy_profile(world, enemy)->front_degrees;
    return vec2_within(enemy->at, target, range + world->rules->heroes[seat].radius) &&
           (front_degrees == 180 || vec2_dot(enemy->facing, vec2_towards(enemy->at, target)) >=
                                        vec2_from_degrees(front_degrees).x) &&
           !vision_obstacle(world, enemy->at, target).found;
}

/* An archer prefers those it sees, but going back behind cover saves nobody. */
static HeroClass archers_target(const World *world, int index, HeroSet exposed)
{
    const Enemy *enemy = &world->enemies[index];
    const HeroSet remembered = enemy->seen & exposed & ~world->authority.unheard;
    if (remembered == 0) {
        return NO_TARGET;
    }
    const HeroSet visible = in_sight(world, index, remembered);
    return world_nearest_hero(world, enemy->at, visible != 0 ? visible : remembered);
}

/* Whom the enemy would attack with this weapon, or NO_TARGET. */
static HeroClass detect(const World *world, int index, const Weapon *weapon, HeroSet exposed)
{
    const Enemy *enemy = &world->enemies[index];
    if (weapon->delivery == DELIVERY_INSTANT) {
        return archers_target(world, index, exposed);
    }
    if (weapon_is_melee(weapon)) {
        const bool can_strike =
            enemy->engaged && hero_in(exposed, enemy->target) &&
            is_open_to(world, enemy, enemy->target, weapon->range) &&
            targeting_ally_between(world, index, world->heroes[enemy->target].at) == NULL;
        return can_strike ? enemy->target : NO_TARGET;
    }
    HeroSet open = 0;
    FOR_EACH_HERO (seat) {
        open |= hero_in(exposed, seat) && is_open_to(world, enemy, seat, weapon->range)
                    ? hero_bit(seat)
                    : 0;
    }
    return open != 0 ? world_nearest_hero(world, enemy->at, open) : NO_TARGET;
}

static bool can_act(const World *world, const Enemy *enemy)
{
    return enemy_is_alive(enemy) && enemy_reaction_left(world, enemy) == 0 &&
           !enemy_is_staggered(world, enemy) && !enemy_is_winding_up(enemy);
}

/* A prediction does not guess at an attack on a hero who is unheard. */
static void choose_attack(World *world, int index)
{
    const Enemy *enemy = &world->enemies[index];
    const EnemyProfile *profile = enemy_profile(world, enemy);
    const HeroSet exposed = world_exposed_heroes(world);
    HeroClass target = NO_TARGET;
    for (int slot = 0; slot < profile->weapon_count && target == NO_TARGET; slot++) {
        const Weapon *weapon = &world->rules->weapons[profile->weapons[slot]];
        if (world->tick >= enemy->uses[slot].ready_tick &&
            loot_allows_weapon(world, enemy, weapon)) {
            target = detect(world, index, weapon, exposed);
        }
        if (target != NO_TARGET && world_plays(world, target)) {
            begin_attack(world, index, profile->weapons[slot], target);
        }
    }
}

static void choose_move(World *world, int index)
{
    const Enemy *enemy = &world->enemies[index];
    if (world->tick >= enemy->uses[0].ready_tick && hero_in(heard_targets(world), enemy->target) &&
        is_open_to(world, enemy, enemy->target, INFINITY)) {
        const double distance = vec2_distance(enemy->at, world->heroes[enemy->target].at);
        const int weapon =
            (enemy_is_boss(world, enemy) ? boss_next_move : loot_next_move)(world, enemy, distance);
        if (weapon != NO_WEAPON) {
            begin_attack(world, index, weapon, enemy->target);
        }
    }
}

/* A charge ends in a blast, on touching a hero or when the fuse has burnt down. */
static void carry_charge(World *world, int index)
{
    const double touch = 0.1;
    const Enemy *enemy = &world->enemies[index];
    HeroClass seat = SEAT_HOST;
    FOR_EACH_HERO (other) {
        const double contact =
            enemy_profile(world, enemy)->radius + world->rules->heroes[other].radius + touch;
        if (world_lets_act(world, other) && world->heroes[other].life == LIFE_ALIVE &&
            vec2_within(enemy->at, world->heroes[other].at, contact)) {
            seat = other;
        }
    }
    if (seat != SEAT_HOST || world->tick >= enemy->windup.release_tick) {
        damage_slay(world, index,
                    &(HitInfo){world->tick,
                               seat,
                               {actor_enemy(index), world->tick},
                               enemy->windup.weapon,
                               enemy->at,
                               enemy->at});
    }
}

static void wind_up(World *world, int index)
{
    const Windup *windup = &world->enemies[index].windup;
    if (world->rules->weapons[windup->weapon].charge_speed > 0) {
        carry_charge(world, index);
    } else if (world->tick >= windup->release_tick) {
        attack_end_windup(world, actor_enemy(index));
    }
}

void enemies_attack(World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_is_winding_up(enemy)) {
            wind_up(world, i);
        } else if (enemy->state != ENEMY_IDLE && can_act(world, enemy) &&
                   !bell_occupies(world, i)) {
            (enemy_draws_moves(world, enemy) ? choose_move : choose_attack)(world, i);
        }
    }
}

bool enemy_answer_shot(World *world, int index, HeroClass shooter)
{
    const Enemy *enemy = &world->enemies[index];
    const int slot = enemy_bow_slot(world, enemy);
    if (slot < 0 || !can_act(world, enemy) || world->tick < enemy->uses[slot].ready_tick) {
        return false;
    }
    alert_raise(world, index, actor_hero(shooter));
    begin_attack(world, index, enemy_profile(world, enemy)->weapons[slot], shooter);
    return true;
}
