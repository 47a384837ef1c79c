/* The cache makes rays quicker, and changes no answer. */
#include "support/scene.h"

#include "base/random.h"
#include "sim/level/ray_cache.h"

static void then_cached_rays_are_true(const World *world, int peer)
{
    const Shape eye = shape_circle(vec2(7.5, 1.5), 0.4);
    for (int i = 0; i < world->room->width * world->room->height; i++) {
        const Shape hero = shape_circle(cell_centre(room_cell(world->room, i)), 0.4);
        const bool is_seen = vision_sees(world, &eye, &hero);
        const Obstacle obstacle = vision_obstacle(world, eye.centre, hero.centre);
        ray_cache_open(world);
        assert_int_equal(vision_sees(world, &eye, &hero), is_seen);
        const Obstacle cached = vision_obstacle(world, eye.centre, hero.centre);
        assert_true(cached.fraction == obstacle.fraction && actor_same(cached.prop, obstacle.prop));
        ray_cache_close(world);
    }
}

static void answers_follow_doors_and_props_as_they_change(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#########\n"
                      "#WD.c...#\n"
                      "###..p.x#\n"
                      "###..M..#\n"
                      "#########\n");
    scene->stepped = then_cached_rays_are_true;
    when_walking(scene, HERO_WARRIOR, EAST, 40);
    assert_int_equal(times_seen(scene, EVENT_DOOR_OPENED), 1);
    assert_true(the_prop(scene, 0)->moved);
    when_attacking(scene, HERO_WARRIOR, the_prop(scene, 0)->at);
    assert_int_equal(times_seen(scene, EVENT_PROP_BROKE), 1);
    when_attacking(scene, HERO_MAGE, the_prop(scene, 1)->at);
    when_waiting_for(scene, EVENT_LANDED);
}

static Vec2 any_point(const Room *room, Random *random)
{
    const double x = random_real(random, 1, room->width - 1);
    return vec2(x, random_real(random, 1, room->height - 1));
}

static void then_screens_hide_only_the_unseen(const World *world)
{
    Random random = {1};
    int screened = 0;
    for (int i = 0; i < 5000; i++) {
        const Shape eye = shape_circle(any_point(world->room, &random), 0.48);
        const Shape hero = shape_circle(any_point(world->room, &random), 0.43);
        const bool is_seen = vision_sees(world, &eye, &hero);
        ray_cache_open(world);
        screened += ray_cache_is_screened(world, eye.centre, hero.centre, eye.radius);
        assert_int_equal(vision_sees(world, &eye, &hero), is_seen);
        ray_cache_close(world);
    }
    assert_true(screened > 100);
}

static void a_door_is_a_screen_only_while_it_is_shut(void **state)
{
    Scene *scene = *state;
    given_room(scene, "###########\n"
                      "#...#.....#\n"
                      "#.W.D..#..#\n"
                      "#...#..#.x#\n"
                      "#...#.....#\n"
                      "#...#.....#\n"
                      "#...#.....#\n"
                      "#.###.....#\n"
                      "#.........#\n"
                      "###########\n");
    then_screens_hide_only_the_unseen(the_world(scene));
    when_walking(scene, HERO_WARRIOR, EAST, 40);
    assert_int_equal(times_seen(scene, EVENT_DOOR_OPENED), 1);
    then_screens_hide_only_the_unseen(the_world(scene));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(answers_follow_doors_and_props_as_they_change),
        SCENARIO(a_door_is_a_screen_only_while_it_is_shut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
