#include "sim/level/vision.h"

#include "sim/level/actor_grid.h"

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

static bool is_clear_but_for(const World *world, Vec2 from, Vec2 to, int ignored_prop)
{
    if (vision_wall(world, from, to).found) {
        return false;
    }
    const Bounds bounds = bounds_of(from, to, 0);
    Nearby near;
    props_near(&near, world, from, to, 0);
    for (int k = 0; k < near.count; k++) {
        const int i = near.indexes[k];
        const Prop *prop = &world->props[i];
        if (may_meet(&bounds, prop) && prop_profile(world, prop)->stops_sight &&
            i != ignored_prop) {
            const Shape shape = world_shape_of(world, actor_prop(i));
            if (shape_stops_ray(&shape, from, to, &(double){1})) {
                return false;
            }
        }
    }
    return true;
}

bool vision_is_clear(const World *world, Vec2 from, Vec2 to)
{
    return is_clear_but_for(world, from, to, NO_PROP);
}

bool vision_reaches(const World *world, Vec2 from, Actor target)
{
    return is_clear_but_for(world, from, world_shape_of(world, target).centre,
                            target.kind == ACTOR_PROP ? target.index : NO_PROP);
}

bool vision_sees(const World *world, const Shape *eye, const Shape *hero)
{
    /* The two extents sit half a radius nearer than the hero's sides, so they round a corner
     * before the hero does. */
    const Vec2 towards = vec2_towards(hero->centre, eye->centre);
    const Vec2 across = vec2_perpendicular(towards);
    const Vec2 front = vec2_along(hero->centre, towards, hero->radius / 2);

    for (int side = -1; side <= 1; side += 2) {
        const Vec2 extent = vec2_along(front, across, side * hero->radius);
        for (int edge = -1; edge <= 1; edge++) {
            /* Cast from the hero's end: cover is usually nearer to that. */
            if (vision_is_clear(world, extent,
                                vec2_along(eye->centre, across, edge * eye->radius))) {
                return true;
            }
        }
    }
    return false;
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
Obstacle vision_obstacle(const World *world, Vec2 from, Vec2 to)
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
        if (shape_stops_ray(&grown, from, to, &fraction)) {
            return false;
        }
    }
    return true;
}
