/* Players' own rooms: in the menus, dropped on the window, solved, and edited while in play. */
#include <stdio.h>

#include "app/custom_rooms/custom_rooms.h"
#include "app/rig.h"
#include "base/text.h"
#include "base/wall_clock.h"
#include "game/plan_refit.h"
#include "game/speedrun.h"

#define DUMMY(x) "{\"kind\": \"dummy\", \"at\": [" #x ", 1.5]}"

static Path write_room(const char *folder, const char *file, const char *enemies)
{
    char text[1024];
    text_format(text, sizeof text,
                "{\"format\": 1, \"name\": \"Cell\", \"enemies\": [%s],"
                "\"tiles\": [\"########\", \"#......E\", \"#......#\", \"########\"],"
                "\"starts\": {\"mage\": [1.5, 1.5], \"hunter\": [1.5, 2.5],"
                "\"warrior\": [2.5, 1.5], \"rogue\": [2.5, 2.5]}}",
                enemies);
    const Path path = path_join(folder, file);
    Error err;
    assert_true(folder_make(folder, &err) && file_write(path.text, text, strlen(text), &err));
    return path;
}

static Path write_own_room(const Rig *rig, const char *enemies)
{
    return write_room(custom_rooms_folder(rig->app).text, "cell.json", enemies);
}

static void let_it_notice(Rig *rig)
{
    rig_wait(rig, 45);
}

static void go(Rig *rig, const char *label, const char *screen)
{
    rig_choose(rig, label);
    rig_wait(rig, 1);
    assert_string_equal(rig_screen(rig), screen);
}

static void enter_cell(Rig *rig, const char *enemies, const char *label, const char *screen)
{
    write_own_room(rig, enemies);
    go(rig, "Your rooms", "your rooms");
    go(rig, "Cell", "room");
    go(rig, label, screen);
}

static void drop(Rig *rig, const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
} /* NOLINT(clang-analyzer-unix.Malloc): the game frees it */

static int count_listed(const Rig *rig)
{
    Listing listed = custom_rooms_list(rig->app);
    const int count = listed.count;
    listing_free(&listed);
    return count;
}

static Orders *rogues_orders(const Rig *rig)
{
    return &match_plan(rig_match(rig))->orders[HERO_ROGUE];
}

static void a_pad_alone_makes_a_room_and_plays_practises_and_hosts_it(void **state)
{
    Rig *rig = *state;
    rig_plug(rig, 0);
    rig->hands = 0;
    go(rig, "Your rooms", "your rooms");
    go(rig, "New room", "room");
    go(rig, "Play", "play");
    assert_string_equal(rig_world(rig)->room->name, "New Room 1");
    rig_back(rig);
    go(rig, "Leave", "room");
    go(rig, "Practise", "practice");
    rig_back(rig);
    go(rig, "Leave", "room");
    go(rig, "Host for friends", "host");
    rig_back(rig);
    go(rig, "Back", "your rooms");
    go(rig, "New room", "room");
    assert_int_equal(count_listed(rig), 2);
}

static Path write_tiled_map(const char *folder, const char *file)
{
    const char *text = text_ends_with(file, ".tmx")
                           ? "<?xml version=\"1.0\"?>\n<map width=\"2\" tilewidth=\"32\"></map>"
                           : "{\"layers\": [], \"tilewidth\": 32, \"type\": \"map\"}";
    const Path path = path_join(folder, file);
    Error err;
    assert_true(folder_make(folder, &err) && file_write(path.text, text, strlen(text), &err));
    return path;
}

