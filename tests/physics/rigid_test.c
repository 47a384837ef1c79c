#include "base/random.h"
#include "physics/physics.h"
#include "support/check.h"

enum { WIDTH = 12, HEIGHT = 8, BODIES = 4 };

/* Walls one tile thick, a lone block, a junction and a diagonal joint: all that is `o` is outside.
 */
static const char ROOM[] = "############"
                           "#.......#oo#"
                           "#..#...#ooo#"
                           "#......#ooo#"
                           "#......#####"
                           "#......#ooo#"
                           "########ooo#"
                           "############";

static Grid walls_of(uint8_t cells[WIDTH * HEIGHT])
{
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        cells[i] = ROOM[i] == '#';
    }
    return (Grid){cells, WIDTH, HEIGHT, .solid = 1 << 1};
}

static Body box_at(Vec2 centre, Vec2 size, Vec2 velocity)
{
    return (Body){{centre, vec2_scale(size, 0.5), .facing = {1, 0}}, velocity, .mass = 1};
}

static double distance_to_floor(Vec2 point)
{
    double distance = INFINITY;
    const Cell home = cell_at(point);
    for (int i = 0; i < 9; i++) {
        const Cell cell = {int_clamp(home.column + i % 3 - 1, 0, WIDTH - 1),
                           int_clamp(home.row + i / 3 - 1, 0, HEIGHT - 1)};
        if (ROOM[cell.row * WIDTH + cell.column] == '.') {
            distance = real_min(distance, vec2_distance(point, cell_nearest(cell, point)));
        }
    }
    return distance;
}

static double depth_in_walls(const Shape *box)
{
    double depth = 0;
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 offset =
            vec2(corner & 1 ? box->half.x : -box->half.x, corner & 2 ? box->half.y : -box->half.y);
        const Vec2 point = vec2_add(box->centre, vec2_rotate(offset, box->facing));
        depth = real_max(depth, distance_to_floor(point));
    }
    return depth;
}

static void hurl(Body bodies[BODIES], Random *random, double speed)
{
    for (int i = 0; i < BODIES; i++) {
        const Vec2 size = i % 2 == 0 ? vec2(1, 1) : vec2(0.6, 0.2);
        const Vec2 dir = vec2_from_degrees(random_real(random, 0, 360));
        bodies[i] = box_at(vec2(1.8 + 1.45 * i, 4.2), size, vec2_scale(dir, speed));
        bodies[i].shape.facing = vec2_from_degrees(random_real(random, 0, 360));
        bodies[i].spin = random_real(random, -speed, speed);
    }
}

typedef struct {
    double in_flight, at_rest;
} Depths;

/* Hurls boxes and planks about at full speed for a second, and lets them settle. */
static Depths deepest_after_throws(int throws, int steps_a_tick)
{
    uint8_t cells[WIDTH * HEIGHT];
    const Grid walls = walls_of(cells);
    Physics *physics = physics_create(WIDTH, HEIGHT, BODIES);
    Depths deepest = {0};
    for (Random random = {5}; throws-- > 0;) {
        Body bodies[BODIES];
        hurl(bodies, &random, RIGID_SPEED_LIMIT / steps_a_tick);
        for (int step = 0; step < 75 * steps_a_tick; step++) {
            physics_step_rigid(physics, &walls, bodies, BODIES);
            for (int i = 0; i < BODIES; i++) {
                const Cell cell = cell_at(bodies[i].shape.centre);
                assert_int_equal(ROOM[cell.row * WIDTH + cell.column], '.');
                deepest.in_flight = real_max(deepest.in_flight, depth_in_walls(&bodies[i].shape));
                const double kept = step < 60 * steps_a_tick;
                bodies[i].velocity = vec2_clamp(bodies[i].velocity, kept * RIGID_SPEED_LIMIT);
                bodies[i].spin *= kept;
            }
        }
        for (int i = 0; i < BODIES; i++) {
            deepest.at_rest = real_max(deepest.at_rest, depth_in_walls(&bodies[i].shape));
        }
    }
    physics_destroy(physics);
    return deepest;
}

