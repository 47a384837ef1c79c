/* The game never adopts the player's locale, but a library may do it for the whole process. So
 * these tests adopt a German one themselves. */
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

#include "app/rig.h"
#include "base/hash.h"
#include "bot/plan_file.h"
#include "content/script.h"
#include "records/splits_file.h"
#include "saving/saver.h"

#define KEPT SOURCE_DIR "/tests/kept/0.1.0"

static void adopt_german(void)
{
    setenv("LOCPATH", LOCALES, 1);
    assert_non_null(setlocale(LC_ALL, "de_DE"));
    assert_string_equal(phrase("%.1f", 1.5).text, "1,5");
}

static void hash_file(Hash *hash, Path path)
{
    Source source;
    assert_true(source_load(&source, path.text, STORED_SIZE_LIMIT, &(Error){""}));
    hash_bytes(hash, source.text, source.size);
    source_free(&source);
}

static void hash_folder(Hash *hash, Path folder)
{
    Listing listing;
    assert_true(folder_list(folder.text, &listing, &(Error){""}) && listing.count > 0);
    for (int i = 0; i < listing.count; i++) {
        if (!folder_exists(listing.paths[i].text)) {
            hash_file(hash, listing.paths[i]);
        }
    }
    listing_free(&listing);
}

static void save_files_with_fractions(const Saver *saver)
{
    const char *folder = saver->profile.folder.text;
    Error err;
    Script script;
    KnownPlans known;
    RoomSet *set =
        room_set_load(SOURCE_DIR "/tests/rooms/gatehouse", &saver->book->rules, NULL, &err);
    assert_true(script_load(&script, KEPT "/script.json", NULL, &err));
    assert_true(script_save(&script, path_join(folder, "script.json").text, &err));
    assert_true(known_plans_load(&known, KEPT "/drawbridge.plans", set->rooms[0], NULL, &err));
    assert_true(known_plans_save(&known, path_join(folder, "known.plans").text, &err));
    assert_true(splits_file_save(&saver->speedrun->record, &saver->course,
                                 path_join(folder, "splits.lss").text, &err));
    script_free(&script);
    room_set_destroy(set);
}

/* The replays hold the world's hash, and so every fraction of the room and the rules. */
static uint64_t hash_of_all_that_is_saved(const Rig *rig, const char *name)
{
    setenv("XDG_DATA_HOME", path_join(rig->home.text, name).text, 1);
    Saver *saver = saver_create();
    saver_play(saver, 1);
    saver_save(saver);
    save_files_with_fractions(saver);
    Hash hash = hash_start();
    hash_folder(&hash, saver->profile.folder);
    hash_folder(&hash, path_join(saver->profile.folder.text, "plans"));
    hash_folder(&hash, path_join(saver->profile.folder.text, RECORDS_FOLDER));
    hash_folder(&hash, path_join(saver->profile.folder.text, REPLAYS_FOLDER));
    saver_destroy(saver);
    assert_int_equal(saver_find_rounds().of[KEPT_RECORD], 1);
    return hash.value;
}

static void a_decimal_comma_changes_no_byte_of_any_file(void **state)
{
    setlocale(LC_ALL, "C");
    const uint64_t plain = hash_of_all_that_is_saved(*state, "plain");
    adopt_german();
    assert_int_equal(hash_of_all_that_is_saved(*state, "Größe 城 قلعة"), plain);
}

static uint64_t picture_of_a_room(Rig *rig, const char *data_folder)
{
    Error err;
    app_destroy(rig->app);
    rig->app = app_create(data_folder, &err);
    assert_non_null(rig->app);
    assert_non_null(rig->app->audio);
    rig_play(rig, "armoury.json", HERO_MAGE);
    rig_wait(rig, 15);
    assert_string_equal(rig->app->toasts.items[0].text, "");
    return rig_picture(rig, rig->app->ui.screen);
}

static void neither_it_nor_a_foreign_install_folder_changes_a_pixel(void **state)
{
    Rig *rig = *state;
    setlocale(LC_ALL, "C");
    const uint64_t plain = picture_of_a_room(rig, DATA_DIR);
    adopt_german();
    const Path installed = path_join(rig->home.text, "Jeux vidéo משחקים");
    assert_int_equal(symlink(DATA_DIR, installed.text), 0);
    const uint64_t foreign = picture_of_a_room(rig, installed.text);
    assert_int_equal(foreign, plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(a_decimal_comma_changes_no_byte_of_any_file),
        AT_HOME(neither_it_nor_a_foreign_install_folder_changes_a_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
