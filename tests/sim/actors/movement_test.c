#include "base/random.h"
#include "support/scene.h"

static void nothing_passes_through_the_thinnest_wall_or_a_diagonal_joint(void **state)
{
    Scene *scene = *state;
    Random random = {3};
    the_weapon(scene, "bow")->speed = 5000;
    the_weapon(scene, "bow")->cooldown_ticks = 1;
    scene->rules->heroes[HERO_HUNTER].speed = 20;
    given_room(scene, "#########\n"
                      "#....#xx#\n"
                      "#.t.#xxx#\n"
                      "#H.#xxxx#\n"
                      "#.#xxxxx#\n"
                      "#########\n");
    const Grid walls = world_grid(the_world(scene), TILES_UNWALKABLE);
    const Hero *hunter = the_hero(scene, HERO_HUNTER);
    scene->commands[HERO_HUNTER].buttons = button_bit(BUTTON_ATTACK);
    for (int tick = 0; tick < 20000; tick++) {
        if (tick % 7 == 0) {
            when_moving(scene, HERO_HUNTER, vec2_from_degrees(15 * random_int(&random, 0, 23)));
        }
        const int joint = random_int(&random, 2, 5);
        when_aiming(scene, HERO_HUNTER, vec2(joint, 7 - joint));
        when_ticks_pass(scene, 1);
        assert_true(grid_gap(&walls, hunter->at, 1).distance > 0.4 - 1e-3);
        assert_true(hunter->at.x + hunter->at.y < 7);
    }
    assert_int_equal(times_seen(scene, EVENT_HIT), 0);
}

static void sliding_along_a_wall_loses_no_speed_at_any_seam(void **state)
{
    Scene *scene = *state;
    given_room(scene, "##############\n"
                      "#H...........#\n"
                      "###~~#E#ttt###\n"
                      "##############\n");
    given_enemy(scene, "dummy", vec2(0.5, 3.5), ALERT_NEVER);
    when_moving(scene, HERO_HUNTER, vec2(0.6, 0.8));
    for (int tick = 0; tick < 180; tick++) {
        when_ticks_pass(scene, 1);
        assert_near(the_hero(scene, HERO_HUNTER)->velocity.x, 0.06, 1e-9);
    }
}

static void a_hero_gets_through_a_doorway_from_anywhere_in_front_of_it(void **state)
{
    Scene *scene = *state;
    for (int offset = -45; offset <= 45; offset += 5) {
        given_room(scene, "#######\n"
                          "#..#..#\n"
                          "#H.D..#\n"
                          "#..#..#\n"
                          "#######\n");
        scene->room->starts[HERO_HUNTER].y += offset / 100.0;
        when_walking(scene, HERO_HUNTER, EAST, 45);
        assert_true(the_hero(scene, HERO_HUNTER)->at.x > 4.4);
    }
}

static void brushing_past_a_door_leaves_it_shut(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#####\n"
                      "#H#.#\n"
                      "#.D.#\n"
                      "#.#.#\n"
                      "#####\n");
    when_walking(scene, HERO_HUNTER, EAST, 10);
    when_walking(scene, HERO_HUNTER, SOUTH, 30);
    assert_int_equal(times_seen(scene, EVENT_DOOR_OPENED), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(nothing_passes_through_the_thinnest_wall_or_a_diagonal_joint),
        SCENARIO(sliding_along_a_wall_loses_no_speed_at_any_seam),
        SCENARIO(a_hero_gets_through_a_doorway_from_anywhere_in_front_of_it),
        SCENARIO(brushing_past_a_door_leaves_it_shut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