static void one_step_a_tick_lets_nothing_through_a_wall_nor_leaves_it_sunk_in(void **state)
{
    const Depths one = deepest_after_throws(200, 1);
    const Depths four = deepest_after_throws(200, 4);
    print_message("deepest in flight, and at rest: one step %.3f %.3f, four steps %.3f %.3f\n",
                  one.in_flight, one.at_rest, four.in_flight, four.at_rest);
    assert_true(one.in_flight < 0.5);
    assert_true(one.at_rest < 0.1);
}

static void a_box_pressed_to_a_wall_slides_along_it_without_catching(void **state)
{
    uint8_t cells[WIDTH * HEIGHT];
    const Grid walls = walls_of(cells);
    Physics *physics = physics_create(WIDTH, HEIGHT, 1);
    /* Down the wall that another joins from behind. */
    Body box = box_at(vec2(6.51, 2.6), vec2(1, 1), vec2(0, 0));
    for (int tick = 0; tick < 55; tick++) {
        box.velocity = vec2(0.01, 0.05);
        physics_step_rigid(physics, &walls, &box, 1);
        assert_true(box.velocity.y > 0.045);
    }
    assert_near(box.shape.facing.y, 0, 0.01);
    physics_destroy(physics);
}

static void a_box_knocks_another_on_and_a_glancing_blow_spins_it(void **state)
{
    uint8_t cells[WIDTH * HEIGHT];
    const Grid walls = walls_of(cells);
    Physics *physics = physics_create(WIDTH, HEIGHT, 2);
    for (int glancing = 0; glancing < 2; glancing++) {
        Body boxes[] = {box_at(vec2(2, 4), vec2(1, 1), vec2(0.15, 0)),
                        box_at(vec2(3.5, 4 + 0.8 * glancing), vec2(1, 1), vec2(0, 0))};
        for (int tick = 0; tick < 6; tick++) {
            physics_step_rigid(physics, &walls, boxes, 2);
        }
        assert_true(boxes[1].velocity.x > 0.03);
        assert_near(boxes[0].velocity.x + boxes[1].velocity.x, 0.15, 1e-9);
        assert_int_equal(fabs(boxes[1].spin) > 0.01, glancing);
    }
    physics_destroy(physics);
}

static void too_great_a_heap_on_one_spot_does_not_give_way(void **state)
{
    uint8_t cells[WIDTH * HEIGHT];
    const Grid walls = walls_of(cells);
    Body boxes[HEAP_LIMIT + 1];
    Physics *physics = physics_create(WIDTH, HEIGHT, COUNT_OF(boxes));
    for (int count = HEAP_LIMIT; count <= HEAP_LIMIT + 1; count++) {
        for (int i = 0; i < count; i++) {
            boxes[i] = box_at(vec2(4, 4), vec2(1, 1), vec2(0.1, 0));
        }
        physics_step_rigid(physics, &walls, boxes, count);
        assert_int_equal(boxes[0].restless, count == HEAP_LIMIT);
    }
    physics_destroy(physics);
}

static void rays_and_gaps_follow_a_box_as_it_turns(void **state)
{
    const Shape plank = {vec2(5, 5), vec2(2, 0.25), .facing = vec2_from_degrees(45)};
    double fraction = 1;
    assert_false(shape_stops_ray(&plank, vec2(6.5, 4), vec2(6.5, 5.5), &fraction));
    assert_true(shape_stops_ray(&plank, vec2(7, 5), vec2(5, 7), &fraction));
    assert_near(fraction, 0.5 - 0.25 / sqrt(8), 1e-9);
    assert_near(shape_gap(&plank, vec2(6, 4)).distance, sqrt(2) - 0.25, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_step_a_tick_lets_nothing_through_a_wall_nor_leaves_it_sunk_in),
        cmocka_unit_test(a_box_pressed_to_a_wall_slides_along_it_without_catching),
        cmocka_unit_test(a_box_knocks_another_on_and_a_glancing_blow_spins_it),
        cmocka_unit_test(too_great_a_heap_on_one_spot_does_not_give_way),
        cmocka_unit_test(rays_and_gaps_follow_a_box_as_it_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
