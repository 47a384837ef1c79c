#include "bot/people/aim_assist.h"

#include "bot/aim.h"
#include "sim/level/vision.h"
#include "sim/loot/gear.h"

#define STICK_AIM_TILES 16.0
#define HALF_CONE_DEGREES 15.0
/* Cover is shot at less often than an enemy or a device, so it must be pointed at more nearly. */
#define COVER_HANDICAP 3.0

typedef struct {
    const World *world;
    Vec2 from, facing;
    double least; /* off the facing, as the chord between unit vectors */
    Vec2 best;
    const Enemy *enemy; /* that it is drawn to, or NULL */
} Pull;

static double offset_of(const Pull *pull, Vec2 point)
{
    return vec2_distance(vec2_towards(pull->from, point), pull->facing);
}

static void pull_to_enemy(Pull *pull, const Enemy *enemy, const Weapon *weapon)
{
    const Vec2 point = weapon->delivery == DELIVERY_SHOT
                           ? aim_meeting_point(pull->world, enemy, pull->from, weapon->speed)
                           : enemy->at;
    const double offset = real_min(offset_of(pull, enemy->at), offset_of(pull, point));
    if (offset < pull->least && vision_is_clear(pull->world, pull->from, enemy->at)) {
        pull->least = offset;
        pull->best = point;
        pull->enemy = enemy;
    }
}

static void pull_to_prop(Pull *pull, int index, const Weapon *weapon)
{
    const Prop *prop = &pull->world->props[index];
    const PropProfile *profile = prop_profile(pull->world, prop);
    const double offset =
        offset_of(pull, prop->at) * (weapon_breaks(weapon, profile) ? COVER_HANDICAP : 1);
    if (offset < pull->least && prop->state == PROP_WHOLE && weapon_affects(weapon, profile) &&
        vec2_within(pull->from, prop->at, weapon->reach + prop->bound) &&
        actor_same(vision_obstacle(pull->world, pull->from, prop->at).prop, actor_prop(index))) {
        pull->least = offset;
        pull->best = prop->at;
        pull->enemy = NULL;
    }
}

static int enemies_within(const World *world, Vec2 point, double reach)
{
    int count = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        count +=
            enemy_is_alive(&world->enemies[i]) && vec2_within(world->enemies[i].at, point, reach);
    }
    return count;
}

/* Of the bursts that would catch the enemy who is pointed at, takes the one that catches most. */
static void pull_to_crowd(Pull *pull, const Weapon *weapon)
{
    const World *world = pull->world;
    const double reach = world->rules->weapons[weapon->burst].reach;
    int most = enemies_within(world, pull->enemy->at, reach);
    for (const Enemy *other = world->enemies; other < world->enemies + world->enemy_count;
         other++) {
        if (enemy_is_alive(other) && vec2_within(other->at, pull->enemy->at, reach) &&
            enemies_within(world, other->at, reach) > most &&
            !vision_obstacle(world, pull->from, other->at).found) {
            most = enemies_within(world, other->at, reach);
            pull->best = aim_meeting_point(world, other, pull->from, weapon->speed);
        }
    }
}

Vec2 aim_unassisted(const World *world, HeroClass seat, Vec2 facing)
{
    return vec2_along(world->heroes[seat].at, facing, STICK_AIM_TILES);
}

Vec2 aim_assist(const World *world, HeroClass seat, Vec2 facing)
{
    const Weapon *weapon = &world->rules->weapons[gear_weapon(world, seat)];
    Pull pull = {world, world->heroes[seat].at, facing,
                 vec2_distance(vec2_from_degrees(HALF_CONE_DEGREES), vec2(1, 0)),
                 .best = aim_unassisted(world, seat, facing)};
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_alive(&world->enemies[i])) {
            pull_to_enemy(&pull, &world->enemies[i], weapon);
        }
    }
    for (int i = 0; i < world->prop_count; i++) {
        pull_to_prop(&pull, i, weapon);
    }
    if (pull.enemy != NULL && weapon->burst != NO_WEAPON && weapon->delivery == DELIVERY_SHOT) {
        pull_to_crowd(&pull, weapon);
    }
    return pull.best;
}
