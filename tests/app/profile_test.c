#include <signal.h>
#include <sys/resource.h>

#include "app/rig.h"
#include "support/plans.h"

static Path own_file(const Rig *rig, const char *name)
{
    return path_join(rig->app->profile.folder.text, name);
}

static void given_file(const Rig *rig, const char *name, const char *text)
{
    Error err;
    assert_true(file_write(own_file(rig, name).text, text, strlen(text), &err));
}

static void then_file_holds(const Rig *rig, const char *name, const char *part)
{
    Error err;
    size_t size = 0;
    char *text = file_read(own_file(rig, name).text, 1 << 16, &size, &err);
    assert_non_null(text);
    assert_contains(text, part);
    free(text);
}

static void a_rebound_key_swaps_with_its_old_owner_and_outlasts_the_game(void **state)
{
    Rig *rig = *state;
    rig_choose(rig, "Settings");
    rig_choose(rig, "Keyboard and mouse");
    rig_choose(rig, "Move down");
    rig_tap_key(rig, SDL_SCANCODE_W);
    rig_relaunch(rig);
    assert_string_equal(app_key_name(rig->app, KEYBOARD, ACTION_UP).text, "S");

    rig_play(rig, "door.json", HERO_MAGE);
    rig_tap_key(rig, SDL_SCANCODE_W);
    assert_near(rig_world(rig)->heroes[HERO_MAGE].at.y, 1.6, 1e-9);
}

static void a_pad_rebinds_itself_and_may_be_unplugged_meanwhile(void **state)
{
    Rig *rig = *state;
    rig_plug(rig, rig->hands = 0);
    rig_choose(rig, "Settings");
    rig_choose(rig, "Gamepad");
    rig_choose(rig, "Attack");
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_B);
    assert_string_equal(rig_screen(rig), "controls");
    assert_string_equal(app_key_name(rig->app, 1, ACTION_ATTACK).text, "B");

    rig_choose(rig, "Chat");
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_START);
    assert_string_equal(app_key_name(rig->app, 1, ACTION_PAUSE).text, "Start");

    rig_choose(rig, "Parry");
    rig_unplug(rig, 0);
    rig_wait(rig, 6 * TICKS_PER_SECOND);
    assert_string_equal(app_key_name(rig->app, 1, ACTION_GUARD).text, "LB");

    rig_plug(rig, 0);
    rig_choose(rig, "Parry");
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_Y);
    assert_string_equal(app_key_name(rig->app, 1, ACTION_GUARD).text, "Y");
}

static void every_control_has_an_id_that_leads_back_to_it(void **state)
{
    const Bindings bindings = bindings_default();
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            const Control control = bindings.controls[scheme][action];
            assert_int_equal(control_from_id(control_id(control).text, scheme), control);
            for (Action other = 0; other < action && control != CONTROL_NONE; other++) {
                assert_int_not_equal(bindings.controls[scheme][other], control);
            }
        }
    }
}

static void the_first_formats_of_settings_and_progress_open_whole(void **state)
{
    Rig *rig = *state;
    given_file(
        rig, "settings.json",
        "\xef\xbb\xbf{\"format\": 1,\r\n\"music_volume\": 15, \"Hero\": \"ROGUE\", \"name\": \"Zoë "
        "%s\","
        "\"shake\": false, \"keyboard\": {\"ping\": \"mouse 2\"}, \"pad\": {\"swap\": \"\"}}");
    given_file(
        rig, "progress.json",
        "{\"format\": 1, \"sets\": [{\"id\": \"01-gatehouse\", \"rooms_reached\": 3, \"stars\": 2,"
        "\"assisted_stars\": 3}, {\"id\": \"a-set-from-elsewhere\", \"stars\": 1}]}");
    rig_relaunch(rig);
    const Settings *settings = &rig->app->profile.settings;
    assert_int_equal(rig->app->toasts.count, 0);
    assert_int_equal(settings->music_volume, 15);
    assert_int_equal(settings->hero, HERO_ROGUE);
    assert_false(settings->shake);
    assert_string_equal(settings->name, "Zoë %s");
    assert_string_equal(app_key_name(rig->app, KEYBOARD, ACTION_PING).text, "Middle click");
    assert_string_equal(app_key_name(rig->app, 1, ACTION_SWAP).text, "");
    assert_int_equal(progress_of(&rig->app->profile.progress, "01-gatehouse").stars, 2);
    profile_save_progress(&rig->app->profile);
    then_file_holds(rig, "progress.json", "a-set-from-elsewhere");
}

