#include "sim/actors/retinue.h"

#include "sim/actors/boss.h"
#include "sim/signals.h"
#include "support/scene.h"

enum { STATUE, KING, GUARD };

/* The party stands ready to strike the King. One swordsman is a statue of the second phase. */
static void given_court(Scene *scene, int guard_phase)
{
    FOR_EACH_HERO (hero) {
        given_unkillable(scene, hero);
    }
    given_room(scene, "###########\n"
                      "#..s..W~~~#\n"
                      "#H.M.RK~~~#\n"
                      "#......~~~#\n"
                      "#~~~~~~~~~#\n"
                      "#z~~~~~~~~#\n"
                      "###########\n");
    scene->room->enemies[STATUE].phase = 2;
    scene->room->enemies[GUARD].phase = guard_phase;
}

static void when_the_hunter_shoots(Scene *scene, int enemy)
{
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, enemy)->at);
    when_ticks_pass(scene, 30);
}

static void when_all_strike_the_king(Scene *scene)
{
    FOR_EACH_HERO (hero) {
        when_attacking(scene, hero, the_enemy(scene, KING)->at);
    }
    when_waiting_for(scene, EVENT_PHASE_PASSED);
}

static void a_statue_notices_nothing_and_nothing_harms_it(void **state)
{
    Scene *scene = *state;
    given_court(scene, 0);
    when_the_hunter_shoots(scene, STATUE);
    assert_int_not_equal(tick_of(scene, EVENT_GLANCED, actor_enemy(STATUE)), 0);
    assert_int_equal(the_enemy(scene, STATUE)->state, ENEMY_IDLE);
    assert_true(retinue_is_for_later(the_world(scene), STATUE));
}

static void the_wards_are_locked_until_the_retinue_is_dead(void **state)
{
    Scene *scene = *state;
    given_court(scene, 1);
    when_the_hunter_shoots(scene, KING);
    assert_int_equal(times_seen(scene, EVENT_WARD_BROKE), 0);
    assert_contains(boss_hint(the_world(scene)), "locked");
    when_the_hunter_shoots(scene, GUARD);
    when_the_hunter_shoots(scene, KING);
    assert_int_equal(times_seen(scene, EVENT_WARD_BROKE), 1);
}

static void he_rests_until_the_next_go_which_wakes_the_statues(void **state)
{
    Scene *scene = *state;
    given_court(scene, 0);
    when_all_strike_the_king(scene);
    const int moves = times_seen(scene, EVENT_WOUND_UP);
    when_ticks_pass(scene, 10 * TICKS_PER_SECOND);
    when_the_hunter_shoots(scene, STATUE);
    assert_contains(boss_hint(the_world(scene)), "rests");
    when_pressing(scene, HERO_MAGE, BUTTON_COUNTDOWN);
    when_ticks_pass(scene, signal_count_ticks(scene->rules) - 1);
    assert_int_equal(times_seen(scene, EVENT_WOUND_UP), moves);
    when_waiting_for(scene, EVENT_GO);
    assert_int_equal(tick_of(scene, EVENT_ALERTED, actor_enemy(STATUE)), the_world(scene)->tick);
    assert_int_equal(the_enemy(scene, STATUE)->alert, ALERT_GUARD);
    assert_false(enemy_is_staggered(the_world(scene), the_enemy(scene, KING)));
    when_the_hunter_shoots(scene, STATUE);
    assert_false(is_alive(scene, actor_enemy(STATUE)));
}

static void a_count_from_before_the_rest_leaves_it_its_full_time(void **state)
{
    Scene *scene = *state;
    given_court(scene, 0);
    scene->rules->rest_ticks = 2 * signal_count_ticks(scene->rules);
    when_pressing(scene, HERO_MAGE, BUTTON_COUNTDOWN);
    when_all_strike_the_king(scene);
    const int passed_tick = the_world(scene)->tick;
    when_waiting_for(scene, EVENT_GO);
    when_ticks_pass(scene, scene->rules->rest_ticks);
    assert_int_equal(tick_of(scene, EVENT_ALERTED, actor_enemy(STATUE)),
                     passed_tick + scene->rules->rest_ticks);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_statue_notices_nothing_and_nothing_harms_it),
        SCENARIO(the_wards_are_locked_until_the_retinue_is_dead),
        SCENARIO(he_rests_until_the_next_go_which_wakes_the_statues),
        SCENARIO(a_count_from_before_the_rest_leaves_it_its_full_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
