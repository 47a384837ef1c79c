#include "app/rig.h"
#include "app/saves/save_transfer.h"
#include "base/lock.h"
#include "base/memory.h"
#include "expedition/high_scores.h"
#include "expedition/save_file.h"
#include "game/speedrun.h"

static const Category CATEGORY = {SCOPE_ROOM, "01-gatehouse/1", .game_speed = 100, .edition = 7};

static Path own(const Rig *rig, const char *name)
{
    return profile_path(&rig->app->profile, name);
}

static void given_file(const Rig *rig, const char *name, const char *text)
{
    for (const char *end = strchr(name, '/'); end != NULL; end = strchr(end + 1, '/')) {
        folder_make(own(rig, phrase("%.*s", (int)(end - name), name).text).text, IGNORE_ERROR);
    }
    assert_true(file_write(own(rig, name).text, text, strlen(text), IGNORE_ERROR));
}

static void then_file_is(const Rig *rig, const char *name, const char *expected)
{
    size_t size = 0;
    char *text = file_read(own(rig, name).text, 1 << 16, &size, IGNORE_ERROR);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

/* Moves it out of the player's folder. */
static Path export_now(Rig *rig)
{
    Export made;
    assert_true(saves_export(&rig->app->profile, &made, IGNORE_ERROR));
    const Path path = path_join(rig->home.text, "carried" ARCHIVE_ENDING);
    assert_int_equal(rename(made.path.text, path.text), 0);
    return path;
}

static void move_to_a_new_machine(Rig *rig)
{
    const Path folder = rig->app->profile.folder;
    assert_int_equal(rename(folder.text, path_join(rig->home.text, "old").text), 0);
    rig_relaunch(rig);
}

static bool import(Rig *rig, const char *path, Error *err)
{
    SaveArchive archive;
    const bool done = save_archive_load(&archive, path, err) &&
                      saves_import(&rig->app->profile, &rig->app->book->rules, &archive, err);
    save_archive_free(&archive);
    return done;
}

static void given_record(const Rig *rig, int ticks, int attempts, const char *replay)
{
    const Record record = {CATEGORY, attempts, 1, 1, {ticks}, {ticks}, .date = 1};
    given_file(rig, category_path(&CATEGORY, RECORDS_FOLDER, REPLAY_ENDING).text, replay);
    const Path path = category_path(&CATEGORY, own(rig, RECORDS_FOLDER).text, ".json");
    assert_true(record_save(&record, path.text, IGNORE_ERROR));
}

static void then_record_is(const Rig *rig, int ticks, int attempts, const char *replay)
{
    Record record;
    assert_true(record_find(&record, &CATEGORY, 1, own(rig, RECORDS_FOLDER).text, IGNORE_ERROR));
    assert_int_equal(record_best_ticks(&record), ticks);
    assert_int_equal(record.attempts, attempts);
    then_file_is(rig, category_path(&CATEGORY, RECORDS_FOLDER, REPLAY_ENDING).text, replay);
}

static void given_score(const Rig *rig, uint64_t seed)
{
    HighScores *scores = NEW(HighScores, 1);
    score_list_add(&scores->kinds[0], &(HighScore){.seed = seed, .depth = 1, .players = 1});
    assert_true(high_scores_save(scores, own(rig, SCORES_FILE).text, IGNORE_ERROR));
    free(scores);
}

static int score_count(const Rig *rig)
{
    HighScores *scores = NEW(HighScores, 1);
    assert_true(high_scores_load(scores, own(rig, SCORES_FILE).text, IGNORE_ERROR));
    const int count = scores->kinds[0].count;
    free(scores);
    return count;
}

static void an_import_keeps_the_best_of_both_however_often_it_is_made(void **state)
{
    Rig *rig = *state;
    progress_finish(&rig->app->profile.progress, "theirs", 2, false);
    progress_finish(&rig->app->profile.progress, "shared", 1, false);
    given_record(rig, 100, 5, "quick");
    given_score(rig, 1);
    given_file(rig, "rooms/hall.json", "theirs");
    given_file(rig, "rooms/a set/what?.json", "in a set");
    given_file(rig, "replays/run.replay", "a run");
    given_file(rig, "identity.json", "secret");
    const Path carried = export_now(rig);

    move_to_a_new_machine(rig);
    progress_finish(&rig->app->profile.progress, "shared", 3, false);
    given_record(rig, 200, 9, "slow");
    given_score(rig, 2);
    given_file(rig, "rooms/hall.json", "ours");
    for (int i = 0; i < 2; i++) {
        assert_true(import(rig, carried.text, IGNORE_ERROR));
    }
    rig_relaunch(rig);
    assert_int_equal(progress_stars(&rig->app->profile.progress, "theirs"), 2);
    assert_int_equal(progress_stars(&rig->app->profile.progress, "shared"), 3);
    then_record_is(rig, 100, 9, "quick");
    assert_int_equal(score_count(rig), 2);
    then_file_is(rig, "rooms/hall.json", "ours");
    then_file_is(rig, "rooms/hall-imported-1.json", "theirs");
    assert_false(file_exists(own(rig, "rooms/hall-imported-2.json").text));
    then_file_is(rig, "rooms/a set/what_.json", "in a set");
    then_file_is(rig, "replays/run.replay", "a run");
    assert_false(file_exists(own(rig, "identity.json").text));

    given_record(rig, 50, 10, "quicker");
    assert_true(import(rig, carried.text, IGNORE_ERROR));
    then_record_is(rig, 50, 10, "quicker");
}

static void a_pad_imports_a_drop_and_the_backup_undoes_what_it_replaced(void **state)
{
    Rig *rig = *state;
    rig->app->profile.settings.music_volume = 10;
    strcpy(rig->app->profile.settings.relay, "their.example");
    given_file(rig, "plans/a.json", "theirs");
    const Path carried = export_now(rig);

    move_to_a_new_machine(rig);
    const Settings *settings = &rig->app->profile.settings;
    given_file(rig, "plans/a.json", "ours");
    rig_plug(rig, rig->hands = 0);
    rig_choose(rig, "Settings");
    rig_choose(rig, "Saves");
    SDL_PushEvent(&(SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(carried.text)}});
    rig_wait(rig, 1); /* NOLINT(clang-analyzer-unix.Malloc): the game frees the path */
    rig_choose(rig, "Import");
    assert_int_equal(settings->music_volume, 10);
    assert_string_equal(settings->relay, "");
    then_file_is(rig, "plans/a.json", "theirs");

    rig_choose(rig, BACKUP_PREFIX);
    rig_choose(rig, "Import");
    assert_int_equal(settings->music_volume, settings_default().music_volume);
    then_file_is(rig, "plans/a.json", "ours");

    rig_choose(rig, "Export");
    Listing exports = folder_list_ending(own(rig, EXPORTS_FOLDER).text, "");
    assert_int_equal(exports.count, 3);
    listing_free(&exports);
}

