/* Arithmetic that gives the same bits on every CPU. Rules call nothing from the C library's
 * maths but sqrt and fabs, which IEEE 754 defines exactly. */
#ifndef BASE_MATHS_H
#define BASE_MATHS_H

#include "base/vec2.h"

#define PI 3.14159265358979323846
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_min(int_max(value, low), high);
}

static inline double real_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double real_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double real_clamp(double value, double low, double high)
{
    return real_min(real_max(value, low), high);
}

/* `value` must fit an int. */
static inline int real_floor(double value)
{
    const int whole = (int)value;
    return whole - (value < whole);
}

/* Halves go away from zero, so that mirrored values round alike. `value` must fit an int. */
static inline int real_round(double value)
{
    return (int)(value < 0 ? value - 0.5 : value + 0.5);
}

/* (cos, sin) of an angle, good to 1e-12 within a thousand turns. */
Vec2 vec2_from_radians(double radians);
Vec2 vec2_from_degrees(double degrees);

/* Turns the unit vector `from` towards the unit vector `to`, by no more than `degrees`. */
Vec2 vec2_turn_towards(Vec2 from, Vec2 to, double degrees);

#endif
