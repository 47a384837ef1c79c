/* What is pressed for a rehearsal must not reach the heroes. */
#include "app/rig.h"

static const RehearsalView *given_a_room(Rig *rig)
{
    bindings_set(&rig->app->profile.settings.bindings, SCHEME_KEYBOARD, ACTION_ATTACK,
                 SDL_SCANCODE_K);
    rig_play(rig, "door.json", HERO_WARRIOR);
    return &rig->app->play->rehearsal;
}

static void given_a_scrubbed_rehearsal(Rig *rig)
{
    const RehearsalView *view = given_a_room(rig);
    rig_key(SDL_SCANCODE_F, true);
    rig_wait(rig, 30);
    rig_key(SDL_SCANCODE_D, true);
    rig_key(SDL_SCANCODE_K, true);
    rig_wait(rig, 30);
    assert_true(rehearsal_view_has_the_controls(view));
}

static void assert_nothing_leaks(Rig *rig)
{
    const Vec2 at = rig_world(rig)->heroes[HERO_WARRIOR].at;
    rig_wait(rig, 60);
    assert_null(rig->app->play->rehearsal.rehearsal);
    assert_near(vec2_distance(rig_world(rig)->heroes[HERO_WARRIOR].at, at), 0, 0.01);
    assert_int_equal(rig_world(rig)->breach_tick, 0);
}

static void keys_that_outlast_the_rehearse_key_do_nothing(void **state)
{
    given_a_scrubbed_rehearsal(*state);
    rig_key(SDL_SCANCODE_F, false);
    assert_nothing_leaks(*state);
}

static void the_count_ends_it_and_is_all_that_gets_through(void **state)
{
    given_a_scrubbed_rehearsal(*state);
    rig_key(SDL_SCANCODE_SPACE, true);
    rig_key(SDL_SCANCODE_F, false);
    assert_nothing_leaks(*state);
    assert_int_not_equal(rig_world(*state)->go_tick, 0);
}

static void a_friends_count_does_not_hand_the_keys_to_the_hero(void **state)
{
    given_a_scrubbed_rehearsal(*state);
    World *world = rig_match(*state)->world;
    world->go_tick = world->tick + 3 * TICKS_PER_SECOND;
    assert_nothing_leaks(*state);
}

static void the_press_that_looks_away_from_a_friends_does_nothing_else(void **state)
{
    Rig *rig = *state;
    const RehearsalView *view = given_a_room(rig);
    rig_match(rig)->shown = (ShownRehearsal){.id = 1, .beat = 1, .is_on = true, .by = HERO_MAGE};
    rig_wait(rig, 30);
    assert_non_null(view->rehearsal);
    rig_key(SDL_SCANCODE_K, true);
    assert_nothing_leaks(rig);
}

static void a_press_just_after_the_dash_to_the_places_strikes_nobody(void **state)
{
    Rig *rig = *state;
    given_a_room(rig);
    orders_add_point(&match_plan(rig_match(rig))->orders[HERO_WARRIOR], vec2(1.5, 1.5));
    game_start_over(rig_game(rig));
    rig_wait(rig, 1);
    assert_true(game_is_skipping(rig_game(rig)));
    while (game_is_skipping(rig_game(rig))) {
        rig_wait(rig, 1);
    }
    rig_tap_key(rig, SDL_SCANCODE_K);
    assert_int_equal(rig_world(rig)->breach_tick, 0);
    rig_wait(rig, TICKS_PER_SECOND);
    rig_tap_key(rig, SDL_SCANCODE_K);
    assert_int_not_equal(rig_world(rig)->breach_tick, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(keys_that_outlast_the_rehearse_key_do_nothing),
        ON_THE_RIG(the_count_ends_it_and_is_all_that_gets_through),
        ON_THE_RIG(a_friends_count_does_not_hand_the_keys_to_the_hero),
        ON_THE_RIG(the_press_that_looks_away_from_a_friends_does_nothing_else),
        ON_THE_RIG(a_press_just_after_the_dash_to_the_places_strikes_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
