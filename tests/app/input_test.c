#include "app/input/player_command.h"
#include "app/rig.h"

#define LEFT_STICK SDL_CONTROLLER_AXIS_LEFTX
#define RIGHT_STICK SDL_CONTROLLER_AXIS_RIGHTX
#define FIRE SDL_CONTROLLER_AXIS_TRIGGERRIGHT
#define PING SDL_CONTROLLER_AXIS_TRIGGERLEFT

/* The first takes over from the untouched keyboard; the rest get Mage, Hunter and Rogue. */
static void given_pads_at_the_door(Rig *rig, int count)
{
    rig_play(rig, "door.json", HERO_WARRIOR);
    for (int pad = 0; pad < count; pad++) {
        rig_plug(rig, pad);
        rig_tap_button(rig, pad, SDL_CONTROLLER_BUTTON_START);
    }
    assert_int_equal(rig->app->locals.count, count);
    assert_string_equal(rig_screen(rig), "play");
}

static void four_friends_on_pads_draw_the_arrow_and_clear_the_room(void **state)
{
    Rig *rig = *state;
    given_pads_at_the_door(rig, 4);
    rig_stick(rig, 0, LEFT_STICK, vec2(1, 0));
    rig_wait(rig, 15);
    rig_stick(rig, 0, LEFT_STICK, vec2(0, 0));
    assert_false(rig_world(rig)->heroes[HERO_WARRIOR].shielded);

    rig_stick(rig, 2, RIGHT_STICK, vec2(1, 0.15));
    rig_trigger(rig, 2, FIRE, true);
    rig_wait(rig, 30);
    assert_int_equal(rig_world(rig)->outcome, OUTCOME_CLEARED);
    assert_true(actor_same(rig_world(rig)->enemies[0].death.attack.owner, actor_hero(HERO_HUNTER)));

    rig_stick(rig, 0, LEFT_STICK, vec2(1, 0));
    rig_wait(rig, 120);
    assert_string_equal(rig_screen(rig), "results");
}

static void a_pad_pings_with_a_cursor_and_orders_a_bot_with_it(void **state)
{
    Rig *rig = *state;
    given_pads_at_the_door(rig, 1);
    rig_trigger(rig, 0, PING, true);
    rig_stick(rig, 0, RIGHT_STICK, vec2(1, 0));
    rig_wait(rig, 23);
    rig_stick(rig, 0, RIGHT_STICK, vec2(0, 0));
    assert_int_equal(rig_world(rig)->pings.enemies[0], 0);
    rig_trigger(rig, 0, PING, false);
    rig_wait(rig, 2);
    assert_int_equal(rig_world(rig)->pings.enemies[0], hero_bit(HERO_WARRIOR));

    for (int bot = 0; bot < 3; bot++) {
        rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_A);
    }
    rig_trigger(rig, 0, PING, true);
    rig_wait(rig, 2);
    rig_trigger(rig, 0, PING, false);
    rig_wait(rig, 2);
    assert_int_equal(
        orders_find_target(&match_plan(rig_match(rig))->orders[HERO_ROGUE], actor_enemy(0)), 0);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_Y);
    rig_wait(rig, 5 * TICKS_PER_SECOND);
    assert_true(actor_same(rig_world(rig)->enemies[0].death.attack.owner, actor_hero(HERO_ROGUE)));
}

static void
an_unplugged_pad_pauses_and_comes_back_as_the_same_player_with_nothing_held(void **state)
{
    Rig *rig = *state;
    given_pads_at_the_door(rig, 2);
    rig_stick(rig, 1, LEFT_STICK, vec2(0, 1));
    rig_trigger(rig, 1, FIRE, true);
    rig_wait(rig, 2);
    rig_unplug(rig, 1);
    assert_string_equal(rig_screen(rig), "pause");
    const int paused_tick = rig_world(rig)->tick;
    rig_wait(rig, 30);
    assert_int_equal(rig_world(rig)->tick, paused_tick);

    rig_plug(rig, 1);
    rig_tap_button(rig, 1, SDL_CONTROLLER_BUTTON_A);
    rig_wait(rig, 2);
    assert_int_equal(local_players_steered(&rig->app->locals),
                     hero_bit(HERO_WARRIOR) | hero_bit(HERO_MAGE));
    assert_true(rig_world(rig)->tick > paused_tick);
    assert_int_equal(rig_world(rig)->heroes[HERO_MAGE].held, 0);
    assert_true(vec2_is_zero(rig_world(rig)->heroes[HERO_MAGE].velocity));
}

static void what_a_pad_held_at_a_pause_neither_moves_the_menu_nor_pings(void **state)
{
    Rig *rig = *state;
    given_pads_at_the_door(rig, 1);
    rig_stick(rig, 0, LEFT_STICK, vec2(0, 1));
    rig_trigger(rig, 0, PING, true);
    rig_wait(rig, 60);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_START);
    rig_trigger(rig, 0, PING, false);
    rig_wait(rig, 90);
    assert_string_equal(rig->app->ui.focus_label, "Resume");
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_A);
    rig_wait(rig, 5);
    assert_int_equal(rig_world(rig)->pings.spotted, 0);
}

static void losing_the_focus_pauses_and_lets_go_of_the_keys(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "door.json", HERO_MAGE);
    rig_key(SDL_SCANCODE_S, true);
    rig_wait(rig, 2);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    rig_wait(rig, 1);
    assert_string_equal(rig_screen(rig), "pause");
    rig_back(rig);
    rig_wait(rig, 2);
    assert_near(rig_world(rig)->heroes[HERO_MAGE].at.y, 1.7, 1e-9);
}

