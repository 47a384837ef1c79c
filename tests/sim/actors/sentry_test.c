#include "sim/actors/sentry.h"

#include "support/scene.h"

enum { SECOND = TICKS_PER_SECOND };

#define POST vec2(5.5, 1.5)
#define CORNER vec2(11.5, 1.5)

/* It takes 2 s to the corner, and waits there and at its post for half a second. */
static void given_a_sentry(Scene *scene, const char *drawing)
{
    given_room(scene, drawing);
    scene->room->enemies[0].round = (Round){1, {CORNER}, .pace = 3, .pause_ticks = SECOND / 2};
}

static const char CORRIDOR[] = "#############\n"
                               "#W.R#A......#\n"
                               "#############\n";

static void when_go_is_called(Scene *scene, HeroClass caller)
{
    when_pressing(scene, caller, BUTTON_COUNTDOWN);
    when_waiting_for(scene, EVENT_GO);
}

static void then_it_is_at(Scene *scene, Vec2 at)
{
    assert_near(vec2_distance(the_enemy(scene, 0)->at, at), 0, 1e-9);
}

static void it_waits_for_go_and_then_walks_round_and_round(void **state)
{
    Scene *scene = *state;
    given_a_sentry(scene, CORRIDOR);
    when_ticks_pass(scene, 3 * SECOND);
    when_go_is_called(scene, HERO_WARRIOR);
    assert_int_equal(round_length_ticks(&scene->room->enemies[0]), 5 * SECOND);
    for (int lap = 1; lap <= 2; lap++) {
        then_it_is_at(scene, POST);
        when_ticks_pass(scene, SECOND);
        then_it_is_at(scene, vec2(8.5, 1.5));
        when_ticks_pass(scene, SECOND);
        then_it_is_at(scene, CORNER);
        when_ticks_pass(scene, SECOND / 2);
        then_it_is_at(scene, CORNER);
        when_ticks_pass(scene, 5 * SECOND / 2);
        assert_int_equal(times_seen(scene, EVENT_SET_OUT), lap);
    }
}

static void a_breach_with_no_count_sends_it_off_too(void **state)
{
    Scene *scene = *state;
    given_a_sentry(scene, CORRIDOR);
    when_attacking(scene, HERO_WARRIOR, vec2(0, 1.5));
    when_ticks_pass(scene, 2 * SECOND);
    then_it_is_at(scene, CORNER);
}

static void then_it_has_not_jumped(const World *world, int peer)
{
    assert_true(vec2_length(world->enemies[0].velocity) < 0.11);
}

static void a_count_brings_it_home_from_anywhere_on_its_round(void **state)
{
    Scene *scene = *state;
    for (int ticks = 1; ticks < 6 * SECOND; ticks += 13) {
        given_a_sentry(scene, CORRIDOR);
        scene->stepped = then_it_has_not_jumped;
        when_go_is_called(scene, HERO_WARRIOR);
        when_ticks_pass(scene, ticks);
        when_go_is_called(scene, HERO_WARRIOR);
        then_it_is_at(scene, POST);
        assert_true(vec2_is_zero(the_enemy(scene, 0)->velocity));
        when_ticks_pass(scene, SECOND);
        then_it_is_at(scene, vec2(8.5, 1.5));
    }
}

static void it_waits_for_whoever_stands_in_its_way(void **state)
{
    Scene *scene = *state;
    given_a_sentry(scene, "#############\n"
                          "#W..#A...R..#\n"
                          "#########.###\n"
                          "#############\n");
    when_go_is_called(scene, HERO_WARRIOR);
    when_ticks_pass(scene, 2 * SECOND);
    assert_near(the_enemy(scene, 0)->at.x, 8.7, 0.06);
    assert_int_equal(the_enemy(scene, 0)->state, ENEMY_IDLE);
    when_walking(scene, HERO_ROGUE, SOUTH, SECOND + 10);
    then_it_is_at(scene, CORNER);
}

static void it_stops_when_it_comes_upon_a_body(void **state)
{
    Scene *scene = *state;
    given_a_sentry(scene, "#############\n"
                          "####.A......#\n"
                          "###########.#\n"
                          "#########.Rz#\n"
                          "#############\n");
    when_attacking(scene, HERO_ROGUE, the_enemy(scene, 1)->at);
    assert_false(is_alive(scene, actor_enemy(1)));
    assert_int_equal(the_enemy(scene, 0)->state, ENEMY_IDLE);
    when_walking(scene, HERO_ROGUE, WEST, SECOND);
    when_waiting_for(scene, EVENT_ALERTED);
    const Event alert = *peer_event(&scene->peers[0], EVENT_ALERTED, actor_enemy(0));
    assert_true(actor_same(alert.by, actor_enemy(1)));
    when_ticks_pass(scene, SECOND);
    then_it_is_at(scene, alert.at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(it_waits_for_go_and_then_walks_round_and_round),
        SCENARIO(a_breach_with_no_count_sends_it_off_too),
        SCENARIO(a_count_brings_it_home_from_anywhere_on_its_round),
        SCENARIO(it_waits_for_whoever_stands_in_its_way),
        SCENARIO(it_stops_when_it_comes_upon_a_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
