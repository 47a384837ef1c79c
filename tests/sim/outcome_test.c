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
    /* The arrow lands on tick 64, just after the archer's. It takes an arrow that outlives its
     * owner to stage this with no kegs. */
    scene->rules->shots_vanish = false;
    when_ticks_pass(scene, 61);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 10);
    assert_int_equal(tick_of(scene, EVENT_DIED, actor_enemy(0)), 64);
    assert_int_equal(tick_of(scene, EVENT_DIED, HUNTER), 64);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_WIPED);
}

static void with_permadeath_and_nobody_left_to_shoot_those_on_perches_slip_away(void **state)
{
    Scene *scene = *state;
    for (int permadeath = 0; permadeath < 2; permadeath++) {
        for (HeroSet fallen = 0; fallen < hero_bit(HERO_ROGUE); fallen++) {
            given_room(scene, "##############\n"
                              "#MHWRx~x.*.x.#\n"
                              "##############\n");
            scene->room->permadeath = permadeath;
            scene->fallen = fallen;
            when_ticks_pass(scene, TICKS_PER_SECOND);
            const bool go =
                permadeath && hero_in(fallen, HERO_MAGE) && hero_in(fallen, HERO_HUNTER);
            assert_int_equal(times_seen(scene, EVENT_ESCAPED), go ? 2 : 0);
            assert_int_equal(enemy_has_escaped(the_world(scene), the_enemy(scene, 1)), go);
            assert_true(is_alive(scene, actor_enemy(0)));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_exit_is_solid_until_the_room_is_cleared),
        SCENARIO(breach_time_runs_from_the_opened_door_to_the_last_kill),
        SCENARIO(the_last_hero_and_the_last_enemy_dying_on_one_tick_is_a_wipe),
        SCENARIO(with_permadeath_and_nobody_left_to_shoot_those_on_perches_slip_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
