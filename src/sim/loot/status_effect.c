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
    const Actor owner = hit->attack.owner;
    if (owner.kind == ACTOR_HERO && world->rules->weapons[hit->weapon].damage > 0 &&
        gear_bonus(world, (HeroClass)owner.index, BONUS_CRIT, &world->enemies[index]) > 0) {
        claim_make(world, (Claim){CLAIM_CRIT, hit->stamp, actor_enemy(index), owner,
                                  .weapon = hit->weapon});
    }
}

void status_apply_crit(World *world, const Claim *claim)
{
    Enemy *enemy = &world->enemies[claim->who.index];
    if (!enemy_is_alive(enemy)) {
        return;
    }
    const int stripped =
        enemy_is_mimic(world, enemy) ? world->rules->gear.mimic.crit_damage : enemy->health;
    enemy->health = int_max(enemy->health - stripped, 1);
    world_emit_claim(world, EVENT_CRIT, claim, enemy->at);
    item_effects_fire(world, claim->by, TRIGGER_CRIT, enemy);
}

bool loot_afflicts(World *world, Actor victim, const HitInfo *hit)
{
    const Weapon *weapon = &world->rules->weapons[hit->weapon];
    const bool afflicts =
        victim.kind == ACTOR_HERO
            ? weapon->stun_ticks > 0 || weapon->pull_speed > 0 || weapon->steals > 0
            : weapon->stun_ticks > 0 && !enemy_is_mimic(world, &world->enemies[victim.index]);
    if (!afflicts || !world->room->has_inventory) {
        return false;
    }
    claim_make(world, (Claim){CLAIM_STATUS, hit->stamp, victim, hit->attack.owner, hit->weapon,
                              .from = hit->from});
    return true;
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

void status_daze(World *world, const Claim *claim)
{
    const int ticks = world->rules->weapons[claim->weapon].stun_ticks;
    if (ticks > 0) {
        hold(world, (HeroClass)claim->who.index, claim->stamp.tick + ticks);
        world_emit_claim(world, EVENT_DAZED, claim, world->heroes[claim->who.index].at);
    }
}

bool loot_dazes(const World *world, HeroClass seat)
{
    return world->tick < gear_of(world, seat)->daze_tick;
}

static void hook(World *world, const Claim *claim, double speed)
{
    const HeroClass seat = (HeroClass)claim->who.index;
    const Vec2 at = world->heroes[seat].at;
    HeroGear *gear = &world->loot.gear[seat];
    const double length = real_max(vec2_distance(at, claim->from) - HOOK_SLACK, 0);
    gear->pull_to = vec2_along(at, vec2_towards(at, claim->from), length);
    gear->pull_tick =
        claim->stamp.tick + 1 + real_round(length * TICKS_PER_SECOND / real_max(speed, 1));
    hold(world, seat, gear->pull_tick);
    world_emit_claim(world, EVENT_HOOKED, claim, at);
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

void status_apply(World *world, const Claim *claim)
{
    const Weapon *weapon = &world->rules->weapons[claim->weapon];
    if (claim->who.kind == ACTOR_ENEMY) {
        const Enemy *enemy = &world->enemies[claim->who.index];
        if (enemy_is_alive(enemy)) {
            world_emit_claim(world, EVENT_DAZED, claim, enemy->at);
            stagger(world, claim->who.index, claim->stamp, weapon->stun_ticks);
        }
        return;
    }
    status_daze(world, claim);
    if (weapon->pull_speed > 0) {
        hook(world, claim, weapon->pull_speed);
    }
    if (claim->by.kind == ACTOR_ENEMY && world_owns_loot(world)) {
        thief_rob(world, claim);
    }
}
