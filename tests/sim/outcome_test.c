#include "support/scene.h"

static void the_exit_is_solid_until_the_room_is_cleared(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#####\n"
                      "#x.HE\n"
                      "#####\n");
    when_walking(scene, HERO_HUNTER, EAST, 30);
    assert_int_equal(the_world(scene)->departure, DEPARTURE_NONE);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_walking(scene, HERO_HUNTER, EAST, 30);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_CLEARED);
    assert_int_equal(the_world(scene)->departure, DEPARTURE_EXIT);
}

static void breach_time_runs_from_the_opened_door_to_the_last_kill(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n"
                      "#H.D..x#\n"
                      "########\n");
    when_ticks_pass(scene, 100);
    when_walking(scene, HERO_HUNTER, EAST, 20);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 100);
    const int last_kill = tick_of(scene, EVENT_DIED, actor_enemy(0));
    assert_int_equal(world_end_tick(the_world(scene)), last_kill);
    assert_int_equal(world_breach_ticks(the_world(scene)),
                     last_kill - tick_of(scene, EVENT_DOOR_OPENED, ANYBODY));
}

static void the_last_hero_and_the_last_enemy_dying_on_one_tick_is_a_wipe(void **state)
{
    Scene *scene = *state;
    given_room(scene, "######\n"
                      "#H.a.#\n"
                      "######\n");
    /* The arrow lands on tick 46, just after the archer's. It takes an arrow that outlives its
     * owner to stage this with no kegs. */
    scene->rules->shots_vanish = false;
    when_ticks_pass(scene, 42);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 10);
    assert_int_equal(tick_of(scene, EVENT_DIED, actor_enemy(0)), 46);
    assert_int_equal(tick_of(scene, EVENT_DIED, HUNTER), 46);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_WIPED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_exit_is_solid_until_the_room_is_cleared),
        SCENARIO(breach_time_runs_from_the_opened_door_to_the_last_kill),
        SCENARIO(the_last_hero_and_the_last_enemy_dying_on_one_tick_is_a_wipe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