static void an_ordinary_tiled_map_is_listed_and_named_for_what_it_is(void **state)
{
    static const char *const FILES[] = {"a.json", "b.tmj", "c.tmx", "D.TMX", "E.Tmj"};
    Rig *rig = *state;
    const Rules *rules = &rig->app->book->rules;
    Error err;
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        write_tiled_map(custom_rooms_folder(rig->app).text, FILES[i]);
        const Path path = write_tiled_map(rig->home.text, FILES[i]);
        drop(rig, path.text);
        rig_wait(rig, 1);
        assert_string_equal(rig_screen(rig), "room");
        assert_int_equal(count_listed(rig), 2 * (i + 1));
        assert_null(room_set_load(path.text, rules, NULL, &err));
        assert_contains(err.text, "an ordinary Tiled map, not a room. To make a room");
    }

    const Path folder = path_join(rig->home.text, "set");
    write_tiled_map(folder.text, "sketch.tmx");
    assert_null(room_set_load(folder.text, rules, NULL, &err));
    assert_contains(err.text, "sketch.tmx: an ordinary Tiled map");
    write_room(folder.text, "cell.json", DUMMY(5.5));
    Warnings warnings = {0};
    RoomSet *set = room_set_load(folder.text, rules, &warnings, &err);
    assert_int_equal(set->count, 1);
    assert_contains(warnings.items[warnings.count - 1].text, "sketch.tmx: an ordinary Tiled map");
    room_set_destroy(set);
}

static void a_party_plays_the_room_that_was_hosted(void **state)
{
    Rig *rig = *state;
    rig->app->profile.settings.port = 31987;
    rig->app->profile.settings.reach = REACH_NEARBY; /* no test asks a real router */
    enter_cell(rig, DUMMY(5.5), "Host for friends", "host");
    rig_choose(rig, "List it on this network"); /* off: no test broadcasts on a real network */
    go(rig, "Open the lobby", "lobby");
    rig_choose(rig, "Start");
    for (int waits = 0; waits < 2000 && rig_match(rig) == NULL; waits++) {
        wall_sleep(0.005);
        rig_wait(rig, 1);
    }
    assert_string_equal(rig_world(rig)->room->name, "Cell");
}

static void the_folder_gets_a_tiled_project_that_follows_the_game(void **state)
{
    Rig *rig = *state;
    static const char MOVED[] = "{\"extensionsPath\": \"/gone\", \"folders\": [\"mine\"]}";
    const Path path = path_join(custom_rooms_folder(rig->app).text, "kingsbreach.tiled-project");
    Error err;
    custom_rooms_prepare(rig->app);
    assert_true(file_exists(path.text));
    assert_true(file_write(path.text, MOVED, strlen(MOVED), &err));
    custom_rooms_prepare(rig->app);
    Source source;
    assert_true(source_load(&source, path.text, 1 << 20, &err));
    assert_contains(source.text, "tiled/extensions");
    assert_contains(source.text, "mine");
    source_free(&source);
}

static void a_broken_room_is_listed_and_can_be_played_once_mended(void **state)
{
    Rig *rig = *state;
    go(rig, "Your rooms", "your rooms");
    write_own_room(rig, DUMMY(0.5));
    let_it_notice(rig);
    go(rig, "cell.json", "room");
    go(rig, "Play", "room");
    write_own_room(rig, DUMMY(5.5));
    let_it_notice(rig);
    go(rig, "Play", "play");
}

static void dropped_rooms_and_sets_stay_listed_until_taken_off(void **state)
{
    Rig *rig = *state;
    const Path set = path_join(rig->home.text, "cold-cells");
    const Path lone = write_room(rig->home.text, "LONE.JSON", DUMMY(5.5));
    write_room(set.text, "1.json", DUMMY(5.5));
    write_room(set.text, "2.json", DUMMY(4.5));
    for (int i = 0; i < 2 * SCREEN_CAPACITY; i++) {
        drop(rig, lone.text);
    }
    drop(rig, path_join(set.text, "").text);
    rig_wait(rig, 1);
    go(rig, "Play", "play");
    assert_int_equal(rig_match(rig)->def.set->count, 2);
    drop(rig, lone.text);
    rig_wait(rig, 1);
    assert_string_equal(rig_screen(rig), "play");

    rig_relaunch(rig);
    assert_int_equal(count_listed(rig), 2);
    go(rig, "Your rooms", "your rooms");
    go(rig, "Cold Cells", "room");
    go(rig, "Take off the list", "your rooms");
    assert_int_equal(count_listed(rig), 1);
    assert_true(folder_exists(set.text));
}