/* Returns the stem of its replay's name. */
static Path given_expedition(const Rig *rig, int step)
{
    const Rules *rules = &rig->app->book->rules;
    ExpeditionTables *tables = expedition_tables_load(SOURCE_DIR, rules, NULL, IGNORE_ERROR);
    ExpeditionRun run;
    assert_true(
        save_file_read(SOURCE_DIR "/tests/fuzz/saved_run.json", rules, &run, NULL, IGNORE_ERROR));
    run.step = step;
    folder_make(own(rig, EXPEDITIONS_FOLDER).text, IGNORE_ERROR);
    assert_true(save_file_write(own(rig, "expeditions/run.json").text, &run,
                                &(RoomCache){.tables = tables}, IGNORE_ERROR));
    expedition_tables_destroy(tables);
    const Path stem = path_join("replays", save_file_stem(&run).text);
    given_file(rig, path_format("%s.replay", stem.text).text, phrase("to %d", step).text);
    return stem;
}

static int expedition_step(const Rig *rig)
{
    ExpeditionRun run;
    assert_true(save_file_read(own(rig, "expeditions/run.json").text, &rig->app->book->rules, &run,
                               NULL, IGNORE_ERROR));
    return run.step;
}

static void an_expedition_goes_on_from_the_further_save_unless_it_is_being_played(void **state)
{
    Rig *rig = *state;
    given_expedition(rig, 20);
    given_file(rig, "replays/run.replay", "a run");
    const Path carried = export_now(rig);
    const Path stem = given_expedition(rig, 30);
    assert_true(import(rig, carried.text, IGNORE_ERROR));
    assert_int_equal(expedition_step(rig), 30);
    then_file_is(rig, path_format("%s.replay", stem.text).text, "to 30");

    given_expedition(rig, 10);
    remove(own(rig, "replays/run.replay").text);
    Lock *lock = lock_try(own(rig, "expeditions/run.json").text);
    Error err;
    assert_false(import(rig, carried.text, &err));
    assert_contains(err.text, "expeditions/run.json: that expedition is being played");
    then_file_is(rig, "replays/run.replay", "a run");
    lock_release(lock);
    assert_true(import(rig, carried.text, IGNORE_ERROR));
    assert_int_equal(expedition_step(rig), 20);
    then_file_is(rig, path_format("%s.replay", stem.text).text, "to 20");
    then_file_is(rig, path_format("%s_000.replay", stem.text).text, "to 10");
}

