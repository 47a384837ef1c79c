#include "physics/shape.h"

#include "base/maths.h"
#include "physics/chipmunk.h"

/* Asking Chipmunk means building a shape, so it is asked only for exact figures, and for a yes or
 * no that is within this of going the other way. */
#define DOUBT 1e-7

static const cpShape *place(ChipmunkShape *storage, const Shape *shape)
{
    cpShape *placed = chipmunk_shape_init(storage, NULL, shape);
    cpShapeUpdate(placed, cpTransformTranslate(to_chipmunk(shape->centre)));
    return placed;
}

Gap shape_gap(const Shape *shape, Vec2 point)
{
    ChipmunkShape storage;
    cpPointQueryInfo found;
    cpShapePointQuery(place(&storage, shape), to_chipmunk(point), &found);
    return (Gap){found.distance, from_chipmunk(found.gradient)};
}

/* As seen from the shape's centre, along its facing. */
static Vec2 to_local(const Shape *shape, Vec2 point)
{
    return vec2_rotate(vec2_sub(point, shape->centre), vec2(shape->facing.x, -shape->facing.y));
}

/* From a point in those terms to the surface; negative inside. */
static double local_distance(const Shape *shape, Vec2 point)
{
    const Vec2 beyond = vec2(fabs(point.x) - shape->half.x, fabs(point.y) - shape->half.y);
    const double outside = vec2_length(vec2(real_max(beyond.x, 0), real_max(beyond.y, 0)));
    return outside + real_min(real_max(beyond.x, beyond.y), 0) - shape->radius;
}

bool shape_is_nearer(const Shape *shape, Vec2 point, double range)
{
    const double distance = local_distance(shape, to_local(shape, point));
    return (fabs(distance - range) > DOUBT ? distance : shape_gap(shape, point).distance) < range;
}

/* Whether the ray passes the shape by, on one of the three axes that could part them. */
static bool plainly_misses(const Shape *shape, Vec2 start, Vec2 end)
{
    const Vec2 half = shape->half;
    const Vec2 ray = vec2_sub(end, start);
    const double margin = shape->radius + DOUBT;
    const double aside = fabs(vec2_cross(start, ray)) - half.x * fabs(ray.y) - half.y * fabs(ray.x);
    return (aside > DOUBT && aside * aside > margin * margin * vec2_dot(ray, ray)) ||
           fabs(start.x + end.x) - fabs(ray.x) > 2 * (half.x + margin) ||
           fabs(start.y + end.y) - fabs(ray.y) > 2 * (half.y + margin);
}

/* Chipmunk may let a ray through that enters a box just at a corner, or starts on the surface. */
static bool plainly_hits(const Shape *shape, Vec2 start, Vec2 end)
{
    const Vec2 ray = vec2_sub(end, start);
    const double aside = fabs(vec2_cross(start, ray));
    const Vec2 spread = vec2(shape->half.x * fabs(ray.y), shape->half.y * fabs(ray.x));
    if (fabs(aside - fabs(spread.x - spread.y)) < DOUBT ||
        fabs(local_distance(shape, start)) < DOUBT) {
        return false;
    }
    const double nearest = real_clamp(-vec2_dot(start, ray) / vec2_dot(ray, ray), 0, 1);
    return local_distance(shape, vec2_along(start, ray, nearest)) < -DOUBT;
}

/* This has the last word on a ray that only touches a circle. */
static bool ray_comes_near(const Shape *shape, Vec2 from, Vec2 to)
{
    const Vec2 ray = vec2_sub(to, from);
    const double length_squared = vec2_dot(ray, ray);
    const double along = vec2_dot(vec2_sub(shape->centre, from), ray);
    const double nearest = length_squared > 0 ? real_clamp(along / length_squared, 0, 1) : 0;
    return vec2_within(vec2_along(from, ray, nearest), shape->centre, shape_bound(shape));
}

static bool query_ray(const Shape *shape, Vec2 from, Vec2 to, double *fraction)
{
    ChipmunkShape storage;
    cpSegmentQueryInfo found;
    if (!ray_comes_near(shape, from, to) ||
        !cpShapeSegmentQuery(place(&storage, shape), to_chipmunk(from), to_chipmunk(to), 0,
                             &found) ||
        found.alpha >= *fraction) {
        return false;
    }
    *fraction = found.alpha;
    return true;
}

bool shape_stops_ray(const Shape *shape, Vec2 from, Vec2 to, double *fraction)
{
    return !plainly_misses(shape, to_local(shape, from), to_local(shape, to)) &&
           query_ray(shape, from, to, fraction);
}

bool shape_meets_ray(const Shape *shape, Vec2 from, Vec2 to)
{
    const Vec2 start = to_local(shape, from);
    const Vec2 end = to_local(shape, to);
    return !plainly_misses(shape, start, end) &&
           (plainly_hits(shape, start, end) || query_ray(shape, from, to, &(double){1}));
}
