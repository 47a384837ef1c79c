/* Files as released versions wrote them. They are never made again. */
#include "app/rig.h"
#include "base/text.h"
#include "bot/plan_file.h"
#include "content/room_file.h"
#include "content/script.h"
#include "expedition/high_scores.h"
#include "expedition/save_file.h"
#include "game/speedrun.h"
#include "game/verify/verification.h"
#include "support/room.h"

#define KEPT SOURCE_DIR "/tests/kept/0.1.0"
#define KEPT_RECORD KEPT "/player/records/room-solo-b64c652f7b928534"
#define KEPT_EXPLORER SOURCE_DIR "/tests/kept/0.2.0/player"

static void copy_tree(const char *from, const char *to) /* NOLINT(misc-no-recursion) */
{
    Error err;
    Listing listing = {0};
    Source source = {0};
    if (folder_exists(from)) {
        assert_true(folder_make(to, &err) && folder_list(from, &listing, &err));
    } else {
        assert_true(source_load(&source, from, STORED_SIZE_LIMIT, &err) &&
                    file_write(to, source.text, source.size, &err));
    }
    for (int i = 0; i < listing.count; i++) {
        copy_tree(listing.paths[i].text, path_join(to, path_name(listing.paths[i].text)).text);
    }
    listing_free(&listing);
    source_free(&source);
}

static App *given_the_kept_player(Rig *rig, const char *folder)
{
    copy_tree(folder, path_join(rig->home.text, "kingsbreach").text);
    rig_relaunch(rig);
    assert_string_equal(rig->app->toasts.items[0].text, "");
    return rig->app;
}

/* It holds the rules and the room that the kept player had. The caller destroys it. */
static Replay *kept_replay(void)
{
    Replay *replay = replay_load(KEPT_RECORD REPLAY_ENDING, IGNORE_ERROR);
    assert_non_null(replay);
    return replay;
}

/* Makes the Drawbridge the Gatehouse's only room, with `before` replaced by `after` in its text. */
static const RoomSet *given_drawbridge(Rig *rig, const char *before, const char *after)
{
    App *app = rig->app;
    Replay *replay = kept_replay();
    const char *old = replay->sets[0]->sources[0].text;
    const char *found = strstr(old, before);
    assert_non_null(found);
    char text[4096];
    text_format(text, sizeof text, "%.*s%s%s", (int)(found - old), old, after,
                found + strlen(before));
    replay_destroy(replay);
    const Path folder = path_join(rig->home.text, "01-gatehouse");
    assert_true(
        folder_make(folder.text, IGNORE_ERROR) &&
        file_write(path_join(folder.text, "1.json").text, text, strlen(text), IGNORE_ERROR));
    RoomSet **set = &app->campaign.sets[app->campaign.first_set];
    room_set_destroy(*set);
    *set = room_set_load(folder.text, &app->book->rules, NULL, IGNORE_ERROR);
    assert_non_null(*set);
    return *set;
}

/* A later version may add keys. */
static void assert_holds(const cJSON *new, const cJSON *old) /* NOLINT(misc-no-recursion) */
{
    if (!cJSON_IsObject(old) && !cJSON_Compare(new, old, true)) {
        fail_msg("%s has changed", old->string);
    }
    for (const cJSON *member = cJSON_IsObject(old) ? old->child : NULL; member != NULL;
         member = member->next) {
        if (strcmp(member->string, "format") != 0) {
            assert_holds(cJSON_GetObjectItem(new, member->string), member);
        }
    }
}

static void assert_nothing_lost(bool saved, const char *path, const char *kept)
{
    Error err;
    JsonFile new;
    JsonFile old;
    assert_true(saved);
    assert_holds(json_load(&new, path, INT32_MAX, NULL, &err).node,
                 json_load(&old, kept, 1, NULL, &err).node);
    assert_true(json_close(&new) && json_close(&old));
}

