#include "physics/shape.h"

#include "base/maths.h"
#include "physics/chipmunk.h"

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

/* Most rays pass far from most shapes, and this is much cheaper than asking Chipmunk. */
static bool ray_comes_near(const Shape *shape, Vec2 from, Vec2 to)
{
    const Vec2 ray = vec2_sub(to, from);
    const double length_squared = vec2_dot(ray, ray);
    const double along = vec2_dot(vec2_sub(shape->centre, from), ray);
    const double nearest = length_squared > 0 ? real_clamp(along / length_squared, 0, 1) : 0;
    return vec2_within(vec2_along(from, ray, nearest), shape->centre, shape_bound(shape));
}

bool shape_stops_ray(const Shape *shape, Vec2 from, Vec2 to, double *fraction)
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
