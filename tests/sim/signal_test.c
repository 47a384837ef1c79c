#include "sim/signals.h"
#include "support/scene.h"

static const char HALL[] = "#########\n"
                           "#MHWR#.a#\n"
                           "#########\n";

static void when_pinging(Scene *scene, HeroClass hero, Vec2 point)
{
    when_aiming(scene, hero, point);
    when_pressing(scene, hero, BUTTON_PING);
    when_ticks_pass(scene, 1);
}

static void pinging_an_enemy_marks_it_until_it_is_pinged_again(void **state)
{
    Scene *scene = *state;
    given_room(scene, HALL);
    when_pinging(scene, HERO_MAGE, vec2(7.2, 1.2));
    when_pinging(scene, HERO_ROGUE, vec2(7.5, 1.5));
    assert_int_equal(the_world(scene)->pings.enemies[0],
                     hero_bit(HERO_MAGE) | hero_bit(HERO_ROGUE));
    when_pinging(scene, HERO_MAGE, vec2(7.5, 1.5));
    assert_int_equal(the_world(scene)->pings.enemies[0], hero_bit(HERO_ROGUE));
    assert_int_equal(the_world(scene)->breach_tick, 0);
}

static void pinging_the_floor_marks_a_spot_even_for_a_ghost(void **state)
{
    Scene *scene = *state;
    given_room(scene, HALL);
    scene->fallen = hero_bit(HERO_HUNTER);
    when_pinging(scene, HERO_HUNTER, vec2(3.25, 1.5));
    assert_int_equal(the_world(scene)->pings.spotted, hero_bit(HERO_HUNTER));
    assert_near(the_world(scene)->pings.spots[HERO_HUNTER].x, 3.25, 0);
    when_pinging(scene, HERO_HUNTER, vec2(3.25, 1.5));
    assert_int_equal(the_world(scene)->pings.spotted, 0);
}

static void the_countdown_counts_three_beats_and_is_not_restarted_midway(void **state)
{
    Scene *scene = *state;
    given_room(scene, HALL);
    when_pressing(scene, HERO_MAGE, BUTTON_COUNTDOWN);
    assert_int_equal(signal_count(the_world(scene)), 3);
    when_ticks_pass(scene, 50);
    when_pressing(scene, HERO_HUNTER, BUTTON_COUNTDOWN);
    assert_int_equal(signal_count(the_world(scene)), 2);
    when_ticks_pass(scene, 300);
    assert_int_equal(times_seen(scene, EVENT_COUNTED), 3);
    assert_int_equal(times_seen(scene, EVENT_GO), 1);
    assert_int_equal(tick_of(scene, EVENT_GO, ANYBODY), 1 + 3 * scene->rules->count_beat_ticks);
}

static void a_reset_passes_with_70_percent_of_the_humans(void **state)
{
    static const int NEEDED[] = {0, 1, 2, 3, 3};
    Scene *scene = *state;
    for (int humans = 1; humans <= HERO_COUNT; humans++) {
        given_room(scene, HALL);
        scene->humans = (1U << humans) - 1;
        for (int voters = 1; voters <= humans; voters++) {
            when_pressing(scene, (HeroClass)(voters - 1), BUTTON_RESET);
            assert_int_equal(the_world(scene)->departure == DEPARTURE_RESET,
                             voters >= NEEDED[humans]);
        }
    }
}

static void a_vote_can_be_withdrawn_and_a_bot_has_none(void **state)
{
    Scene *scene = *state;
    given_room(scene, HALL);
    scene->humans = hero_bit(HERO_MAGE) | hero_bit(HERO_HUNTER);
    when_pressing(scene, HERO_MAGE, BUTTON_RESET);
    when_pressing(scene, HERO_ROGUE, BUTTON_RESET);
    when_pressing(scene, HERO_MAGE, BUTTON_RESET);
    when_pressing(scene, HERO_HUNTER, BUTTON_RESET);
    assert_int_equal(the_world(scene)->departure, DEPARTURE_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(pinging_an_enemy_marks_it_until_it_is_pinged_again),
        SCENARIO(pinging_the_floor_marks_a_spot_even_for_a_ghost),
        SCENARIO(the_countdown_counts_three_beats_and_is_not_restarted_midway),
        SCENARIO(a_reset_passes_with_70_percent_of_the_humans),
        SCENARIO(a_vote_can_be_withdrawn_and_a_bot_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
