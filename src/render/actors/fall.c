#include "render/actors/fall.h"

#include "render/scene.h"

#define STEP 0.15
/* From the spine to the side of a body, or from the middle of a hat or a weapon to its end. */
#define BODY_MARGIN 0.3
#define DROP_MARGIN 0.45

static bool is_floor(const World *world, Vec2 at, double margin)
{
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 offset = {corner % 2 == 0 ? -margin : margin, corner < 2 ? -margin : margin};
        if (!tile_is_ground(world_tile(world, cell_at(vec2_add(at, offset))))) {
            return false;
        }
    }
    return true;
}

/* The last place on that way before a wall or a moat. */
static Vec2 slide(const World *world, Vec2 from, Vec2 way, double distance, double margin)
{
    Vec2 at = from;
    for (int step = 1;
         step * STEP <= distance && is_floor(world, vec2_along(at, way, STEP), margin); step++) {
        at = vec2_along(at, way, STEP);
    }
    return at;
}

static bool fits(const World *world, Vec2 middle, Vec2 lie, double reach)
{
    return is_floor(world, vec2_along(middle, lie, reach - BODY_MARGIN), BODY_MARGIN) &&
           is_floor(world, vec2_along(middle, lie, BODY_MARGIN - reach), BODY_MARGIN);
}

/* A body reads best across the screen, so it lies otherwise only where it must. Short of room it
 * shifts along its length, or to the middle of its tile. */
static void settle(const World *world, Fall *fall, double reach)
{
    static const double DEGREES[] = {0, 30, -30, 60, -60, 90, -90};
    static const double SHIFTS[] = {0, -0.2, 0.2};
    const Vec2 places[] = {fall->to, cell_centre(cell_at(fall->to))};
    for (int turn = 0; turn < COUNT_OF(DEGREES); turn++) {
        const Vec2 lie = vec2_rotate(fall->lie, vec2_from_degrees(DEGREES[turn]));
        for (int i = 0; i < COUNT_OF(places) * COUNT_OF(SHIFTS); i++) {
            const Vec2 middle =
                vec2_along(places[i / COUNT_OF(SHIFTS)], lie, SHIFTS[i % COUNT_OF(SHIFTS)]);
            if (fits(world, middle, lie, reach)) {
                fall->to = middle;
                fall->lie = lie;
                return;
            }
        }
    }
    fall->to = places[1];
}

static double throw_distance(const World *world, Actor actor, const HitInfo *death, double radius)
{
    const Weapon *weapon = &world->rules->weapons[int_max(death->weapon, 0)];
    if (weapon_is_hazard(world->rules, death->weapon) || radius > 0.5) {
        return 0;
    }
    const double force = weapon->blast ? 2.3 : weapon->heavy ? 1.9 : weapon->push > 0 ? 1.3 : 0.85;
    /* A hero stays near the line that shows what killed it. */
    return force * (actor.kind == ACTOR_HERO ? 0.5 : 0.4 / real_max(radius, 0.3));
}

static Vec2 drop(const World *world, const Fall *fall, Vec2 way, int salt)
{
    const Vec2 aside =
        vec2_from_degrees((salt % 2 == 0 ? 1 : -1) * (40 + 45 * noise_at(fall->seed, salt, 0)));
    const Vec2 start =
        is_floor(world, fall->to, DROP_MARGIN) ? fall->to : cell_centre(cell_at(fall->to));
    return slide(world, start, vec2_rotate(way, aside), 0.9 + 0.5 * noise_at(fall->seed, salt, 1),
                 DROP_MARGIN);
}

Fall fall_plan(const World *world, Actor actor, const HitInfo *death)
{
    const double radius = world_shape_of(world, actor).radius;
    const Vec2 way = vec2_towards(death->from, death->at);
    Fall fall = {.from = death->at, .seed = actor.index * ACTOR_KIND_COUNT + (int)actor.kind};
    const double distance =
        throw_distance(world, actor, death, radius) * (0.85 + 0.3 * noise_at(fall.seed, 0, 2));
    fall.to = slide(world, fall.from, way, distance, BODY_MARGIN);
    const double slant = 0.3 * way.y + 0.5 * (noise_at(fall.seed, 0, 3) - 0.5);
    fall.lie = vec2_unit(vec2(way.x < 0 ? -1 : 1, distance > 0 ? slant : 0));
    settle(world, &fall, fall_reach(radius));
    fall.hat_to = drop(world, &fall, fall.lie, fall.seed);
    fall.weapon_to = drop(world, &fall, vec2_scale(fall.lie, -1), fall.seed + 1);
    return fall;
}
