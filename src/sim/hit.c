#include "sim/hit.h"

#include "sim/step.h"
#include "sim/vision.h"
#include "sim/wound.h"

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
static const Blow *death_of(const World *world, Actor target)
{
    if (target.kind == ACTOR_HERO && world->heroes[target.index].life != LIFE_ALIVE) {
        return &world->heroes[target.index].death;
    }
    if (target.kind == ACTOR_ENEMY && world->enemies[target.index].state == ENEMY_DEAD) {
        return &world->enemies[target.index].death;
    }
    return NULL;
}

/* The exception lets the copy of a remote hero's arrow stop in the victim it has already claimed.
 */
static bool is_dead_to(const World *world, const Attack *attack, Actor target)
{
    const Blow *death = death_of(world, target);
    return death != NULL && !(death->attack.tick == attack->id.tick &&
                              actor_same(death->attack.owner, attack->id.owner));
}

static bool has_hit(const Attack *attack, Actor target)
{
    for (int i = 0; i < ATTACK_MEMORY; i++) {
        if (actor_same(attack->victims[i], target)) {
            return true;
        }
    }
    return false;
}

void hit_remember(Attack *attack, Actor target)
{
    attack->victims[attack->victim_count++ % ATTACK_MEMORY] = target;
}

static bool has_authority(const World *world, Actor attacker, Actor target)
{
    if (target.kind == ACTOR_HERO) {
        return world_plays(world, (HeroClass)target.index);
    }
    return attacker.kind == ACTOR_HERO ? world_plays(world, (HeroClass)attacker.index)
                                       : !world->authority.guest;
}

HitResult hit_test(const World *world, const Attack *attack, Actor target)
{
    const Weapon *weapon = &world->rules->weapons[attack->weapon];
    if (!hits_faction(weapon, target.kind) || is_dead_to(world, attack, target) ||
        has_hit(attack, target)) {
        return HIT_PASSES;
    }
    const Vec2 centre = world_shape_of(world, target).centre;
    /* A shot has met any obstacle on its way here, and may touch a target round a corner. */
    if (!weapon->ignores_walls && weapon->delivery != DELIVERY_SHOT) {
        const Obstacle obstacle = vision_obstacle(world, attack->at, centre);
        if (obstacle.found && !actor_same(obstacle.prop, target)) {
            return HIT_BLOCKED;
        }
    }
    if (weapon->needs_vision &&
        !vision_is_clear(world, world_shape_of(world, attack->id.owner).centre, centre)) {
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

HitResult hit(World *world, Attack *attack, Actor target)
{
    const Weapon *weapon = &world->rules->weapons[attack->weapon];
    const Vec2 centre = world_shape_of(world, target).centre;
    const HitResult result = hit_test(world, attack, target);
    if (result == HIT_BLOCKED) {
        const double fraction = vision_obstacle(world, attack->at, centre).fraction;
        hit_obstacle(world, attack, vec2_lerp(attack->at, centre, fraction));
    } else if (result == HIT_LANDS) {
        hit_remember(attack, target);
        tell(world, EVENT_HIT, attack, target, centre);
        if (weapon->damage > 0 && death_of(world, target) == NULL &&
            has_authority(world, attack->id.owner, target)) {
            wound(world, attack, target);
        }
        attack->spent = attack->spent || !weapon->carries_on;
    }
    return result;
}
