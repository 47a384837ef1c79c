#include "bot/keg.h"

#include "sim/level/actor_grid.h"
#include "sim/level/vision.h"

#define TOUCH_MARGIN 0.2

/* Finds the props that may reach a body with their blast, or be reached by a blast from there. */
static void find_near_blast(Nearby *near, const World *world, Vec2 at, double radius)
{
    double reach = 0;
    for (const PropProfile *profile = world->rules->prop_kinds;
         profile < world->rules->prop_kinds + world->rules->prop_kind_count; profile++) {
        if (profile->material == MATERIAL_POWDER) {
            reach = real_max(reach, world->rules->weapons[profile->weapon].reach);
        }
    }
    props_near(near, world, at, at, reach + radius);
}

static double reach_of(const World *world, const Prop *keg)
{
    return world->rules->weapons[prop_profile(world, keg)->weapon].reach;
}

static bool blast_reaches(const World *world, int keg, const Shape *body)
{
    const Prop *prop = &world->props[keg];
    return vec2_within(prop->at, body->centre, reach_of(world, prop) + body->radius) &&
           !vision_wall(world, prop->at, body->centre).found;
}

bool keg_chain_reaches(const World *world, const Chain *chain, const Shape *body)
{
    if (!vec2_within(chain->centre, body->centre, chain->radius + body->radius)) {
        return false;
    }
    for (int i = 0; i < chain->count; i++) {
        if (blast_reaches(world, chain->kegs[i], body)) {
            return true;
        }
    }
    return false;
}

static bool can_take(const Chain *chain, int keg)
{
    for (int i = 0; i < chain->count; i++) {
        if (chain->kegs[i] == keg) {
            return false;
        }
    }
    return chain->count < CHAIN_CAPACITY;
}

static void add_keg(const World *world, Chain *chain, int index)
{
    const Prop *keg = &world->props[index];
    chain->centre = chain->count == 0 ? keg->at : chain->centre;
    chain->radius = real_max(chain->radius, vec2_distance(chain->centre, keg->at) +
                                                reach_of(world, keg) + TOUCH_MARGIN);
    chain->kegs[chain->count++] = index;
}

static bool sets_off(const World *world, int keg, int other)
{
    const Shape shape = world_shape_of(world, actor_prop(other));
    return blast_reaches(world, keg, &shape);
}

static void spread(const World *world, Chain *chain)
{
    for (int next = 0; next < chain->count && chain->count < CHAIN_CAPACITY; next++) {
        Nearby near;
        find_near_blast(&near, world, world->props[chain->kegs[next]].at, 0);
        for (int k = 0; k < near.count && chain->count < CHAIN_CAPACITY; k++) {
            const int i = near.indexes[k];
            if (prop_is_keg(world, &world->props[i]) && can_take(chain, i) &&
                sets_off(world, chain->kegs[next], i)) {
                add_keg(world, chain, i);
            }
        }
    }
}

Chain keg_chain(const World *world, int keg)
{
    Chain chain = {0};
    add_keg(world, &chain, keg);
    spread(world, &chain);
    return chain;
}

static bool attack_touches(const World *world, const Weapon *weapon, Vec2 from, Actor target,
                           const Prop *keg)
{
    const Shape shape = world_shape_of(world, target);
    const Vec2 direction = vec2_towards(from, shape.centre);
    if (weapon->burst != NO_WEAPON) {
        const double reach = world->rules->weapons[weapon->burst].reach;
        return vec2_within(vec2_along(shape.centre, direction, -shape.radius), keg->at,
                           reach + keg->bound + TOUCH_MARGIN);
    }
    return weapon->carries_on &&
           vec2_within(from, keg->at, weapon->reach + keg->bound + TOUCH_MARGIN) &&
           vec2_dot(direction, vec2_towards(from, keg->at)) >=
               vec2_from_degrees(weapon->arc_degrees + 5).x;
}

Chain keg_chain_of_attack(const World *world, const Weapon *weapon, Vec2 from, Actor target)
{
    const Shape shape = world_shape_of(world, target);
    const double reach =
        weapon->burst != NO_WEAPON ? world->rules->weapons[weapon->burst].reach : 0;
    const double sweep = weapon->carries_on ? weapon->reach : 0;
    Chain chain = {0};
    Nearby near;
    props_near(&near, world, weapon->carries_on ? from : shape.centre, shape.centre,
               real_max(reach + shape.radius, sweep) + TOUCH_MARGIN);
    for (int k = 0; k < near.count; k++) {
        const int i = near.indexes[k];
        const Prop *prop = &world->props[i];
        if (prop_is_keg(world, prop) && can_take(&chain, i) &&
            (actor_same(target, actor_prop(i)) ||
             attack_touches(world, weapon, from, target, prop))) {
            add_keg(world, &chain, i);
        }
    }
    spread(world, &chain);
    return chain;
}

static void fill_group(const World *world, KegGroups *groups, int first)
{
    int kegs[PROP_CAPACITY];
    int count = 0;
    kegs[count++] = groups->group[first] = first;
    for (int next = 0; next < count; next++) {
        const Prop *keg = &world->props[kegs[next]];
        Nearby near;
        find_near_blast(&near, world, keg->at, keg->bound);
        for (int k = 0; k < near.count; k++) {
            const int other = near.indexes[k];
            if (groups->group[other] == NO_PROP && prop_is_keg(world, &world->props[other]) &&
                (sets_off(world, kegs[next], other) || sets_off(world, other, kegs[next]))) {
                groups->group[other] = first;
                kegs[count++] = other;
            }
        }
    }
}

static bool joins_chain(const World *world, KegGroups *groups, const Chain *chain, int keg)
{
    if (!groups->known) {
        for (int i = 0; i < world->prop_count; i++) {
            groups->group[i] = NO_PROP;
        }
        groups->known = true;
    }
    if (groups->group[keg] == NO_PROP) {
        fill_group(world, groups, keg);
    }
    for (int i = 0; i < chain->count; i++) {
        if (groups->group[chain->kegs[i]] == groups->group[keg]) {
            return true;
        }
    }
    return false;
}

bool powder_endangers(const World *world, KegGroups *groups, const Chain *chain, const Shape *body)
{
    if (chain->count < CHAIN_CAPACITY) {
        return keg_chain_reaches(world, chain, body);
    }
    Nearby near;
    find_near_blast(&near, world, body->centre, body->radius);
    for (int k = 0; k < near.count; k++) {
        const int i = near.indexes[k];
        if (prop_is_keg(world, &world->props[i]) && blast_reaches(world, i, body) &&
            joins_chain(world, groups, chain, i)) {
            return true;
        }
    }
    return false;
}
