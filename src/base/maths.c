#include "base/maths.h"

Vec2 vec2_from_radians(double radians)
{
    const int quarters = real_round(radians / (PI / 2));
    const double rest = radians - quarters * (PI / 2);

    /* Taylor series in Horner's form: within an eighth of a turn, eight terms fill a double. */
    double sine = 1;
    double cosine = 1;
    for (int n = 16; n > 0; n -= 2) {
        sine = 1 - sine * rest * rest / (n * (n + 1));
        cosine = 1 - cosine * rest * rest / (n * (n - 1));
    }

    static const Vec2 QUARTER_TURNS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return vec2_rotate(vec2(cosine, sine * rest), QUARTER_TURNS[(unsigned)quarters % 4]);
}

Vec2 vec2_from_degrees(double degrees)
{
    return vec2_from_radians(degrees * (PI / 180));
}

Vec2 vec2_turn_towards(Vec2 from, Vec2 to, double degrees)
{
    const Vec2 turn = vec2_from_degrees(real_min(degrees, 180));
    if (vec2_dot(from, to) >= turn.x) {
        return to;
    }
    return vec2_unit(vec2_rotate(from, vec2(turn.x, vec2_cross(from, to) < 0 ? -turn.y : turn.y)));
}