static void taps_shorter_than_a_tick_each_count_once(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "door.json", HERO_MAGE);
    for (int tap = 0; tap < 3; tap++) {
        rig_key(SDL_SCANCODE_S, true);
        rig_key(SDL_SCANCODE_S, false);
        app_frame(rig->app, 0.001);
    }
    rig_wait(rig, 10);
    assert_near(rig_world(rig)->heroes[HERO_MAGE].at.y, 1.8, 1e-9);
}

static void a_key_shows_in_the_frame_of_the_very_next_tick(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "door.json", HERO_MAGE);
    rig_key(SDL_SCANCODE_S, true);
    rig_wait(rig, 1);
    assert_near(rig_world(rig)->heroes[HERO_MAGE].at.y, 1.6, 1e-9);
}

static void the_game_runs_at_one_speed_at_any_frame_rate(void **state)
{
    static const int RATES[] = {20, 60, 76, 144};
    Rig *rig = *state;
    rig_play(rig, "door.json", HERO_MAGE);
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        const int before = rig_world(rig)->tick;
        for (int frame = 0; frame < RATES[i] / 4; frame++) {
            app_frame(rig->app, 1.0 / RATES[i]);
        }
        assert_int_equal(rig_world(rig)->tick - before, TICKS_PER_SECOND / 4);
    }
}

static void the_mouse_is_scaled_to_the_pixels_of_a_high_dpi_screen(void **state)
{
    const Bindings bindings = bindings_default();
    Devices devices = {0};
    devices_handle(&devices, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 100, .y = 30}},
                   &bindings, vec2(1.5, 1.5));
    assert_near(devices.pointer.x, 150, 0);
    assert_near(devices.pointer.y, 45, 0);
}

static void a_key_swaps_the_hero_and_a_bot_takes_the_old_one(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "door.json", HERO_ROGUE);
    rig_tap_key(rig, SDL_SCANCODE_TAB);
    assert_int_equal(local_players_steered(&rig->app->locals), hero_bit(HERO_MAGE));
    rig_wait(rig, 3 * TICKS_PER_SECOND);
    assert_true(rig_world(rig)->heroes[HERO_ROGUE].at.x > 5);
}

static bool walks(Rig *rig)
{
    const Vec2 before = rig_world(rig)->heroes[HERO_WARRIOR].at;
    rig_wait(rig, 2);
    return !vec2_within(before, rig_world(rig)->heroes[HERO_WARRIOR].at, 0);
}

static void hold_right(Rig *rig, bool held)
{
    if (rig->hands == NO_PAD) {
        rig_key(SDL_SCANCODE_D, held);
    } else {
        rig_stick(rig, rig->hands, LEFT_STICK, vec2(held, 0));
    }
    rig_wait(rig, 1);
}

static void what_is_held_into_a_new_room_or_a_restart_walks_nobody(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "gatehouse", HERO_WARRIOR);
    rig_plug(rig, 0);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_START);
    for (rig->hands = 0; rig->hands >= NO_PAD; rig->hands--) {
        rig->app->locals = local_players_for_one(rig->hands + 1, HERO_WARRIOR);
        for (int attempt = 0; attempt < 3; attempt++) {
            hold_right(rig, true);
            assert_true(walks(rig));
            AttemptDef def = rig_game(rig)->play.def;
            def.run.room = attempt > 0;
            game_send(rig_game(rig), def);
            assert_false(walks(rig));
            hold_right(rig, false);
        }
    }
}

static void a_key_held_through_a_pause_still_counts_but_one_used_on_it_does_not(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "door.json", HERO_WARRIOR);
    rig_key(SDL_SCANCODE_A, true);
    rig_back(rig);
    rig_key(SDL_SCANCODE_E, true);
    rig_back(rig);
    assert_true(walks(rig));
    assert_int_equal(rig_world(rig)->breach_tick, 0);
    rig_back(rig);
    rig_key(SDL_SCANCODE_A, false);
    rig_back(rig);
    assert_false(walks(rig));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(what_is_held_into_a_new_room_or_a_restart_walks_nobody),
        ON_THE_RIG(a_key_held_through_a_pause_still_counts_but_one_used_on_it_does_not),
        ON_THE_RIG(four_friends_on_pads_draw_the_arrow_and_clear_the_room),
        ON_THE_RIG(a_pad_pings_with_a_cursor_and_orders_a_bot_with_it),
        ON_THE_RIG(an_unplugged_pad_pauses_and_comes_back_as_the_same_player_with_nothing_held),
        ON_THE_RIG(what_a_pad_held_at_a_pause_neither_moves_the_menu_nor_pings),
        ON_THE_RIG(losing_the_focus_pauses_and_lets_go_of_the_keys),
        ON_THE_RIG(taps_shorter_than_a_tick_each_count_once),
        ON_THE_RIG(a_key_shows_in_the_frame_of_the_very_next_tick),
        ON_THE_RIG(the_game_runs_at_one_speed_at_any_frame_rate),
        ON_THE_RIG(the_mouse_is_scaled_to_the_pixels_of_a_high_dpi_screen),
        ON_THE_RIG(a_key_swaps_the_hero_and_a_bot_takes_the_old_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
