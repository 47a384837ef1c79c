#include "support/scene.h"

static void each_alert_level_acts_after_its_own_reaction_time(void **state)
{
    static const int REACTIONS[] = {
        [ALERT_READY] = 0, [ALERT_GUARD] = 63, [ALERT_UNAWARE] = 117, [ALERT_ASLEEP] = 168};
    Scene *scene = *state;
    for (AlertLevel level = ALERT_READY; level < ALERT_NEVER; level++) {
        given_room(scene, "#######\n"
                          "#H....#\n"
                          "#######\n");
        given_enemy(scene, "archer", vec2(5.5, 1.5), level);
        when_ticks_pass(scene, 200);
        assert_int_equal(tick_of(scene, EVENT_ALERTED, actor_enemy(0)), 1);
        assert_int_equal(tick_of(scene, EVENT_DIED, HUNTER), 1 + REACTIONS[level]);
    }
}

static void an_enemy_on_never_does_not_react(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n"
                      "#H...x#\n"
                      "#######\n");
    given_enemy(scene, "archer", vec2(3.5, 1.5), ALERT_NEVER);
    when_ticks_pass(scene, 600);
    assert_int_equal(times_seen(scene, EVENT_ALERTED), 0);
    assert_true(is_alive(scene, HUNTER));
}

static void an_alert_runs_down_the_whole_chain_in_one_tick(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#########\n"
                      "#z###z#z#\n"
                      "#.###.###\n"
                      "#z...z###\n"
                      "#####.###\n"
                      "#H...z###\n"
                      "#########\n");
    when_ticks_pass(scene, 1);
    assert_int_equal(times_seen(scene, EVENT_ALERTED), 5);
    assert_int_equal(the_enemy(scene, 2)->state, ENEMY_IDLE);
}

static void a_kill_alerts_those_who_see_it(void **state)
{
    Scene *scene = *state;
    given_room(scene, "######\n"
                      "#Rx#.#\n"
                      "##.#a#\n"
                      "##a###\n"
                      "######\n");
    when_attacking(scene, HERO_ROGUE, the_enemy(scene, 0)->at);
    const Event *alert = peer_event(&scene->peers[0], EVENT_ALERTED, actor_enemy(2));
    assert_non_null(alert);
    assert_true(actor_same(alert->by, actor_enemy(0)));
    assert_int_equal(the_enemy(scene, 1)->state, ENEMY_IDLE);
}

static void an_archer_shoots_a_hero_who_has_gone_back_behind_cover(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n"
                      "#.######\n"
                      "#.######\n"
                      "#H....a#\n"
                      "########\n");
    when_walking(scene, HERO_HUNTER, NORTH, 80);
    assert_int_equal(tick_of(scene, EVENT_DIED, HUNTER), 64);
}

static void an_alert_never_fades(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n"
                      "#.######\n"
                      "#.######\n"
                      "#W....a#\n"
                      "########\n");
    when_walking(scene, HERO_WARRIOR, NORTH, 1000);
    assert_true(is_alive(scene, WARRIOR));
    assert_false(the_hero(scene, HERO_WARRIOR)->shielded);
    when_walking(scene, HERO_WARRIOR, SOUTH, 20);
    assert_false(is_alive(scene, WARRIOR));
}

static void an_archer_takes_the_nearest_hero_and_then_reloads_for_40_ticks(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n"
                      "#M.H..A#\n"
                      "########\n");
    when_ticks_pass(scene, 60);
    assert_int_equal(tick_of(scene, EVENT_DIED, HUNTER), 1);
    assert_int_equal(tick_of(scene, EVENT_DIED, MAGE), 41);
}

static void walls_and_closed_doors_block_sight_but_moats_and_tables_do_not(void **state)
{
    Scene *scene = *state;
    for (const char *between = "#DE~t"; *between != '\0'; between++) {
        char drawing[] = "#######\n"
                         "#H.?.a#\n"
                         "#######\n";
        *strchr(drawing, '?') = *between;
        given_room(scene, drawing);
        when_ticks_pass(scene, 1);
        assert_int_equal(times_seen(scene, EVENT_ALERTED), strchr("~t", *between) != NULL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(each_alert_level_acts_after_its_own_reaction_time),
        SCENARIO(an_enemy_on_never_does_not_react),
        SCENARIO(an_alert_runs_down_the_whole_chain_in_one_tick),
        SCENARIO(a_kill_alerts_those_who_see_it),
        SCENARIO(an_archer_shoots_a_hero_who_has_gone_back_behind_cover),
        SCENARIO(an_alert_never_fades),
        SCENARIO(an_archer_takes_the_nearest_hero_and_then_reloads_for_40_ticks),
        SCENARIO(walls_and_closed_doors_block_sight_but_moats_and_tables_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
