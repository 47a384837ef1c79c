#include "sim/loot/status_effect.h"

#include "sim/combat/stagger.h"
#include "sim/loot/coin.h"
#include "sim/loot/gear.h"
#include "sim/loot/item_effect.h"
#include "sim/loot/mimic.h"
#include "sim/loot/thief.h"
#include "sim/tick.h"

/* A hook lets go this far from where it was thrown. */
#define HOOK_SLACK 1.6
#define FASTEST_DRAG (20.0 / TICKS_PER_SECOND)

void loot_on_enemy_struck(World *world, int index, const HitInfo *hit)
{
    Enemy *enemy = &world->enemies[index];
    const Actor owner = hit->attack.owner;
    if (owner.kind != ACTOR_HERO || world->rules->weapons[hit->weapon].damage == 0 ||
        gear_bonus(world, (HeroClass)owner.index, BONUS_CRIT, enemy) == 0) {
        return;
    }
    const int stripped =
        enemy_is_mimic(world, enemy) ? world->rules->gear.mimic.crit_damage : enemy->health;
    enemy->health = int_max(enemy->health - stripped, 1);
    world_emit(world,
               (Event){EVENT_CRIT, .who = actor_enemy(index), owner, hit->weapon, .at = enemy->at});
    item_effects_fire(world, owner, TRIGGER_CRIT, enemy);
}

static void tell(World *world, EventKind kind, Actor victim, const HitInfo *hit)
{
    world_emit(world, (Event){kind, .who = victim, hit->attack.owner, hit->weapon, .at = hit->at,
                              .from = hit->from});
}

static void hold(World *world, HeroClass seat, int until_tick)
{
    Hero *hero = &world->heroes[seat];
    HeroGear *gear = &world->loot.gear[seat];
    gear->daze_tick = int_max(gear->daze_tick, until_tick);
    hero->free_tick = int_max(hero->free_tick, until_tick);
    hero->ready_tick = int_max(hero->ready_tick, until_tick);
    hero->windup = (Windup){0};
}

void status_daze(World *world, HeroClass seat, const HitInfo *hit)
{
    const int ticks = world->rules->weapons[hit->weapon].stun_ticks;
    if (ticks > 0) {
        hold(world, seat, world->tick + ticks);
        tell(world, EVENT_DAZED, actor_hero(seat), hit);
    }
}

bool loot_dazes(const World *world, HeroClass seat)
{
    return world->tick < gear_of(world, seat)->daze_tick;
}

static void hook(World *world, HeroClass seat, const HitInfo *hit, double speed)
{
    const Vec2 at = world->heroes[seat].at;
    HeroGear *gear = &world->loot.gear[seat];
    const double length = real_max(vec2_distance(at, hit->from) - HOOK_SLACK, 0);
    gear->pull_to = vec2_along(at, vec2_towards(at, hit->from), length);
    gear->pull_tick = world->tick + 1 + real_round(length * TICKS_PER_SECOND / real_max(speed, 1));
    hold(world, seat, gear->pull_tick);
    tell(world, EVENT_HOOKED, actor_hero(seat), hit);
}

bool loot_drags(const World *world, HeroClass seat, Vec2 *step)
{
    const HeroGear *gear = gear_of(world, seat);
    const int ticks = gear->pull_tick - world->tick;
    if (ticks <= 0 || world->heroes[seat].life != LIFE_ALIVE) {
        return false;
    }
    const Vec2 dir = vec2_sub(gear->pull_to, world->heroes[seat].at);
    *step = vec2_clamp(vec2_scale(dir, 1.0 / ticks), FASTEST_DRAG);
    return true;
}

void loot_on_hero_struck(World *world, HeroClass seat, const HitInfo *hit)
{
    if (!world->room->has_inventory) {
        return;
    }
    const Weapon *weapon = &world->rules->weapons[hit->weapon];
    status_daze(world, seat, hit);
    if (weapon->pull_speed > 0) {
        hook(world, seat, hit, weapon->pull_speed);
    }
    if (hit->attack.owner.kind == ACTOR_ENEMY && loot_is_open(world)) {
        thief_rob(world, hit->attack.owner.index, seat, weapon->steals);
    }
}

bool loot_stuns(World *world, int index, const HitInfo *hit)
{
    const int ticks = world->rules->weapons[hit->weapon].stun_ticks;
    if (ticks == 0 || !world->room->has_inventory ||
        enemy_is_mimic(world, &world->enemies[index])) {
        return false;
    }
    tell(world, EVENT_DAZED, actor_enemy(index), hit);
    stagger(world, index, ticks);
    return true;
}
