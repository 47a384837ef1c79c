/* Circles and boxes, and what points and rays make of them. Lengths are in tiles. */
#ifndef PHYSICS_SHAPE_H
#define PHYSICS_SHAPE_H

#include "base/vec2.h"

/* A box grown by a radius. A circle is one whose box has no size. */
typedef struct {
    Vec2 centre;
    Vec2 half;   /* half the box's width and height */
    Vec2 facing; /* unit vector along its width */
    double radius;
} Shape;

/* How a point stands to something solid. */
typedef struct {
    double distance; /* to the surface; negative inside */
    Vec2 away;       /* unit vector along which the distance grows */
} Gap;

static inline Shape shape_circle(Vec2 centre, double radius)
{
    return (Shape){.centre = centre, .facing = {1, 0}, .radius = radius};
}

/* The radius of a circle about its centre that holds all of it. */
static inline double shape_bound(const Shape *shape)
{
    return shape->radius + (vec2_is_zero(shape->half) ? 0 : vec2_length(shape->half));
}

Gap shape_gap(const Shape *shape, Vec2 point);

/* Whether that gap is less than `range`, which is much quicker to tell. */
bool shape_is_nearer(const Shape *shape, Vec2 point, double range);

/* Whether the segment meets the shape before `*fraction` of its length. If so, lowers
 * `*fraction` to where it does, which is 0 from inside. */
bool shape_stops_ray(const Shape *shape, Vec2 from, Vec2 to, double *fraction);

/* Likewise for the whole segment, and quicker for not saying where. */
bool shape_meets_ray(const Shape *shape, Vec2 from, Vec2 to);

#endif
