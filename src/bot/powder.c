#include "bot/powder.h"

#include "sim/vision.h"

static bool blast_reaches(const World *world, int keg, const Shape *body)
{
    const Prop *prop = &world->props[keg];
    const double reach = world->rules->weapons[prop_profile(world, prop)->weapon].reach;
    return vec2_within(prop->at, body->centre, reach + body->radius) &&
           !vision_wall(world, prop->at, body->centre).found;
}

bool powder_reaches(const World *world, const Chain *chain, const Shape *body)
{
    for (int i = 0; i < chain->count; i++) {
        if (blast_reaches(world, chain->kegs[i], body)) {
            return true;
        }
    }
    return false;
}

static void add_keg(Chain *chain, int keg)
{
    for (int i = 0; i < chain->count; i++) {
        if (chain->kegs[i] == keg) {
            return;
        }
    }
    if (chain->count < CHAIN_CAPACITY) {
        chain->kegs[chain->count++] = keg;
    }
}

static bool sets_off(const World *world, int keg, int other)
{
    const Shape shape = world_shape_of(world, actor_prop(other));
    return blast_reaches(world, keg, &shape);
}

static void spread(const World *world, Chain *chain)
{
    for (int next = 0; next < chain->count; next++) {
        for (int i = 0; i < world->prop_count && chain->count < CHAIN_CAPACITY; i++) {
            if (prop_is_keg(world, &world->props[i]) && sets_off(world, chain->kegs[next], i)) {
                add_keg(chain, i);
            }
        }
    }
}

Chain powder_chain_of(const World *world, int keg)
{
    Chain chain = {1, {keg}};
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
                           reach + keg->bound + 0.2);
    }
    return weapon->carries_on && vec2_within(from, keg->at, weapon->reach + keg->bound + 0.2) &&
           vec2_dot(direction, vec2_towards(from, keg->at)) >=
               vec2_from_degrees(weapon->arc_degrees + 5).x;
}

Chain powder_chain_of_attack(const World *world, const Weapon *weapon, Vec2 from, Actor target)
{
    Chain chain = {0};
    for (int i = 0; i < world->prop_count; i++) {
        const Prop *prop = &world->props[i];
        if (prop_is_keg(world, prop) && (actor_same(target, actor_prop(i)) ||
                                         attack_touches(world, weapon, from, target, prop))) {
            add_keg(&chain, i);
        }
    }
    spread(world, &chain);
    return chain;
}

static void find_groups(const World *world, KegGroups *groups)
{
    int kegs[PROP_CAPACITY]; /* those in a group so far, and then the rest */
    int count = 0;
    for (int i = 0; i < world->prop_count; i++) {
        groups->group[i] = i;
        if (prop_is_keg(world, &world->props[i])) {
            kegs[count++] = i;
        }
    }
    for (int next = 0, grouped = 0; next < count; next++) {
        grouped = int_max(grouped, next + 1);
        for (int i = grouped; i < count; i++) {
            const int other = kegs[i];
            if (sets_off(world, kegs[next], other) || sets_off(world, other, kegs[next])) {
                groups->group[other] = groups->group[kegs[next]];
                kegs[i] = kegs[grouped];
                kegs[grouped++] = other;
            }
        }
    }
    groups->known = true;
}

static bool joins_chain(const World *world, KegGroups *groups, const Chain *chain, int keg)
{
    if (!groups->known) {
        find_groups(world, groups);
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
        return powder_reaches(world, chain, body);
    }
    for (int i = 0; i < world->prop_count; i++) {
        if (prop_is_keg(world, &world->props[i]) && blast_reaches(world, i, body) &&
            joins_chain(world, groups, chain, i)) {
            return true;
        }
    }
    return false;
}