static void the_solver_leaves_plans_for_practice(void **state)
{
    Rig *rig = *state;
    const Rules *rules = &rig->app->book->rules;
    const Path path = write_own_room(rig, DUMMY(5.5));
    enter_cell(rig, DUMMY(5.5), "Run the solver", "room");
    assert_string_equal(rig->app->ui.focus_label, "Stop the solver");
    while (strcmp(rig->app->ui.focus_label, "Run the solver") != 0) {
        wall_sleep(0.1);
        rig_wait(rig, 15);
    }
    KnownPlans known;
    RoomSet *set = room_set_load(path.text, rules, NULL, &(Error){""});
    assert_true(refit_known_plans(set, 0, rules, &known));
    room_set_destroy(set);
}

static void a_saved_room_reloads_even_while_paused(void **state)
{
    Rig *rig = *state;
    enter_cell(rig, DUMMY(5.5), "Play", "play");
    rig_back(rig);
    write_own_room(rig, DUMMY(5.5));
    let_it_notice(rig);
    assert_string_equal(rig_screen(rig), "pause");
    write_own_room(rig, DUMMY(6.5));
    let_it_notice(rig);
    assert_string_equal(rig_screen(rig), "play");
    assert_near(rig_world(rig)->room->enemies[0].at.x, 6.5, 0);
}

static void break_and_mend(Rig *rig, const char *label, const char *screen)
{
    enter_cell(rig, DUMMY(5.5), label, screen);
    const Path path = write_own_room(rig, DUMMY(0.5));
    let_it_notice(rig);
    assert_string_equal(rig_screen(rig), "broken room");
    remove(path.text);
    let_it_notice(rig);
    go(rig, "Play the last good version", screen);
    assert_int_equal(rig_world(rig)->enemy_count, 1);
    write_own_room(rig, "oops");
    let_it_notice(rig);
    assert_string_equal(rig_screen(rig), "broken room");
    write_own_room(rig, DUMMY(5.5) "," DUMMY(6.5));
    let_it_notice(rig);
    assert_string_equal(rig_screen(rig), screen);
    assert_int_equal(rig_world(rig)->enemy_count, 2);
}

static void play_shows_a_fault_and_carries_on_when_it_is_mended(void **state)
{
    break_and_mend(*state, "Play", "play");
}

static void practice_shows_a_fault_and_carries_on_when_it_is_mended(void **state)
{
    break_and_mend(*state, "Practise", "practice");
}

static void a_file_that_is_missing_for_a_moment_is_no_fault(void **state)
{
    Rig *rig = *state;
    enter_cell(rig, DUMMY(5.5), "Play", "play");
    remove(write_own_room(rig, DUMMY(5.5)).text);
    rig_wait(rig, 15);
    assert_string_equal(rig_screen(rig), "play");
    write_own_room(rig, DUMMY(5.5));
    let_it_notice(rig);
    assert_true(rig_world(rig)->tick > 60);
}

static void orders_follow_their_enemies_through_an_edit_made_in_practice(void **state)
{
    Rig *rig = *state;
    enter_cell(rig, DUMMY(4.5) "," DUMMY(5.5) "," DUMMY(6.5), "Play", "play");
    orders_toggle_target(rogues_orders(rig), actor_enemy(0));
    orders_toggle_target(rogues_orders(rig), actor_enemy(2));
    rig_back(rig);
    go(rig, "Practise this room", "practice");
    write_own_room(rig, DUMMY(5.5) "," DUMMY(6.5));
    let_it_notice(rig);
    assert_int_equal(rogues_orders(rig)->step_count, 1);
    assert_int_equal(rogues_orders(rig)->steps[0].target.index, 1);
    rig_back(rig);
    rig_choose(rig, "End practice");
    let_it_notice(rig);
    assert_string_equal(rig_screen(rig), "play");
    assert_int_equal(rogues_orders(rig)->step_count, 1);
    assert_int_equal(rogues_orders(rig)->steps[0].target.index, 1);

    write_own_room(rig, DUMMY(5.5) "," DUMMY(6.25));
    let_it_notice(rig);
    assert_int_equal(rogues_orders(rig)->steps[0].target.index, 1);
}

