/* Speedruns and replays through the window, in a castle of four rooms that one blow clears. */
#include <stdio.h>

#include "app/menus/set_standing.h"
#include "app/replays/replay_screens.h"
#include "app/rig.h"
#include "base/text.h"
#include "game/run_log.h"
#include "game/verify/verification.h"

static void given_small_castle(Rig *rig)
{
    App *app = rig->app;
    Error err;
    Source source;
    assert_true(source_load(&source, SOURCE_DIR "/tests/replay/stroll.json", 1 << 20, &err));
    campaign_free(&app->campaign);
    for (int place = 0; place < 2; place++) {
        RoomSet *set = room_set_create(place == 0 ? "01-porch" : "02-hall");
        assert_true(room_set_add(set, &source, &app->book->rules, NULL, &err));
        assert_true(room_set_add(set, &source, &app->book->rules, NULL, &err));
        app->campaign.sets[app->campaign.count++] = set;
    }
    source_free(&source);
    bindings_set(&app->profile.settings.bindings, SCHEME_KEYBOARD, ACTION_ATTACK, SDL_SCANCODE_K);
}

static void strike(Rig *rig)
{
    rig->app->devices.pointer = vec2(rig->app->ui.screen.w, rig->app->ui.screen.h / 2);
    rig_tap_key(rig, SDL_SCANCODE_K);
    assert_int_equal(rig_world(rig)->outcome, OUTCOME_CLEARED);
}

static void walk_out(Rig *rig)
{
    rig_key(SDL_SCANCODE_D, true);
    for (int i = 0; i < 40 && rig_world(rig)->outcome == OUTCOME_CLEARED; i++) {
        rig_wait(rig, 4);
    }
    rig_key(SDL_SCANCODE_D, false);
    rig_wait(rig, 1);
}

static void finish_run(Rig *rig, int rooms, int dawdling_ticks)
{
    rig_wait(rig, dawdling_ticks);
    for (int room = 1; room < rooms; room++) {
        strike(rig);
        walk_out(rig);
    }
    strike(rig);
    rig_wait(rig, 70);
    assert_string_equal(rig_screen(rig), "results");
}

static Record record_of(Rig *rig, Scope scope, Path *replay)
{
    static Course course;
    Record record;
    Error err;
    game_choice_course(
        rig->app, &(GameChoice){MODE_SPEEDRUN, scope, .set = rig->app->campaign.sets[0]}, &course);
    const Category category = settings_category(rig->app, &course, CREW_SOLO);
    const Path folder = profile_path(&rig->app->profile, RECORDS_FOLDER);
    assert_true(record_find(&record, &category, course.room_count, folder.text, &err));
    *replay = category_path(&category, folder.text, REPLAY_ENDING);
    return record;
}

static int count_files(Rig *rig, const char *folder)
{
    Listing listing;
    folder_list(profile_path(&rig->app->profile, folder).text, &listing, &(Error){""});
    const int count = listing.count;
    listing_free(&listing);
    return count;
}

static void a_castle_run_keeps_a_best_that_verifies_to_the_same_time(void **state)
{
    Rig *rig = *state;
    Path path;
    Error err;
    given_small_castle(rig);
    rig_choose(rig, "Speedrun");
    rig_choose(rig, "Full castle");
    rig_choose(rig, "Start");
    finish_run(rig, 4, 30);
    const Record first = record_of(rig, SCOPE_CASTLE, &path);
    rig_choose(rig, "Again");
    finish_run(rig, 4, 5);
    rig_tap_key(rig, SDL_SCANCODE_R);
    finish_run(rig, 4, 60);

    const Record record = record_of(rig, SCOPE_CASTLE, &path);
    assert_int_equal(record.attempts, 3);
    assert_true(record_best_ticks(&record) < record_best_ticks(&first));
    Replay *replay = replay_load(path.text, &err);
    Verification *result = verify_replay(replay, &err);
    assert_non_null(result);
    assert_true(result->watch.finished && !result->watch.irregular);
    assert_int_equal(result->watch.ticks, record_best_ticks(&record));
    assert_int_equal(count_files(rig, REPLAYS_FOLDER), 3);
    assert_true(course_is_stock(result->edition, &rig->app->campaign, rig->app->book));
    assert_false(course_is_stock(result->edition + 1, &rig->app->campaign, rig->app->book));
    verification_destroy(result);
    replay_destroy(replay);
}

