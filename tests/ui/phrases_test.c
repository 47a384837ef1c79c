#include "support/scene.h"
#include "ui/plan_words.h"

static void a_death_on_a_hazard_names_the_hazard(void **state)
{
    Scene *scene = *state;
    given_room(scene, "####\n"
                      "#H*#\n"
                      "#x##\n"
                      "####\n");
    when_moving(scene, HERO_HUNTER, EAST);
    when_waiting_for(scene, EVENT_DIED);
    const Event *death = peer_event(&scene->peers[0], EVENT_DIED, HUNTER);
    assert_string_equal(phrase_of_event(the_world(scene), death).text,
                        "The Hunter was killed by fire");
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
        SCENARIO(a_death_on_a_hazard_names_the_hazard),
        SCENARIO(enemies_are_named_in_plain_words),
        SCENARIO(orders_read_as_a_sentence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