static void a_saved_plan_is_cut_to_a_room_that_was_edited_meanwhile(void **state)
{
    Rig *rig = *state;
    enter_cell(rig, DUMMY(5.5) "," DUMMY(6.5), "Play", "play");
    orders_toggle_target(rogues_orders(rig), actor_enemy(0));
    orders_toggle_target(rogues_orders(rig), actor_enemy(1));
    rig_relaunch(rig);
    enter_cell(rig, DUMMY(5.5), "Play", "play");
    assert_int_equal(rogues_orders(rig)->step_count, 1);
    assert_int_equal(rig->app->toasts.count, 0);
}

static void finish_room(Rig *rig)
{
    const int room = rig_match(rig)->run.room;
    rig_wait(rig, 2);
    rig_key(SDL_SCANCODE_D, true);
    for (int i = 0; i < 40 && rig_match(rig)->run.room == room && !rig_match(rig)->run.finished;
         i++) {
        rig_wait(rig, 15);
    }
    rig_key(SDL_SCANCODE_D, false);
}

static int count_files(const Rig *rig, const char *folder)
{
    Listing files;
    folder_list(profile_path(&rig->app->profile, folder).text, &files, &(Error){""});
    const int count = files.count;
    listing_free(&files);
    return count;
}

static void an_edit_in_the_middle_of_a_set_goes_on_from_there_and_sets_no_record(void **state)
{
    Rig *rig = *state;
    const Path set = path_join(rig->home.text, "pair");
    write_room(set.text, "1.json", "");
    write_room(set.text, "2.json", DUMMY(4.5));
    drop(rig, set.text);
    rig_wait(rig, 1);
    rig->app->locals.players[0].hero = HERO_WARRIOR; /* in line with the exit */
    go(rig, "Play", "play");
    finish_room(rig);
    assert_int_equal(rig_match(rig)->run.room, 1);
    write_room(set.text, "2.json", "");
    let_it_notice(rig);
    assert_int_equal(rig_match(rig)->run.room, 1);
    assert_int_equal(rig_world(rig)->enemy_count, 0);
    finish_room(rig);
    assert_string_equal(rig_screen(rig), "results");
    rig_relaunch(rig);

    Listing records;
    folder_list(profile_path(&rig->app->profile, RECORDS_FOLDER).text, &records, &(Error){""});
    for (int i = 0; i < records.count; i++) {
        Record record;
        assert_true(record_load(&record, records.paths[i].text, &(Error){""}));
        assert_int_equal(record.finishes, 0);
    }
    listing_free(&records);
    assert_int_equal(count_files(rig, REPLAYS_FOLDER), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(a_pad_alone_makes_a_room_and_plays_practises_and_hosts_it),
        ON_THE_RIG(an_ordinary_tiled_map_is_listed_and_named_for_what_it_is),
        ON_THE_RIG(a_party_plays_the_room_that_was_hosted),
        ON_THE_RIG(the_folder_gets_a_tiled_project_that_follows_the_game),
        ON_THE_RIG(a_broken_room_is_listed_and_can_be_played_once_mended),
        ON_THE_RIG(dropped_rooms_and_sets_stay_listed_until_taken_off),
        ON_THE_RIG(the_solver_leaves_plans_for_practice),
        ON_THE_RIG(a_saved_room_reloads_even_while_paused),
        ON_THE_RIG(play_shows_a_fault_and_carries_on_when_it_is_mended),
        ON_THE_RIG(practice_shows_a_fault_and_carries_on_when_it_is_mended),
        ON_THE_RIG(a_file_that_is_missing_for_a_moment_is_no_fault),
        ON_THE_RIG(orders_follow_their_enemies_through_an_edit_made_in_practice),
        ON_THE_RIG(a_saved_plan_is_cut_to_a_room_that_was_edited_meanwhile),
        ON_THE_RIG(an_edit_in_the_middle_of_a_set_goes_on_from_there_and_sets_no_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