static void a_frozen_process_marks_the_run_but_a_slow_frame_between_fights_does_not(void **state)
{
    static const struct {
        double seconds;
        bool in_a_breach, is_marked;
    } STALLS[] = {{0.6, false, false}, {8, false, true}, {0.2, true, false}, {0.6, true, true}};
    Rig *rig = *state;
    for (int i = 0; i < COUNT_OF(STALLS); i++) {
        rig_play(rig, "door.json", HERO_WARRIOR);
        rig_key(SDL_SCANCODE_D, STALLS[i].in_a_breach);
        for (int tick = 0; tick < 120 && !world_is_breaching(rig_world(rig)); tick += 4) {
            rig_wait(rig, 4);
        }
        rig_key(SDL_SCANCODE_D, false);
        assert_int_equal(world_is_breaching(rig_world(rig)), STALLS[i].in_a_breach);
        app_frame(rig->app, STALLS[i].seconds);
        assert_int_equal(speedrun_was_paused(rig_game(rig)->play.speedrun), STALLS[i].is_marked);
        app_close(rig->app, rig->app->play);
        rig_wait(rig, 1);
    }
}

static void one_key_resets_the_run_and_a_pause_is_marked(void **state)
{
    Rig *rig = *state;
    Path path;
    given_small_castle(rig);
    rig_choose(rig, "Speedrun");
    rig_choose(rig, "Start");
    rig_wait(rig, 300);
    strike(rig);
    walk_out(rig);
    rig_tap_key(rig, SDL_SCANCODE_R);
    assert_int_equal(rig_match(rig)->run.room, 0);
    rig_back(rig);
    rig_choose(rig, "Resume");
    finish_run(rig, 2, 5);
    const Record record = record_of(rig, SCOPE_SET, &path);
    assert_int_equal(record.attempts, 2);
    assert_true(record.paused);
    assert_in_range(record_best_ticks(&record), 1, 299);
}

static void tour(Rig *rig)
{
    static const char *const STOPS[][2] = {
        {"Speedrun", "speedrun menu"},
        {"Timer options", "timer options"},
        {NULL, "speedrun menu"},
        {"All records", "records"},
        {"Porch", "viewer"},
        {NULL, "records"},
        {NULL, "speedrun menu"},
        {"Export splits", "speedrun menu"},
        {"Replays", "replays"},
        {"Porch", "viewer"},
        {"+ Tick", "viewer"},
        {"− Tick", "viewer"},
        {"Faster", "viewer"},
        {"Sight", "viewer"},
        {"Clip", "clip"},
        {NULL, "viewer"},
        {"Take over", "practice"},
        {NULL, "pause"},
        {"Leave", "viewer"},
        {"Race", "speedrun"},
        {NULL, "pause"},
        {"Start over", "speedrun"},
        {NULL, "pause"},
        {"Leave", "viewer"},
        {NULL, "replays"},
        {NULL, "speedrun menu"},
        {"Watch best", "viewer"},
        {NULL, "speedrun menu"},
        {NULL, "title"},
    };
    for (int i = 0; i < COUNT_OF(STOPS); i++) {
        if (STOPS[i][0] != NULL) {
            rig_choose(rig, STOPS[i][0]);
        } else {
            rig_back(rig);
        }
        assert_string_equal(rig_screen(rig), STOPS[i][1]);
    }
}

static void given_a_best(Rig *rig)
{
    given_small_castle(rig);
    play_start(rig->app,
               &(GameChoice){MODE_SPEEDRUN, SCOPE_SET, .set = rig->app->campaign.sets[0]});
    finish_run(rig, 2, 200);
    rig_choose(rig, "Leave");
}

static void the_keyboard_or_a_gamepad_alone_reaches_every_screen(void **state)
{
    Rig *rig = *state;
    given_a_best(rig);
    tour(rig);
    rig_plug(rig, rig->hands = 0);
    tour(rig);
    assert_int_equal(count_files(rig, "splits"), 1);
}

static void drop(Rig *rig, const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    rig_wait(rig, 1); /* NOLINT(clang-analyzer-unix.Malloc): the game frees the path */
}

