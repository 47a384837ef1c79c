#include "sim/level/vision.h"

#include "sim/level/actor_grid.h"
#include "sim/level/ray_cache.h"

/* The upright box round a line. Nearly every prop is far from it, and is ruled out cheaply. */
typedef struct {
    Vec2 middle, half;
} Bounds;

static Bounds bounds_of(Vec2 from, Vec2 to, double margin)
{
    return (Bounds){vec2_lerp(from, to, 0.5),
                    vec2(fabs(to.x - from.x) / 2 + margin, fabs(to.y - from.y) / 2 + margin)};
}

static bool may_meet(const Bounds *bounds, const Prop *prop)
{
    const double apart = real_max(fabs(prop->at.x - bounds->middle.x) - bounds->half.x,
                                  fabs(prop->at.y - bounds->middle.y) - bounds->half.y);
    return apart <= prop->bound && prop_stands(prop);
}

static bool passes_props(const World *world, Vec2 from, Vec2 to, int ignored_prop)
{
    const Bounds bounds = bounds_of(from, to, 0);
    Nearby near;
    props_near(&near, world, from, to, 0);
    for (int k = 0; k < near.count; k++) {
        const int i = near.indexes[k];
        const Prop *prop = &world->props[i];
        if (may_meet(&bounds, prop) && prop_profile(world, prop)->stops_sight &&
            i != ignored_prop) {
            const Shape shape = world_shape_of(world, actor_prop(i));
            if (shape_meets_ray(&shape, from, to)) {
                return false;
            }
        }
    }
    return true;
}

bool vision_is_clear(const World *world, Vec2 from, Vec2 to)
{
    return !vision_wall(world, from, to).found && passes_props(world, from, to, NO_PROP);
}

bool vision_reaches(const World *world, Vec2 from, Actor target)
{
    const Vec2 to = world_shape_of(world, target).centre;
    return !vision_wall(world, from, to).found &&
           passes_props(world, from, to, target.kind == ACTOR_PROP ? target.index : NO_PROP);
}

static bool sees(const World *world, const Shape *eye, const Shape *hero)
{
    /* The two extents sit half a radius nearer than the hero's sides, so they round a corner
     * before the hero does. */
    const Vec2 towards = vec2_towards(hero->centre, eye->centre);
    const Vec2 across = vec2_perpendicular(towards);
    const Vec2 front = vec2_along(hero->centre, towards, hero->radius / 2);
    /* Cast from the hero's end: cover is usually nearer to that. */
    const Beam beam = {
        {vec2_along(front, across, -hero->radius), vec2_along(front, across, hero->radius)},
        {vec2_along(eye->centre, across, -eye->radius),
         vec2_along(eye->centre, across, eye->radius)}};
    const Vec2 ends[] = {beam.to[0], eye->centre, beam.to[1]};
    const Grid walls = world_grid(world, TILES_OPAQUE);

    for (int i = 0; i < 2 * COUNT_OF(ends); i++) {
        const Vec2 from = beam.from[i % 2];
        const Vec2 to = ends[i % 2 == 0 ? i / 2 : 2 - i / 2];
        double fraction;
        if (!grid_stops_ray(&walls, from, to, &fraction)) {
            if (passes_props(world, from, to, NO_PROP)) {
                return true;
            }
        } else if (i == 0 &&
                   grid_stops_beam(&walls, &beam, cell_at(vec2_lerp(from, to, fraction + 1e-6)))) {
            return false;
        }
    }
    return false;
}

bool vision_sees(const World *world, const Shape *eye, const Shape *hero)
{
    const double extent = 1.12 * hero->radius; /* from its centre, rounded up */
    if (ray_cache_is_screened(world, eye->centre, hero->centre, real_max(eye->radius, extent))) {
        return false;
    }
    CachedRay *ray =
        ray_cache_find(world, &(RayKey){eye->centre, hero->centre, eye->radius, hero->radius});
    if (ray == NULL) {
        return sees(world, eye, hero);
    }
    if (!ray->is_known) {
        ray->is_known = true;
        ray->obstacle.found = !sees(world, eye, hero);
    }
    return !ray->obstacle.found;
}

