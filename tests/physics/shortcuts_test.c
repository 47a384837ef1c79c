/* The quick answers about shapes and walls are the same as the slow ones. */
#include "support/check.h"

#include "base/random.h"
#include "physics/grid.h"
#include "physics/shape.h"

enum { QUESTIONS = 50000, SIDE = 8 };

/* Mostly on a lattice, so that rays graze edges and pass through corners. */
static Vec2 anywhere(Random *random)
{
    const double x = random_real(random, 0, SIDE);
    const Vec2 point = {x, random_real(random, 0, SIDE)};
    return random_chance(random, 0.2) ? point
                                      : vec2_scale(cell_centre(cell_at(vec2_scale(point, 2))), 0.5);
}

static Shape any_shape(Random *random)
{
    Shape shape = shape_circle(anywhere(random), 0.5);
    if (random_chance(random, 0.7)) {
        shape.half = vec2(0.5 * random_int(random, 1, 3), 0.5);
        shape.radius = 0.38 * random_int(random, 0, 1);
    }
    if (random_chance(random, 0.3)) {
        shape.facing = vec2_from_degrees(15 * random_int(random, 0, 23));
    }
    return shape;
}

static void a_ray_meets_a_shape_if_it_stops_somewhere(void **state)
{
    Random random = {1};
    for (int i = 0; i < QUESTIONS; i++) {
        const Shape shape = any_shape(&random);
        const Vec2 from = anywhere(&random);
        const Vec2 to = anywhere(&random);
        const bool meets = shape_meets_ray(&shape, from, to);
        assert_int_equal(meets, shape_stops_ray(&shape, from, to, &(double){1}));
    }
}

static void nearness_is_as_the_gap_says(void **state)
{
    Random random = {2};
    for (int i = 0; i < QUESTIONS; i++) {
        const Shape shape = any_shape(&random);
        const Vec2 point = anywhere(&random);
        const double range = 0.5 * random_int(&random, -1, 4);
        assert_int_equal(shape_is_nearer(&shape, point, range),
                         shape_gap(&shape, point).distance < range);
    }
}

static void no_ray_of_a_stopped_beam_gets_through(void **state)
{
    Random random = {3};
    uint8_t cells[SIDE * SIDE];
    for (int i = 0; i < COUNT_OF(cells); i++) {
        cells[i] = random_chance(&random, 0.3);
    }
    const Grid grid = {cells, SIDE, SIDE, .solid = 1U << 1};
    int stopped = 0;
    for (int i = 0; i < QUESTIONS; i++) {
        const Vec2 start = anywhere(&random);
        const Vec2 end = anywhere(&random);
        const Vec2 across = vec2_perpendicular(vec2_towards(start, end));
        const Beam beam = {{vec2_along(start, across, -0.5), vec2_along(start, across, 0.5)},
                           {vec2_along(end, across, -0.25), vec2_along(end, across, 0.25)}};
        if (grid_stops_beam(&grid, &beam, cell_at(anywhere(&random)))) {
            stopped++;
            for (int ray = 0; ray < 6; ray++) {
                const Vec2 to = vec2_lerp(beam.to[0], beam.to[1], ray % 3 / 2.0);
                assert_true(grid_stops_ray(&grid, beam.from[ray % 2], to, &(double){1}));
            }
        }
    }
    assert_true(stopped > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_meets_a_shape_if_it_stops_somewhere),
        cmocka_unit_test(nearness_is_as_the_gap_says),
        cmocka_unit_test(no_ray_of_a_stopped_beam_gets_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