static void a_dropped_replay_opens_and_can_be_taken_over(void **state)
{
    Rig *rig = *state;
    Path path;
    given_a_best(rig);
    record_of(rig, SCOPE_SET, &path);
    drop(rig, SOURCE_DIR "/LICENSE");
    assert_string_equal(rig_screen(rig), "title");
    assert_contains(rig->app->toasts.items[rig->app->toasts.count - 1].text, "not a Kingsbreach");
    drop(rig, path.text);
    drop(rig, path.text);
    assert_int_equal(rig->app->screen_count, 2);
    rig_wait(rig, 100);
    rig_choose(rig, "Take over");
    const int taken_at = rig_world(rig)->tick;
    assert_in_range(taken_at, 100, 199);
    rig_wait(rig, 3 * rig_world(rig)->rules->count_beat_ticks - 5);
    assert_int_equal(rig_world(rig)->tick, taken_at);
    rig_wait(rig, 10);
    assert_true(rig_world(rig)->tick > taken_at);
    strike(rig);
}

/* Each of these frees the world or the match in the midst of reading keys or drawing a page. */
static void a_castle_run_starts_over_from_its_second_set(void **state)
{
    Rig *rig = *state;
    given_small_castle(rig);
    play_start(rig->app, &(GameChoice){MODE_SPEEDRUN, .scope = SCOPE_CASTLE});
    rig_wait(rig, 5);
    for (int room = 0; room < 2; room++) {
        strike(rig);
        walk_out(rig);
    }
    assert_int_equal(rig_game(rig)->play.def.set, 1);
    rig_back(rig);
    rig_choose(rig, "Start over");
    assert_int_equal(rig_game(rig)->play.def.set, 0);

    const int run_id = rig_game(rig)->play.def.run_id;
    rig_key(rig->app->profile.settings.bindings.controls[SCHEME_KEYBOARD][ACTION_NEW_RUN], true);
    rig_back(rig);
    assert_string_equal(rig_screen(rig), "pause");
    assert_int_not_equal(rig_game(rig)->play.def.run_id, run_id);
}

static void a_rival_waits_for_practice_with_the_race(void **state)
{
    Rig *rig = *state;
    Path path;
    given_a_best(rig);
    record_of(rig, SCOPE_SET, &path);
    drop(rig, path.text);
    rig_choose(rig, "Race");
    rig_back(rig);
    rig_choose(rig, "Practise this room");
    rig_back(rig);
    assert_true(rig_try(rig, "End practice"));
    assert_non_null(rig->app->play->race.rival);
}

static void click(Rig *rig, int widget)
{
    const Vec2 at = rect_centre(rig->app->ui.rects[widget]);
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y, .xrel = 1}});
    SDL_MouseButtonEvent press = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .state = SDL_PRESSED,
                                  .x = at.x,
                                  .y = at.y};
    SDL_PushEvent(&(SDL_Event){.button = press});
    press.type = SDL_MOUSEBUTTONUP;
    press.state = SDL_RELEASED;
    SDL_PushEvent(&(SDL_Event){.button = press});
    rig_wait(rig, 1);
}

static void the_mouse_pauses_seeks_and_steps_back_a_tick(void **state)
{
    enum { SEEK_BAR, PAUSE, TICK_BACK, TAKE_OVER = 8 };
    Rig *rig = *state;
    Path path;
    given_a_best(rig);
    record_of(rig, SCOPE_SET, &path);
    Replay *replay = replay_load(path.text, &(Error){""});
    const int middle = replay->length / 2;
    viewer_screen_open(rig->app, replay);
    rig_wait(rig, 1);
    click(rig, PAUSE);
    click(rig, SEEK_BAR);
    for (int i = 0; i < 5; i++) {
        click(rig, TICK_BACK);
    }
    click(rig, TAKE_OVER);
    rig_wait(rig, 3 * rig_world(rig)->rules->count_beat_ticks + 5);
    assert_in_range(rig_world(rig)->tick, middle - 1, middle + 1);
}

static void a_replay_of_two_heroes_and_an_older_one_play_and_can_be_left(void **state)
{
    Rig *rig = *state;
    Error err;
    RoomSet *set = room_set_load(SOURCE_DIR "/tests/replay/storeroom.json", &rig->app->book->rules,
                                 NULL, &err);
    RunLog log = {0};
    Match *match =
        match_create(&(MatchDef){rig->app->book, set, hero_bit(HERO_MAGE) | hero_bit(HERO_HUNTER),
                                 .watcher = run_log_watcher(&log)});
    match->memory.go_tick = 30;
    while (match->world->tick < 400) {
        match_step(match, &(TickInput){0}, ALL_HEROES);
    }
    for (int age = 0; age < 2; age++) {
        Replay *replay = replay_of_recorder(log.recorder, &err);
        replay->header.simulation = OLDEST_COMPATIBLE_SIMULATION - age;
        viewer_screen_open(rig->app, replay);
        rig_wait(rig, 10);
        rig_choose(rig, "Take over");
        assert_string_equal(rig_screen(rig), age == 0 ? "practice" : "viewer");
        rig_tap_key(rig, SDL_SCANCODE_SPACE);
        rig_wait(rig, 400);
    }
    recorder_destroy(log.recorder);
    match_destroy(match);
    room_set_destroy(set);
}

