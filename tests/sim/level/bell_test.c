#include "support/scene.h"

enum { SECOND = TICKS_PER_SECOND, RINGER = 0, SLEEPER = 1 };

#define BELL vec2(9.5, 1.5)

/* The ringer sees the Hunter at once, across a moat. Beyond the wall are a sleeper and a dummy. */
static void given_a_ringer(Scene *scene, const char *kind, Vec2 at)
{
    given_room(scene, "################\n"
                      "#.~........#...#\n"
                      "#H~........#...#\n"
                      "#.~........#...#\n"
                      "################\n");
    given_enemy(scene, kind, at, ALERT_GUARD);
    given_enemy(scene, "swordsman", vec2(13.5, 1.5), ALERT_ASLEEP);
    given_enemy(scene, "dummy", vec2(13.5, 3.5), ALERT_NEVER);
    given_prop(scene, "bell", BELL);
    scene->room->enemies[RINGER].bell = actor_prop(0);
}

static int ring_ticks(Scene *scene)
{
    return prop_profile(the_world(scene), the_prop(scene, 0))->ring_ticks;
}

static void then_the_garrison_sleeps_on(Scene *scene)
{
    when_ticks_pass(scene, 4 * SECOND);
    assert_int_equal(times_seen(scene, EVENT_BELL_RANG), 0);
    assert_int_equal(the_enemy(scene, SLEEPER)->state, ENEMY_IDLE);
}

static void a_ringer_runs_to_ring_before_it_fights_and_all_are_then_ready(void **state)
{
    Scene *scene = *state;
    given_a_ringer(scene, "crossbowman", vec2(4.5, 3.5));
    given_prop(scene, "crate", vec2(6.5, 2.5));
    when_waiting_for(scene, EVENT_HAULED);
    when_ticks_pass(scene, ring_ticks(scene) - 1);
    assert_int_equal(the_enemy(scene, SLEEPER)->state, ENEMY_IDLE);
    assert_int_equal(times_seen(scene, EVENT_WOUND_UP), 0);
    when_ticks_pass(scene, 2);
    assert_true(enemy_is_active(the_enemy(scene, SLEEPER)));
    assert_int_equal(the_enemy(scene, 2)->state, ENEMY_IDLE);
    when_waiting_for(scene, EVENT_WOUND_UP);
    assert_int_equal(times_seen(scene, EVENT_BELL_RANG), 1);
}

static void killing_the_ringer_on_the_rope_prevents_it(void **state)
{
    Scene *scene = *state;
    given_a_ringer(scene, "swordsman", vec2(8.5, 2.5));
    when_waiting_for(scene, EVENT_HAULED);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, RINGER)->at);
    then_the_garrison_sleeps_on(scene);
}

static void breaking_the_bell_prevents_it_and_frees_the_ringer(void **state)
{
    Scene *scene = *state;
    given_a_ringer(scene, "swordsman", vec2(4.5, 3.5));
    for (int hit = the_prop(scene, 0)->health; hit > 0; hit--) {
        when_attacking(scene, HERO_HUNTER, BELL);
        when_ticks_pass(scene, SECOND);
    }
    assert_false(prop_stands(the_prop(scene, 0)));
    assert_int_equal(the_enemy(scene, RINGER)->target, HERO_HUNTER);
    then_the_garrison_sleeps_on(scene);
}

static void a_wound_however_late_makes_the_ringer_begin_again(void **state)
{
    Scene *scene = *state;
    given_a_ringer(scene, "knight", vec2(8.5, 2.5));
    when_waiting_for(scene, EVENT_HAULED);
    when_ticks_pass(scene, ring_ticks(scene) - 20);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, RINGER)->at);
    when_waiting_for(scene, EVENT_BELL_RANG);
    assert_int_equal(tick_of(scene, EVENT_BELL_RANG, ANYBODY),
                     tick_of(scene, EVENT_INTERRUPTED, ANYBODY) + scene->rules->interrupt_ticks +
                         ring_ticks(scene));
}

static void an_archer_at_a_bell_shoots_as_well(void **state)
{
    Scene *scene = *state;
    given_a_ringer(scene, "archer", vec2(8.5, 2.5));
    given_unkillable(scene, HERO_HUNTER);
    when_waiting_for(scene, EVENT_BELL_RANG);
    assert_true(times_seen(scene, EVENT_ATTACKED) >= 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_ringer_runs_to_ring_before_it_fights_and_all_are_then_ready),
        SCENARIO(killing_the_ringer_on_the_rope_prevents_it),
        SCENARIO(breaking_the_bell_prevents_it_and_frees_the_ringer),
        SCENARIO(a_wound_however_late_makes_the_ringer_begin_again),
        SCENARIO(an_archer_at_a_bell_shoots_as_well),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
