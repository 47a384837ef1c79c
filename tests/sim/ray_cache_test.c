/* The cache makes rays quicker, and changes no answer. */
#include "support/scene.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {SCENARIO(answers_follow_doors_and_props_as_they_change)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