static void takes_have_a_record_of_their_own_unless_assisted(void **state)
{
    Rig *rig = *state;
    given_small_castle(rig);
    play_start(rig->app, &(GameChoice){MODE_PRACTICE, .set = rig->app->campaign.sets[0],
                                       .role = HERO_WARRIOR, .takes = true});
    rig_wait(rig, 20);
    strike(rig);
    rig_tap_key(rig, SDL_SCANCODE_G);
    rig_tap_key(rig, SDL_SCANCODE_TAB);
    rig_wait(rig, 400);
    assert_int_equal(rig_world(rig)->outcome, OUTCOME_CLEARED);
    assert_int_equal(count_files(rig, RECORDS_FOLDER), 0);
    rig_tap_key(rig, SDL_SCANCODE_G);
    rig_tap_key(rig, SDL_SCANCODE_R);
    rig_wait(rig, 120);
    assert_int_equal(count_files(rig, RECORDS_FOLDER), 2);
    assert_int_equal(count_files(rig, REPLAYS_FOLDER), 3);
}

static void export_clip(Rig *rig, int files_after)
{
    rig_choose(rig, "Export");
    for (int i = 0; i < 100000 && rig->app->rest_seconds == 0; i++) {
        rig_wait(rig, 1);
    }
    assert_int_equal(count_files(rig, "clips"), files_after);
}

static void a_clip_is_saved_through_ffmpeg_and_its_absence_does_no_harm(void **state)
{
    Rig *rig = *state;
    Path path;
    Path programs;
    given_a_best(rig);
    record_of(rig, SCOPE_SET, &path);
    drop(rig, path.text);
    rig_choose(rig, "Clip");
    rig_choose(rig, "Format");
    text_copy(programs.text, sizeof programs.text, getenv("PATH"));
    setenv("PATH", rig->home.text, 1);
    export_clip(rig, 0);
    setenv("PATH", programs.text, 1);
    export_clip(rig, 1);
}

static void only_a_first_clear_has_a_kill_cam_and_any_key_skips_it(void **state)
{
    Rig *rig = *state;
    given_small_castle(rig);
    play_start_set(rig->app, rig->app->campaign.sets[0]);
    rig_wait(rig, 20);
    strike(rig);
    rig_wait(rig, 75);
    assert_string_equal(rig_screen(rig), "encore");
    rig_tap_key(rig, SDL_SCANCODE_J);
    assert_string_equal(rig_screen(rig), "play");
    walk_out(rig);
    rig_back(rig);
    rig_choose(rig, "Leave");

    play_start_set(rig->app, rig->app->campaign.sets[0]);
    rig_wait(rig, 20);
    strike(rig);
    rig_wait(rig, 75);
    assert_string_equal(rig_screen(rig), "play");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(a_castle_run_keeps_a_best_that_verifies_to_the_same_time),
        ON_THE_RIG(a_frozen_process_marks_the_run_but_a_slow_frame_between_fights_does_not),
        ON_THE_RIG(one_key_resets_the_run_and_a_pause_is_marked),
        ON_THE_RIG(the_keyboard_or_a_gamepad_alone_reaches_every_screen),
        ON_THE_RIG(a_dropped_replay_opens_and_can_be_taken_over),
        ON_THE_RIG(a_castle_run_starts_over_from_its_second_set),
        ON_THE_RIG(a_rival_waits_for_practice_with_the_race),
        ON_THE_RIG(the_mouse_pauses_seeks_and_steps_back_a_tick),
        ON_THE_RIG(a_replay_of_two_heroes_and_an_older_one_play_and_can_be_left),
        ON_THE_RIG(takes_have_a_record_of_their_own_unless_assisted),
        ON_THE_RIG(a_clip_is_saved_through_ffmpeg_and_its_absence_does_no_harm),
        ON_THE_RIG(only_a_first_clear_has_a_kill_cam_and_any_key_skips_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
