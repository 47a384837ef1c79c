#include "support/scene.h"
#include "ui/plan_words.h"

static void spans_of_time_are_told_in_seconds(void **state)
{
    assert_string_equal(phrase_of_seconds(1).text, "0.02 s");
    assert_string_equal(phrase_of_seconds(12).text, "0.2 s");
    assert_string_equal(phrase_of_seconds(40).text, "0.7 s");
    assert_string_equal(phrase_of_seconds(45).text, "0.75 s");
    assert_string_equal(phrase_of_seconds(119).text, "2 s");
    assert_string_equal(phrase_of_seconds(649).text, "10.8 s");
}

static void enemies_are_named_in_plain_words(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n"
                      "#H#a..#\n"
                      "#######\n");
    given_enemy(scene, "gilded_kamikaze", vec2(4.5, 1.5), ALERT_ASLEEP);
    given_enemy(scene, "mimic", vec2(5.5, 1.5), ALERT_ASLEEP);
    const World *world = the_world(scene);
    assert_string_equal(phrase_of_actor(world, actor_enemy(0)).text, "an archer");
    assert_string_equal(phrase_of_actor(world, actor_enemy(1)).text, "a gilded kamikaze");
    assert_string_equal(phrase_of_actor(world, actor_enemy(2)).text, "the Mimic");
}

static void orders_read_as_a_sentence(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n"
                      "#H#aa.#\n"
                      "#######\n");
    const World *world = the_world(scene);
    Orders orders = {0};
    assert_string_equal(orders_in_words(world, &orders).text, "goes on GO");
    orders = (Orders){.cue = {CUE_ENEMY_SHOOTS, actor_enemy(1)},
                      .delay_ticks = 8,
                      .step_count = 4,
                      .steps = {{PLAN_WAIT, .ticks = 30},
                                {PLAN_TARGET, .target = actor_enemy(1)},
                                {PLAN_TARGET, .target = actor_enemy(0)},
                                {PLAN_CUE, .cue = {CUE_HERO_GOES, actor_hero(HERO_MAGE)}}}};
    assert_string_equal(orders_in_words(world, &orders).text,
                        "goes 0.13 s after archer 2 has shot, waits 0.5 s, then takes archer 2, "
                        "then archer 1, then waits until the Mage goes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spans_of_time_are_told_in_seconds),
        SCENARIO(enemies_are_named_in_plain_words),
        SCENARIO(orders_read_as_a_sentence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
