/* Points and directions in the plane. In a room the unit is one tile; x grows right, y down. */
#ifndef BASE_VEC2_H
#define BASE_VEC2_H

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Vec2;

static inline Vec2 vec2(double x, double y)
{
    return (Vec2){x, y};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 v, double factor)
{
    return vec2(v.x * factor, v.y * factor);
}

/* `from + direction * distance` */
static inline Vec2 vec2_along(Vec2 from, Vec2 direction, double distance)
{
    return vec2_add(from, vec2_scale(direction, distance));
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, double fraction)
{
    return vec2_along(from, vec2_sub(to, from), fraction);
}

static inline double vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec2_cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline Vec2 vec2_perpendicular(Vec2 v)
{
    return vec2(-v.y, v.x);
}

/* Turns `v` by the angle of the unit vector `turn`. */
static inline Vec2 vec2_rotate(Vec2 v, Vec2 turn)
{
    return vec2(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

static inline bool vec2_is_zero(Vec2 v)
{
    return v.x == 0 && v.y == 0;
}

static inline double vec2_length(Vec2 v)
{
    return sqrt(vec2_dot(v, v));
}

static inline double vec2_distance(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}

/* Whether the points are at most `distance` apart. */
static inline bool vec2_within(Vec2 a, Vec2 b, double distance)
{
    const Vec2 gap = vec2_sub(a, b);
    return vec2_dot(gap, gap) <= distance * distance;
}

/* The zero vector has no direction, and gives east. */
static inline Vec2 vec2_unit(Vec2 v)
{
    const double length = vec2_length(v);
    return length > 0 ? vec2(v.x / length, v.y / length) : vec2(1, 0);
}

static inline Vec2 vec2_towards(Vec2 from, Vec2 to)
{
    return vec2_unit(vec2_sub(to, from));
}

/* Shortens `v` to `limit` if it is longer. */
static inline Vec2 vec2_clamp(Vec2 v, double limit)
{
    const double length = vec2_length(v);
    return length > limit ? vec2_scale(v, limit / length) : v;
}

#endif