Shape vision_body_at(const World *world, HeroClass hero, Vec2 at)
{
    Shape body = shape_circle(at, world->rules->heroes[hero].radius);
    const Grid walls = world_grid(world, TILES_OPAQUE);
    for (int pass = 0; pass < 2; pass++) {
        const Gap gap = grid_gap(&walls, body.centre, body.radius);
        body.centre = vec2_along(body.centre, gap.away, body.radius - gap.distance);
    }
    return body;
}

int vision_watcher(const World *world, const Shape *hero)
{
    for (int i = 0; i < world->enemy_count; i++) {
        const Shape eye = world_shape_of(world, actor_enemy(i));
        if (enemy_is_watching(&world->enemies[i]) && vision_sees(world, &eye, hero)) {
            return i;
        }
    }
    return -1;
}

Obstacle vision_wall(const World *world, Vec2 from, Vec2 to)
{
    const Grid grid = world_grid(world, TILES_OPAQUE);
    Obstacle obstacle = {.fraction = 1};
    obstacle.found = grid_stops_ray(&grid, from, to, &obstacle.fraction);
    return obstacle;
}

static Obstacle first_among(const World *world, const Nearby *near, Vec2 from, Vec2 to,
                            Obstacle wall)
{
    Obstacle obstacle = wall;
    const Bounds bounds = bounds_of(from, to, 0);
    for (int k = 0; k < near->count; k++) {
        const int i = near->indexes[k];
        const Prop *prop = &world->props[i];
        if (may_meet(&bounds, prop) && prop_profile(world, prop)->stops_shots) {
            const Shape shape = world_shape_of(world, actor_prop(i));
            if (shape_stops_ray(&shape, from, to, &obstacle.fraction)) {
                obstacle.found = true;
                obstacle.prop = actor_prop(i);
            }
        }
    }
    return obstacle;
}

/* In a crowd a line is soon stopped, so the props along its first few tiles are tried first. */
static Obstacle first_obstacle(const World *world, Vec2 from, Vec2 to)
{
    enum { FIRST_TILES = 6 };
    const Obstacle wall = vision_wall(world, from, to);
    const double share = FIRST_TILES / real_max(vec2_distance(from, to), FIRST_TILES);
    Nearby near;
    props_near(&near, world, from, vec2_lerp(from, to, share), 0);
    const Obstacle early = first_among(world, &near, from, to, wall);
    if (early.fraction <= share || near.count == world->prop_count) {
        return early;
    }
    props_near(&near, world, from, vec2_lerp(from, to, early.fraction), 0);
    return first_among(world, &near, from, to, wall);
}

Obstacle vision_obstacle(const World *world, Vec2 from, Vec2 to)
{
    CachedRay *ray = ray_cache_find(world, &(RayKey){.from = from, .to = to});
    if (ray == NULL) {
        return first_obstacle(world, from, to);
    }
    if (!ray->is_known) {
        ray->is_known = true;
        ray->obstacle = first_obstacle(world, from, to);
    }
    return ray->obstacle;
}

bool vision_is_walkable(const World *world, const Shape *walker, Vec2 to, CellKinds solid)
{
    /* A little narrower than the walker, so that brushing along a wall counts as walking. */
    const double half_width = walker->radius * 0.95;
    const Vec2 from = walker->centre;
    const Vec2 across = vec2_perpendicular(vec2_towards(from, to));
    const Grid grid = world_grid(world, solid);
    double fraction = 1;
    for (int edge = -1; edge <= 1; edge++) {
        const Vec2 shift = vec2_scale(across, edge * half_width);
        if (grid_stops_ray(&grid, vec2_add(from, shift), vec2_add(to, shift), &fraction)) {
            return false;
        }
    }
    const Bounds bounds = bounds_of(from, to, half_width);
    Nearby near;
    props_near(&near, world, from, to, half_width);
    for (int k = 0; k < near.count; k++) {
        const int i = near.indexes[k];
        if (!may_meet(&bounds, &world->props[i])) {
            continue;
        }
        Shape grown = world_shape_of(world, actor_prop(i));
        grown.radius += half_width;
        if (shape_meets_ray(&grown, from, to)) {
            return false;
        }
    }
    return true;
}
