#include "bot/aim.h"

#include "sim/vision.h"

enum { LEAD_ROUNDS = 3 };

/* A clean shot has a wedge of this slope, about 3 degrees, clear for its first few tiles. */
#define WEDGE_SLOPE 0.055
#define WEDGE_LENGTH 4.0
#define CHASER_REACH 1.4

int aim_flight_ticks(const Weapon *weapon, double distance)
{
    return weapon->delivery == DELIVERY_SHOT
               ? (int)(real_max(distance, 0) * TICKS_PER_SECOND / weapon->speed)
               : 0;
}

/* A chaser keeps its course only until it gets to a hero. */
static Vec2 position_after(const World *world, const Enemy *enemy, double ticks)
{
    double leeway = INFINITY;
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        if (hero_is_exposed(hero) && vec2_dot(vec2_sub(hero->at, enemy->at), enemy->velocity) > 0) {
            leeway = real_clamp(vec2_distance(enemy->at, hero->at) - CHASER_REACH, 0, leeway);
        }
    }
    return vec2_add(enemy->at, vec2_clamp(vec2_scale(enemy->velocity, ticks), leeway));
}

static Vec2 meeting_point(const World *world, const Enemy *enemy, Vec2 from, double speed)
{
    Vec2 point = enemy->at;
    for (int round = 0; round < LEAD_ROUNDS && !vec2_is_zero(enemy->velocity); round++) {
        point = position_after(world, enemy, vec2_distance(from, point) * TICKS_PER_SECOND / speed);
    }
    return point;
}

Vec2 aim_point(const Turn *turn, Vec2 from, Actor target)
{
    if (target.kind != ACTOR_ENEMY || turn->weapon->delivery != DELIVERY_SHOT) {
        return actor_at(turn->world, target);
    }
    return meeting_point(turn->world, &turn->world->enemies[target.index], from,
                         turn->weapon->speed);
}

/* How far a ray goes before it meets the circle, or INFINITY. */
static double distance_to_circle(Vec2 from, Vec2 direction, Vec2 centre, double radius)
{
    const Vec2 offset = vec2_sub(centre, from);
    const double along = vec2_dot(offset, direction);
    const double aside = vec2_cross(offset, direction);
    if (along <= 0 || fabs(aside) >= radius) {
        return INFINITY;
    }
    return real_max(along - sqrt(radius * radius - aside * aside), 0);
}

/* The first enemy that a shot would meet within `*distance`, which it then lowers; or -1. */
static int first_in_line(const World *world, const Attack *shot, double *distance)
{
    const double speed = world->rules->weapons[shot->weapon].speed;
    int first = -1;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (!enemy_is_alive(enemy)) {
            continue;
        }
        const double met = distance_to_circle(shot->at, shot->direction,
                                              meeting_point(world, enemy, shot->at, speed),
                                              enemy_profile(world, enemy)->radius);
        if (met < *distance) {
            *distance = met;
            first = i;
        }
    }
    return first;
}

void aim_forecast(Turn *turn)
{
    const World *world = turn->world;
    for (int i = 0; i < world->shot_count && turn->impact_count < IMPACT_CAPACITY; i++) {
        const Attack *shot = &world->shots[i];
        if (shot->id.owner.kind != ACTOR_HERO) {
            continue;
        }
        const Weapon *weapon = &world->rules->weapons[shot->weapon];
        double distance = weapon->reach;
        const int enemy = first_in_line(world, shot, &distance);
        const Vec2 at = vec2_along(shot->at, shot->direction, distance);
        if (enemy >= 0 && !vision_obstacle(world, shot->at, at).found) {
            turn->impacts[turn->impact_count++] =
                (Impact){(HeroClass)shot->id.owner.index, weapon, enemy, at,
                         aim_flight_ticks(weapon, distance)};
        }
    }
}

static bool impact_kills(const World *world, const Impact *impact, int index)
{
    const Enemy *enemy = &world->enemies[index];
    if (impact->weapon->burst == NO_WEAPON) {
        return impact->enemy == index && impact->weapon->damage >= enemy->health;
    }
    const Weapon *burst = &world->rules->weapons[impact->weapon->burst];
    const Vec2 at = position_after(world, enemy, impact->ticks);
    return burst->damage >= enemy->health &&
           vec2_within(at, impact->at, burst->reach + enemy_profile(world, enemy)->radius) &&
           (!burst->needs_vision || vision_is_clear(world, world->heroes[impact->owner].at, at));
}

int aim_doom_ticks(const Turn *turn, int enemy, HeroSet owners)
{
    int ticks = NEVER_TICKS;
    for (int i = 0; i < turn->impact_count; i++) {
        const Impact *impact = &turn->impacts[i];
        if (hero_in(owners, impact->owner) && impact_kills(turn->world, impact, enemy)) {
            ticks = int_min(ticks, impact->ticks);
        }
    }
    return ticks;
}

static bool line_is_open(const World *world, Vec2 from, Vec2 to, Actor target)
{
    const Obstacle obstacle = vision_obstacle(world, from, to);
    return !obstacle.found || actor_same(obstacle.prop, target);
}

bool aim_reaches(const Turn *turn, Vec2 from, Actor target)
{
    const Shape shape = world_shape_of(turn->world, target);
    const double depth = shape.radius + real_min(shape.half.x, shape.half.y);
    return vec2_within(from, shape.centre, turn->weapon->reach + depth - 0.01) &&
           line_is_open(turn->world, from, aim_point(turn, from, target), target);
}

/* An enemy in the way takes the shot, which is as good if the burst still gets the target. */
static bool is_screened(const Turn *turn, Vec2 from, Vec2 point, Actor target)
{
    const Rules *rules = turn->world->rules;
    const Attack shot = {.weapon = rules->heroes[turn->seat].weapon,
                         .at = from,
                         .direction = vec2_towards(from, point)};
    const double slack =
        turn->weapon->burst != NO_WEAPON ? rules->weapons[turn->weapon->burst].reach : 0;
    double distance = vec2_distance(from, point) - slack;
    const int first = first_in_line(turn->world, &shot, &distance);
    return first >= 0 && !actor_same(actor_enemy(first), target);
}

bool aim_is_clean(const Turn *turn, Vec2 from, Actor target)
{
    if (!aim_reaches(turn, from, target)) {
        return false;
    }
    if (!weapon_is_ranged(turn->weapon)) {
        return true;
    }
    const Vec2 point = aim_point(turn, from, target);
    const Vec2 ahead = vec2_clamp(vec2_scale(vec2_sub(point, from), 0.7), WEDGE_LENGTH);
    const Vec2 aside = vec2_scale(vec2_perpendicular(ahead), WEDGE_SLOPE);
    return line_is_open(turn->world, from, vec2_add(from, vec2_add(ahead, aside)), target) &&
           line_is_open(turn->world, from, vec2_add(from, vec2_sub(ahead, aside)), target) &&
           !is_screened(turn, from, point, target);
}
