#include "support/scene.h"

static void a_swordsman_winds_up_for_32_ticks_before_it_strikes(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n"
                      "#H....S#\n"
                      "########\n");
    when_ticks_pass(scene, 120);
    assert_int_not_equal(tick_of(scene, EVENT_WOUND_UP, HUNTER), 0);
    assert_int_equal(tick_of(scene, EVENT_DIED, HUNTER),
                     tick_of(scene, EVENT_WOUND_UP, HUNTER) + 32);
}

static void stepping_away_during_the_wind_up_dodges_the_blow(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n"
                      "#....HS#\n"
                      "########\n");
    when_walking(scene, HERO_HUNTER, WEST, 37);
    assert_int_equal(times_seen(scene, EVENT_ATTACKED), 1);
    assert_true(is_alive(scene, HUNTER));
}

static void a_swordsman_finds_its_way_round_a_moat_and_tables_and_through_a_door(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#########\n"
                      "#H..~..S#\n"
                      "#.tt#.tt#\n"
                      "#...D...#\n"
                      "#########\n");
    when_ticks_pass(scene, 240);
    assert_int_equal(times_seen(scene, EVENT_DOOR_OPENED), 1);
    assert_false(is_alive(scene, HUNTER));
}

static void a_crowd_of_swordsmen_does_not_merge_into_one(void **state)
{
    Scene *scene = *state;
    given_room(scene, "############\n"
                      "#.~.....SSS#\n"
                      "#H~.....SSS#\n"
                      "#.~.....SSS#\n"
                      "############\n");
    when_ticks_pass(scene, 240);
    for (int i = 0; i < 9; i++) {
        for (int other = 0; other < i; other++) {
            assert_true(vec2_distance(the_enemy(scene, i)->at, the_enemy(scene, other)->at) > 0.5);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_swordsman_winds_up_for_32_ticks_before_it_strikes),
        SCENARIO(stepping_away_during_the_wind_up_dodges_the_blow),
        SCENARIO(a_swordsman_finds_its_way_round_a_moat_and_tables_and_through_a_door),
        SCENARIO(a_crowd_of_swordsmen_does_not_merge_into_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