static void a_damaged_file_is_reported_and_set_aside_but_never_overwritten(void **state)
{
    Rig *rig = *state;
    for (int round = 0; round < 2; round++) {
        given_file(rig, "progress.json",
                   round == 0 ? "{\"format\": 1, \"sets\": [" : "{\"format\": 9}");
        given_file(rig, "settings.json", "{\"format\": 1, \"music_volume\": 700}");
        rig_relaunch(rig);
        assert_contains(rig->app->toasts.items[0].text, "music_volume: 700 is outside");
        assert_contains(rig->app->toasts.items[1].text, "It is kept as progress.json.unread-");
        profile_save_progress(&rig->app->profile);
    }
    then_file_holds(rig, "progress.json.unread-1", "\"sets\": [");
    then_file_holds(rig, "progress.json.unread-2", "\"format\": 9");
}

static void settings_that_cannot_be_written_are_reported_and_the_game_goes_on(void **state)
{
    Rig *rig = *state;
    rig_choose(rig, "Settings");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    rig_back(rig);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(rig->app->toasts.items[0].text, "settings.json: cannot write");
    assert_string_equal(rig_screen(rig), "title");
}

static void with_no_audio_device_the_game_says_so_once_and_plays(void **state)
{
    Rig *rig = *state;
    setenv("SDL_AUDIODRIVER", "none-at-all", 1);
    rig_relaunch(rig);
    rig_play(rig, "door.json", HERO_MAGE);
    rig_tap_key(rig, SDL_SCANCODE_SPACE);
    rig_wait(rig, 30);
    assert_null(rig->app->audio);
    assert_int_equal(rig->app->toasts.count, 1);
    assert_int_not_equal(rig_world(rig)->go_tick, 0);
}

static void practice_hands_the_paused_set_its_plan_and_its_hero_back(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "door.json", HERO_MAGE);
    rig_back(rig);
    rig_choose(rig, "Practise this room");
    rig_tap_key(rig, SDL_SCANCODE_TAB);
    orders_toggle_target(&match_plan(rig_match(rig))->orders[HERO_ROGUE], actor_enemy(0));
    rig_back(rig);
    rig_choose(rig, "End practice");
    rig_choose(rig, "Resume");
    rig_wait(rig, 1);
    assert_int_equal(match_plan(rig_match(rig))->orders[HERO_ROGUE].step_count, 1);
    assert_int_equal(local_players_steered(&rig->app->locals), hero_bit(HERO_MAGE));
}

static void an_edited_copy_of_a_set_earns_no_stars(void **state)
{
    Rig *rig = *state;
    Error err;
    RoomSet *set = room_set_load(SOURCE_DIR "/rooms/campaign/01-gatehouse", &rig->app->book->rules,
                                 NULL, &err);
    assert_non_null(set);
    *strchr(set->sources[1].text, '\n') = ' ';
    play_start_set(rig->app, set);
    room_set_destroy(set);
    rig_wait(rig, 1);
    rig_match(rig)->run.finished = true;
    rig_wait(rig, 1);
    assert_string_equal(rig_screen(rig), "results");
    assert_int_equal(progress_stars(&rig->app->profile.progress, "01-gatehouse"), 0);
}

static void a_plan_is_kept_for_its_room(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "door.json", HERO_MAGE);
    orders_toggle_target(&match_plan(rig_match(rig))->orders[HERO_ROGUE], actor_enemy(0));
    rig_relaunch(rig);
    rig_play(rig, "nap.json", HERO_MAGE);
    assert_true(plan_is_empty(match_plan(rig_match(rig))));
    rig_play(rig, "door.json", HERO_MAGE);
    assert_int_equal(match_plan(rig_match(rig))->orders[HERO_ROGUE].step_count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(a_rebound_key_swaps_with_its_old_owner_and_outlasts_the_game),
        ON_THE_RIG(a_pad_rebinds_itself_and_may_be_unplugged_meanwhile),
        ON_THE_RIG(every_control_has_an_id_that_leads_back_to_it),
        ON_THE_RIG(the_first_formats_of_settings_and_progress_open_whole),
        ON_THE_RIG(a_damaged_file_is_reported_and_set_aside_but_never_overwritten),
        ON_THE_RIG(settings_that_cannot_be_written_are_reported_and_the_game_goes_on),
        ON_THE_RIG(with_no_audio_device_the_game_says_so_once_and_plays),
        ON_THE_RIG(practice_hands_the_paused_set_its_plan_and_its_hero_back),
        ON_THE_RIG(an_edited_copy_of_a_set_earns_no_stars),
        ON_THE_RIG(a_plan_is_kept_for_its_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