static void nothing_is_imported_without_a_backup(void **state)
{
    Rig *rig = *state;
    given_file(rig, EXPORTS_FOLDER, "a file in the folder's way");
    Error err;
    assert_false(import(rig, SOURCE_DIR "/tests/fuzz/export.kbsaves", &err));
    assert_contains(err.text, "no backup could be made");
    assert_false(file_exists(own(rig, "replays/a.replay").text));
}

static bool parses(const char *text, Error *err)
{
    Source source = source_from("x.kbsaves", text, strlen(text));
    SaveArchive archive;
    const bool parsed = save_archive_parse(&archive, &source, err);
    save_archive_free(&archive);
    source_free(&source);
    return parsed;
}

static bool may_hold(const char *path, Error *err)
{
    const char *form = "{\"format\": 1, \"files\": [{\"path\": \"%s\", \"base64\": \"e30=\"}]}";
    return parses(path_format(form, path).text, err);
}

static void an_export_that_names_anything_but_a_save_is_refused_whole(void **state)
{
    static const char *const PATHS[] = {
        "",
        "/progress.json",
        "../progress.json",
        "rooms/../identity.json",
        "rooms/..\\\\..\\\\x.json",
        "rooms//x.json",
        "rooms/.json",
        "rooms/a/b/c.json",
        "rooms/.. /x.json",
        "rooms/c:x.json",
        "rooms/NUL.json",
        "rooms/com1/x.json",
        "rooms/a\\n.json",
        "rooms/kingsbreach.tiled-project",
        "plans/a/b.json",
        "progress.json/x",
        "identity.json",
    };
    Error err;
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        assert_false(may_hold(PATHS[i], &err));
        assert_contains(err.text, "files[0].path");
    }
    assert_true(may_hold("rooms/comb/שלום 1.JSON", &err));
    assert_false(parses("{\"format\": 2, \"files\": []}", &err));
    assert_false(parses("{\"format\": 1}", &err));
    assert_false(parses(
        "{\"format\": 1, \"files\": [{\"path\": \"progress.json\", \"base64\": \"{}\"}]}", &err));
    assert_contains(err.text, "expected base64");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(an_import_keeps_the_best_of_both_however_often_it_is_made),
        ON_THE_RIG(a_pad_imports_a_drop_and_the_backup_undoes_what_it_replaced),
        ON_THE_RIG(an_expedition_goes_on_from_the_further_save_unless_it_is_being_played),
        ON_THE_RIG(nothing_is_imported_without_a_backup),
        cmocka_unit_test(an_export_that_names_anything_but_a_save_is_refused_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