static void settings_and_progress_open_whole(void **state)
{
    const Profile *profile = &given_the_kept_player(*state, KEPT "/player")->profile;
    assert_string_equal(profile->settings.name, "Zoë \"100%s\"");
    assert_int_equal(profile->settings.bindings.controls[SCHEME_KEYBOARD][ACTION_UP],
                     SDL_SCANCODE_UP);
    assert_int_equal(progress_of(&profile->progress, "01-gatehouse").assisted_stars, 3);

    Error err;
    const Path again = path_join(profile->folder.text, "again.json");
    assert_nothing_lost(settings_save(&profile->settings, again.text, &err), again.text,
                        KEPT "/player/settings.json");
    assert_nothing_lost(progress_save(&profile->progress, again.text, &err), again.text,
                        KEPT "/player/progress.json");
}

static void a_record_is_found_under_its_category_with_a_replay_that_proves_it(void **state)
{
    static Course course;
    const App *app = given_the_kept_player(*state, KEPT "/player");
    Replay *replay = kept_replay();
    course_of_room(&course, replay->sets[0], 0);
    const Category category = category_of(&course, replay->book);
    const Path folder = path_join(app->profile.folder.text, RECORDS_FOLDER);
    const Path again = path_join(folder.text, "again.json");
    Error err;
    Record record;
    assert_true(record_find(&record, &category, 1, folder.text, &err));
    assert_int_equal(record_best_ticks(&record), 245);
    assert_nothing_lost(record_save(&record, again.text, &err), again.text,
                        category_path(&category, KEPT "/player/records", ".json").text);

    assert_true(file_exists(category_path(&category, folder.text, REPLAY_ENDING).text));
    Verification *result = verify_replay(replay, &err);
    assert_non_null(result);
    assert_int_equal(result->watch.ticks, 245);
    verification_destroy(result);
    replay_destroy(replay);
}

static void a_record_of_a_changed_room_is_an_older_best_and_no_rival(void **state)
{
    static Course course;
    const App *app = given_the_kept_player(*state, KEPT "/player");
    course_of_room(&course, given_drawbridge(*state, "ready", "guard"), 0);
    Category category = category_of(&course, app->book);
    const Path folder = profile_path(&app->profile, RECORDS_FOLDER);
    Record record;
    assert_true(record_find(&record, &category, 1, folder.text, IGNORE_ERROR));
    assert_int_equal(record_best_ticks(&record), 0);
    assert_int_equal(record_older_best_ticks(&category, folder.text), 245);
    category.crew = CREW_TWO;
    assert_int_equal(record_older_best_ticks(&category, folder.text), 0);
    assert_int_equal(progress_next(&app->profile.progress, &app->campaign), 2);

    rig_choose(*state, "Speedrun");
    rig_choose(*state, "All records");
    rig_choose(*state, "The Drawbridge");
    rig_choose(*state, "Race");
    assert_string_equal(rig_screen(*state), "viewer");
}

static bool has_orders(Rig *rig, const RoomSet *set)
{
    const Plan plan = profile_load_plan(&rig->app->profile, set, 0);
    return !plan_same(&plan, &(Plan){0});
}

/* The first time it is of format 1, and the second of today's. */
static void a_plan_is_kept_from_a_redesigned_room_until_its_own_is_back(void **state)
{
    Rig *rig = *state;
    given_the_kept_player(rig, KEPT "/player");
    for (int format = 1; format <= 2; format++) {
        assert_false(has_orders(rig, given_drawbridge(rig, "ready", "guard")));
        assert_false(has_orders(rig, given_drawbridge(rig, "#..", "##.")));
        assert_true(has_orders(
            rig, given_drawbridge(rig, "\"hint\": \"", phrase("\"hint\": \"%d", format).text)));
    }
}

