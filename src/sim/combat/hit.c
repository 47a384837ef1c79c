#include "sim/combat/hit.h"

#include "base/memory.h"
#include "sim/actors/boss.h"
#include "sim/actors/targeting.h"
#include "sim/combat/damage.h"
#include "sim/level/vision.h"
#include "sim/loot/hooks.h"
#include "sim/tick.h"

static bool hits_faction(const Weapon *weapon, ActorKind faction)
{
    return (weapon->factions & 1U << faction) != 0;
}

bool hit_next_candidate(const World *world, const Attack *attack, Actor *target)
{
    const Weapon *weapon = &world->rules->weapons[attack->weapon];
    const int counts[ACTOR_KIND_COUNT] = {0, HERO_COUNT, world->enemy_count, world->prop_count};
    target->index++;
    while (target->kind < ACTOR_KIND_COUNT) {
        if (target->index >= counts[target->kind] || !hits_faction(weapon, target->kind)) {
            *target = (Actor){target->kind + 1, 0};
        } else if (!world_has(world, *target) || actor_same(*target, attack->id.owner)) {
            target->index++;
        } else {
            return true;
        }
    }
    return false;
}

/* The blow that felled the target, or NULL while it stands. */
static const HitInfo *death_of(const World *world, Actor target)
{
    if (target.kind == ACTOR_HERO && (world->heroes[target.index].life != LIFE_ALIVE ||
                                      hero_is_struck(&world->heroes[target.index]))) {
        return &world->heroes[target.index].death;
    }
    if (target.kind == ACTOR_ENEMY && !enemy_is_alive(&world->enemies[target.index])) {
        return &world->enemies[target.index].death;
    }
    if (target.kind == ACTOR_PROP && !prop_stands(&world->props[target.index])) {
        return &world->props[target.index].hit;
    }
    return NULL;
}

/* The exception lets an arrow stop in the victim that a claim has already given it. */
static bool is_dead_to(const World *world, const Attack *attack, Actor target)
{
    const HitInfo *death = death_of(world, target);
    return death != NULL && !(death->attack.tick == attack->id.tick &&
                              actor_same(death->attack.owner, attack->id.owner));
}

static bool has_hit(const World *world, const Attack *attack, Actor target)
{
    for (int link = attack->last_victim; link != 0; link = world->victims[link - 1].previous) {
        if (actor_same(world->victims[link - 1].who, target)) {
            return true;
        }
    }
    return false;
}

void hit_remember(World *world, Attack *attack, Actor target)
{
    APPEND(world->victims, world->victim_count, world->victim_capacity) =
        (Victim){target, attack->last_victim};
    attack->last_victim = world->victim_count;
    attack->victim_count++;
}

static Obstacle obstacle_to(const World *world, const Attack *attack, Vec2 point)
{
    return world->rules->weapons[attack->weapon].blast ? vision_wall(world, attack->at, point)
                                                       : vision_obstacle(world, attack->at, point);
}

HitResult hit_test(const World *world, const Attack *attack, Actor target)
{
    const Weapon *weapon = &world->rules->weapons[attack->weapon];
    if (!hits_faction(weapon, target.kind) || is_dead_to(world, attack, target) ||
        has_hit(world, attack, target)) {
        return HIT_PASSES;
    }
    const Vec2 centre = world_shape_of(world, target).centre;
    /* A shot has met any obstacle on its way here, and may touch a target round a corner. */
    if (!weapon->ignores_walls && weapon->delivery != DELIVERY_SHOT) {
        const Obstacle obstacle = obstacle_to(world, attack, centre);
        if (obstacle.found && !actor_same(obstacle.prop, target)) {
            return HIT_BLOCKED;
        }
    }
    const Actor owner = attack->id.owner;
    if (weapon->needs_vision && owner.kind != ACTOR_NONE &&
        !vision_reaches(world, world_shape_of(world, owner).centre, target)) {
        return HIT_PASSES;
    }
    if (owner.kind == ACTOR_ENEMY && target.kind == ACTOR_HERO && weapon_is_melee(weapon) &&
        targeting_ally_between(world, owner.index, centre) != NULL) {
        return HIT_PASSES;
    }
    return HIT_LANDS;
}

static void tell(World *world, EventKind kind, const Attack *attack, Actor target, Vec2 point)
{
    world_emit(world, (Event){kind, .who = target, .by = attack->id.owner, .weapon = attack->weapon,
                              .at = point, .from = attack->origin});
}

void hit_obstacle(World *world, const Attack *attack, Vec2 point)
{
    tell(world, EVENT_BLOCKED, attack, (Actor){0}, point);
}

static void land(World *world, const Attack *attack, Actor target, Vec2 point)
{
    if (target.kind == ACTOR_ENEMY &&
        boss_shrugs_off(world, &world->enemies[target.index], attack)) {
        if (world->rules->weapons[attack->weapon].damage > 0) {
            tell(world, EVENT_GLANCED, attack, target, point);
        }
        return;
    }
    if (target.kind == ACTOR_ENEMY && loot_parries(world, target.index, attack)) {
        return;
    }
    if (!damage_is_parried(world, attack, target)) {
        tell(world, EVENT_HIT, attack, target, point);
    }
    const HeroClass judge = seat_behind(target.kind == ACTOR_HERO ? target : attack->id.owner);
    if (death_of(world, target) == NULL && world_lets_act(world, judge)) {
        damage_deal(world, attack, target, judge);
    }
}

HitResult hit_try(World *world, const Attack *attack, Actor target)
{
    const Vec2 centre = world_shape_of(world, target).centre;
    const HitResult result = hit_test(world, attack, target);
    if (result == HIT_BLOCKED) {
        const double fraction = obstacle_to(world, attack, centre).fraction;
        hit_obstacle(world, attack, vec2_lerp(attack->at, centre, fraction));
    } else if (result == HIT_LANDS) {
        land(world, attack, target, centre);
    }
    return result;
}
