/* A hit can set off an item that launches more shots, which may move the list. So whatever hits
 * takes a shot's index, and keeps no pointer across the hit. */
#include "sim/combat/projectile.h"

#include "sim/actors/enemy.h"
#include "sim/combat/attack.h"
#include "sim/combat/hit.h"
#include "sim/level/vision.h"
#include "sim/tick.h"

/* A shot rests this far short of an obstacle, so that it is on the near side of it. */
#define STANDOFF 1e-3

static Life owner_life(const World *world, const Attack *shot)
{
    const Actor owner = shot->id.owner;
    return owner.kind == ACTOR_HERO ? world->heroes[owner.index].life : LIFE_ALIVE;
}

static bool has_vanished(const World *world, const Attack *shot)
{
    return shot->spent || (world->rules->shots_vanish && owner_life(world, shot) == LIFE_DEAD);
}

static bool is_flying(const World *world, const Attack *shot)
{
    return !has_vanished(world, shot) && owner_life(world, shot) != LIFE_DYING;
}

/* Lets an archer that the attack is about to hit shoot its owner first. Returns whether that archer
 * is unharmed: it is, unless the owner is dying, and the attack waits for a charm to decide. */
static bool gives_owner_away(World *world, Attack attack, Actor target)
{
    const Actor owner = attack.id.owner;
    return world->rules->shots_betray && owner.kind == ACTOR_HERO && target.kind == ACTOR_ENEMY &&
           world_lets_act(world, (HeroClass)owner.index) &&
           owner_life(world, &attack) == LIFE_ALIVE &&
           enemy_answer_shot(world, target.index, (HeroClass)owner.index) &&
           owner_life(world, &attack) != LIFE_DYING;
}

static void burst(World *world, int index, int weapon)
{
    const Attack shot = world->shots[index];
    Attack blast = {shot.id, weapon, shot.origin, shot.at, .direction = shot.direction};
    for (Actor target = {0}; hit_next_candidate(world, &blast, &target);) {
        if (attack_covers(world, &blast, target) && hit_test(world, &blast, target) == HIT_LANDS &&
            gives_owner_away(world, blast, target)) {
            hit_remember(world, &blast, target);
        }
    }
    world->shots[index].spent = false;
    if (is_flying(world, &world->shots[index])) {
        world_emit(world,
                   (Event){EVENT_BURST, .by = shot.id.owner, .weapon = weapon, .at = shot.at});
        attack_sweep(world, &blast);
        attack_make_noise(world, &blast);
        world->shots[index].spent = true;
    } else if (owner_life(world, &shot) == LIFE_DYING) {
        /* If its owner stands up again, it must burst on the same victim. */
        world->shots[index].last_victim = 0;
    }
}

static void end_flight(World *world, int index)
{
    const int weapon = world->rules->weapons[world->shots[index].weapon].burst;
    world->shots[index].spent = true;
    if (weapon != NO_WEAPON) {
        burst(world, index, weapon);
    }
}

static bool lands_on(World *world, int index, Actor target)
{
    const Attack shot = world->shots[index];
    const bool lands = hit_try(world, &shot, target) == HIT_LANDS;
    if (lands) {
        hit_remember(world, &world->shots[index], target);
    }
    return lands;
}

/* The first target that the shot would land on within `*fraction` of its way, or nobody. */
static Actor first_in_path(const World *world, const Attack *shot, Vec2 to, double *fraction)
{
    /* Props are obstacles, or else flown over. */
    Actor first = {0};
    for (Actor target = {0};
         hit_next_candidate(world, shot, &target) && target.kind != ACTOR_PROP;) {
        Shape shape = world_shape_of(world, target);
        shape.radius += target.kind == ACTOR_ENEMY ? world->rules->weapons[shot->weapon].girth : 0;
        double reached = *fraction;
        if (shape_stops_ray(&shape, shot->at, to, &reached) &&
            hit_test(world, shot, target) == HIT_LANDS) {
            first = target;
            *fraction = reached;
        }
    }
    return first;
}

static void strike(World *world, int index, Actor target)
{
    const Weapon *weapon = &world->rules->weapons[world->shots[index].weapon];
    if (gives_owner_away(world, world->shots[index], target)) {
        hit_remember(world, &world->shots[index], target);
    }
    if (is_flying(world, &world->shots[index]) && lands_on(world, index, target) &&
        (world->shots[index].spent || !weapon->carries_on)) {
        end_flight(world, index);
    }
}

static void meet_obstacle(World *world, int index, Actor prop)
{
    if (prop.kind != ACTOR_PROP || !lands_on(world, index, prop)) {
        hit_obstacle(world, &world->shots[index], world->shots[index].at);
    }
    end_flight(world, index);
}

static void home_in(const World *world, Attack *shot, double degrees)
{
    if (shot->target.kind == ACTOR_HERO && hero_is_exposed(&world->heroes[shot->target.index])) {
        const Vec2 wanted = vec2_towards(shot->at, world->heroes[shot->target.index].at);
        shot->direction = vec2_turn_towards(shot->direction, wanted, degrees);
    }
}

static bool is_out_of_reach(const World *world, const Attack *shot)
{
    const Weapon *weapon = &world->rules->weapons[shot->weapon];
    if (weapon->homing_degrees > 0) {
        return (world->tick - shot->id.tick) * weapon->speed / TICKS_PER_SECOND > weapon->reach;
    }
    return !vec2_within(shot->origin, shot->at, weapon->reach);
}

static void fly(World *world, int index)
{
    Attack *shot = &world->shots[index];
    const Weapon *weapon = &world->rules->weapons[shot->weapon];
    if (weapon->homing_degrees > 0) {
        home_in(world, shot, weapon->homing_degrees / TICKS_PER_SECOND);
    }
    const Vec2 to = vec2_along(shot->at, shot->direction, weapon->speed / TICKS_PER_SECOND);
    while (is_flying(world, shot)) {
        const Obstacle obstacle = weapon->ignores_walls ? (Obstacle){.fraction = 1}
                                                        : vision_obstacle(world, shot->at, to);
        double fraction = obstacle.fraction;
        const Actor target = first_in_path(world, shot, to, &fraction);
        shot->at = vec2_lerp(shot->at, to, fraction);
        if (target.kind != ACTOR_NONE) {
            strike(world, index, target);
            shot = &world->shots[index];
            continue;
        }
        if (obstacle.found) {
            shot->at = vec2_along(shot->at, shot->direction, -STANDOFF);
            meet_obstacle(world, index, obstacle.prop);
        } else if (is_out_of_reach(world, shot)) {
            end_flight(world, index);
        }
        return;
    }
}

void projectiles_fly(World *world)
{
    for (int i = 0; i < world->shot_count; i++) {
        fly(world, i);
    }
    int kept = 0;
    int victims_kept = 0;
    for (int i = 0; i < world->shot_count; i++) {
        if (!has_vanished(world, &world->shots[i])) {
            victims_kept = int_max(victims_kept, world->shots[i].last_victim);
            world->shots[kept++] = world->shots[i];
        }
    }
    world->shot_count = kept;
    world->victim_count = victims_kept;
}