static void a_players_plan_is_found_for_its_room_and_the_solvers_open_whole(void **state)
{
    App *app = given_the_kept_player(*state, KEPT "/player");
    const Path again = path_join(app->profile.folder.text, "again.json");
    Error err;
    const RoomSet *set = given_drawbridge(*state, "", "");
    const Plan plan = profile_load_plan(&app->profile, set, 0);
    assert_nothing_lost(plan_save(&plan, again.text, &err), again.text,
                        KEPT "/player/plans/cf73a59155097110.plan");

    KnownPlans known;
    const char *path = KEPT "/drawbridge.plans";
    assert_true(known_plans_load(&known, path, set->rooms[0], NULL, &err));
    assert_nothing_lost(known_plans_save(&known, again.text, &err), again.text, path);
}

static void a_room_and_a_script_play_out_as_they_did(void **state)
{
    Error err;
    Script script;
    Warnings warnings = {0};
    Replay *replay = kept_replay();
    const Rulebook *book = replay->book;
    Room *room = room_load(KEPT "/room.json", &book->rules, &warnings, &err);
    assert_non_null(room);
    assert_true(script_load(&script, KEPT "/script.json", &warnings, &err));
    assert_int_equal(warnings.count, 0);
    World *world = world_create(&(WorldDef){&book->rules, room, .party = script.party});
    while (world->tick < script_length(&script)) {
        script_step(&script, world);
    }
    assert_int_equal(world_hash(world), 0x5bb71ff140e5b4ef);
    world_destroy(world);
    script_free(&script);
    room_destroy(room);
    replay_destroy(replay);
}

static void an_expeditions_save_and_records_open_whole(void **state)
{
    static HighScores scores;
    const char *save = KEPT_EXPLORER "/expeditions/2027-01-15_08-00-00_daily-20270131.json";
    const App *app = given_the_kept_player(*state, KEPT_EXPLORER);
    const Path again = path_join(app->profile.folder.text, "again.json");
    Error err;
    assert_true(high_scores_load(&scores, KEPT_EXPLORER "/" SCORES_FILE, &err));
    assert_nothing_lost(high_scores_save(&scores, again.text, &err), again.text,
                        KEPT_EXPLORER "/" SCORES_FILE);

    ExpeditionRun run;
    RoomCache cache = {.tables = &(ExpeditionTables){.rules = &app->book->rules}};
    assert_true(save_file_read(save, &app->book->rules, &run, &cache.held, &err));
    assert_nothing_lost(save_file_write(again.text, &run, &cache, &err), again.text, save);
    cached_rooms_free(&cache.held);
}

static void a_saved_expedition_goes_on_in_its_room_with_its_gold(void **state)
{
    Rig *rig = *state;
    given_the_kept_player(rig, KEPT_EXPLORER);
    rig_choose(rig, "Expedition");
    rig_choose(rig, "Continue Daily");
    rig_wait(rig, 2);
    assert_string_equal(rig_world(rig)->room->name, "The Steward's Ice House");
    assert_int_equal(rig_world(rig)->room->inventory.gold, 90);
}

static void an_expeditions_record_is_shown_as_older(void **state)
{
    Rig *rig = *state;
    given_the_kept_player(rig, KEPT_EXPLORER);
    rig_choose(rig, "Expedition");
    rig_choose(rig, "Records");
    rig_focus(rig, "Older rules");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(settings_and_progress_open_whole),
        AT_HOME(a_record_is_found_under_its_category_with_a_replay_that_proves_it),
        AT_HOME(a_record_of_a_changed_room_is_an_older_best_and_no_rival),
        AT_HOME(a_plan_is_kept_from_a_redesigned_room_until_its_own_is_back),
        AT_HOME(an_expeditions_record_is_shown_as_older),
        AT_HOME(a_players_plan_is_found_for_its_room_and_the_solvers_open_whole),
        AT_HOME(an_expeditions_save_and_records_open_whole),
        AT_HOME(a_saved_expedition_goes_on_in_its_room_with_its_gold),
        cmocka_unit_test(a_room_and_a_script_play_out_as_they_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
