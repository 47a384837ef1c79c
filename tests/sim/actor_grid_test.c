/* The grid makes questions about a crowded room quicker, and changes no answer. */
#include "support/scene.h"

#include <string.h>

#include "base/random.h"
#include "sim/level/actor_grid.h"
#include "sim/level/vision.h"

enum { SIDE = 40, QUESTIONS = 3000 };

/* Every other point is the middle of a tile, so that lines meet two props at once. */
static Vec2 anywhere(Random *random)
{
    const double x = random_real(random, 1, SIDE - 1);
    const Vec2 point = {x, random_real(random, 1, SIDE - 1)};
    return random_int(random, 0, 1) == 0 ? point : cell_centre(cell_at(point));
}

static const World *given_a_crowd(Scene *scene, Random *random)
{
    static const char THINGS[] = "tcbikpSS........................................";
    char drawing[SIDE * (SIDE + 1) + 1] = "";
    for (int row = 0; row < SIDE; row++) {
        char *letters = &drawing[(ptrdiff_t)row * (SIDE + 1)];
        memset(letters, '#', SIDE);
        letters[SIDE] = '\n';
        for (int column = 1; column < SIDE - 1 && row % (SIDE - 1) != 0; column++) {
            letters[column] = THINGS[random_int(random, 0, COUNT_OF(THINGS) - 2)];
        }
    }
    drawing[SIDE + 2] = 'W';
    given_room(scene, drawing);
    return the_world(scene);
}

static void lines_meet_the_same_props(void **state)
{
    Random random = {1};
    const World *world = given_a_crowd(*state, &random);
    for (int i = 0; i < QUESTIONS; i++) {
        const Shape walker = shape_circle(anywhere(&random), 0.4);
        const Vec2 to = anywhere(&random);
        actor_grid_clear(world);
        const Obstacle obstacle = vision_obstacle(world, walker.centre, to);
        const bool is_clear = vision_is_clear(world, walker.centre, to);
        const bool is_walkable = vision_is_walkable(world, &walker, to, 0);
        actor_grid_fill(world);
        const Obstacle by_grid = vision_obstacle(world, walker.centre, to);
        assert_true(actor_same(by_grid.prop, obstacle.prop));
        assert_true(by_grid.fraction == obstacle.fraction);
        assert_int_equal(vision_is_clear(world, walker.centre, to), is_clear);
        assert_int_equal(vision_is_walkable(world, &walker, to, 0), is_walkable);
    }
}

static void every_enemy_in_range_is_found_in_order_and_few_others(void **state)
{
    Random random = {2};
    const World *world = given_a_crowd(*state, &random);
    actor_grid_fill(world);
    for (int i = 0; i < QUESTIONS; i++) {
        const Vec2 at = anywhere(&random);
        const double range = random_real(&random, 0, 5);
        Nearby near;
        enemies_near(&near, world, at, range);
        int next = 0;
        for (int enemy = 0; enemy < world->enemy_count; enemy++) {
            const Shape body = world_shape_of(world, actor_enemy(enemy));
            const bool is_found = next < near.count && near.indexes[next] == enemy;
            assert_true(is_found || !vec2_within(at, body.centre, range + body.radius));
            next += is_found;
        }
        assert_int_equal(next, near.count);
        assert_true(near.count < world->enemy_count / 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(lines_meet_the_same_props),
        SCENARIO(every_enemy_in_range_is_found_in_order_and_few_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
