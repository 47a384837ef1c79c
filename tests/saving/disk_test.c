/* A full disk and a read-only one: a small tmpfs, in a mount namespace of this process's own. */
#define _GNU_SOURCE /* NOLINT: for unshare */
#include <sched.h>
#include <stdio.h>
#include <sys/mount.h>
#include <unistd.h>

#include "app/play/expedition_pages.h"
#include "app/rig.h"
#include "saving/saver.h"

enum { PAGE_SIZE = 4096, SKIPPED = 77 };

static int set_up(void **state)
{
    rig_make_home(state);
    const Rig *rig = *state;
    return mount("tmpfs", rig->home.text, "tmpfs", 0, "size=512k");
}

static int tear_down(void **state)
{
    const Rig *rig = *state;
    return umount2(rig->home.text, MNT_DETACH) | rig_tear_down(state);
}

static void given_free_pages(const Rig *rig, int pages)
{
    static const char PAGE[PAGE_SIZE];
    FILE *ballast = fopen(path_join(rig->home.text, "ballast").text, "wb");
    assert_non_null(ballast);
    off_t size = 0;
    while (write(fileno(ballast), PAGE, PAGE_SIZE) == PAGE_SIZE) {
        size += PAGE_SIZE;
    }
    assert_int_equal(ftruncate(fileno(ballast), size - (off_t)pages * PAGE_SIZE), 0);
    fclose(ballast);
}

static void given_full_disk(const Rig *rig)
{
    given_free_pages(rig, 0);
}

static void given_read_only_folder(const Rig *rig)
{
    assert_int_equal(mount(NULL, rig->home.text, NULL, MS_REMOUNT | MS_RDONLY, NULL), 0);
}

static bool was_told(const Toasts *toasts, const char *file, const char *cause)
{
    bool told = false;
    for (int i = 0; i < toasts->count; i++) {
        const char *text = toasts->items[i].text;
        told = told || (strstr(text, file) != NULL && strstr(text, cause) != NULL);
    }
    return told;
}

/* The caller destroys the saver. */
static Saver *save_round(int round)
{
    Saver *saver = saver_create();
    saver_play(saver, round);
    saver_save(saver);
    return saver;
}

static void however_little_room_is_left_each_file_is_saved_or_else_kept_and_named(void **state)
{
    enum { AMPLE_PAGES = 6 };
    saver_destroy(save_round(1));
    for (int pages = 0; pages <= AMPLE_PAGES; pages++) {
        const Rounds before = saver_find_rounds();
        const int round = 2 + pages;
        given_free_pages(*state, pages);
        Saver *saver = save_round(round);
        const Rounds after = saver_find_rounds();
        const bool run_told = strstr(saver->speedrun->error.text, "No space left") != NULL;
        const bool told[KEPT_COUNT] = {was_told(&saver->toasts, "settings", "No space left"),
                                       was_told(&saver->toasts, "progress", "No space left"),
                                       was_told(&saver->toasts, ".plan", "No space left"),
                                       run_told,
                                       run_told,
                                       was_told(&saver->toasts, "bookmark", "No space left"),
                                       was_told(&saver->toasts, SCORES_FILE, "No space left")};
        for (Kept kept = 0; kept < KEPT_COUNT; kept++) {
            assert_true(after.of[kept] == round ||
                        (after.of[kept] == before.of[kept] && told[kept]));
            assert_true(pages > 0 || after.of[kept] != round);
            assert_true(pages < AMPLE_PAGES || after.of[kept] == round);
        }
        saver_destroy(saver);
    }
}

static void what_a_full_disk_refused_is_saved_on_quitting_if_there_is_room_by_then(void **state)
{
    saver_destroy(save_round(1));
    given_full_disk(*state);
    Saver *saver = save_round(2);
    given_free_pages(*state, 10);
    saver_destroy(saver);
    assert_int_equal(saver_find_rounds().of[KEPT_SETTINGS], 2);
    assert_int_equal(saver_find_rounds().of[KEPT_PROGRESS], 2);
}

static void then_the_screen_says(Rig *rig, const char *file, const char *cause)
{
    assert_true(was_told(&rig->app->toasts, file, cause));
    rig->app->toasts.count = 0;
}

static void play_on_a_bad_disk(Rig *rig, void (*spoil)(const Rig *rig), const char *cause)
{
    saver_destroy(save_round(1));
    spoil(rig);
    rig_relaunch(rig);
    assert_int_equal(rig->app->profile.settings.port, 1);
    rig_choose(rig, "Settings");
    rig_back(rig);
    then_the_screen_says(rig, "settings.json", cause);

    play_start_set(rig->app, rig->app->campaign.sets[rig->app->campaign.first_set + 1]);
    rig_wait(rig, 2);
    assert_false(was_told(&rig->app->toasts, ".plan", cause)); /* none has changed */
    assert_true(was_told(&rig->app->toasts, ".replay", cause));
    then_the_screen_says(rig, "progress.json", cause);

    orders_toggle_target(&match_plan(rig_match(rig))->orders[HERO_ROGUE], actor_enemy(0));
    rig_back(rig);
    rig_choose(rig, "Leave");
    then_the_screen_says(rig, ".plan", cause);

    rig_choose(rig, "Expedition");
    rig_choose(rig, "Daily");
    rig_wait(rig, 2);
    rig_back(rig);
    rig_choose(rig, "Save and leave");
    then_the_screen_says(rig, "/expeditions", cause);
    for (Kept kept = 0; kept < KEPT_COUNT; kept++) {
        assert_int_equal(saver_find_rounds().of[kept], 1);
    }
}

static void on_a_full_disk_the_game_plays_on_says_so_and_loses_nothing(void **state)
{
    play_on_a_bad_disk(*state, given_full_disk, "No space left");
}

static void in_a_read_only_folder_the_game_plays_on_says_so_and_loses_nothing(void **state)
{
    play_on_a_bad_disk(*state, given_read_only_folder, "Read-only");
}

static void in_a_read_only_folder_a_new_best_is_reported_and_the_old_one_stays(void **state)
{
    saver_destroy(save_round(1));
    given_read_only_folder(*state);
    Saver *saver = save_round(2);
    assert_contains(saver->speedrun->error.text, "Read-only");
    saver_destroy(saver);
    assert_int_equal(saver_find_rounds().of[KEPT_RECORD], 1);
}

static void a_best_that_a_full_disk_refused_says_so_and_is_saved_once_there_is_room(void **state)
{
    Saver *saver = save_round(1);
    assert_false(saver->speedrun->best_unsaved);
    saver_destroy(saver);
    given_full_disk(*state);
    saver = save_round(2);
    assert_true(saver->speedrun->is_best && saver->speedrun->best_unsaved);
    given_free_pages(*state, 10);
    saver_destroy(saver);
    assert_int_equal(saver_find_rounds().of[KEPT_RECORD], 2);
}

/* Saved in the King's room, which needs no generating. */
static Expedition *given_an_expedition(Rig *rig)
{
    rig_relaunch(rig);
    const App *app = rig->app;
    Expedition *expedition = expedition_create(
        &(ExpeditionDef){app->book, app->data_folder.text, app->profile.folder.text, "Ada"},
        &(Warnings){0}, &(Error){""});
    ExpeditionRun run =
        expedition_run_begin(expedition->tables, EXPEDITION_CASTLE, UINT64_MAX, 1800000000);
    run.here.stage = STAGE_KING;
    run.depth = CASTLE_ROOMS;
    run.kills = 77;
    expedition_begin(expedition, &run);
    expedition_put_aside(expedition);
    expedition_begin(expedition, &run);
    return expedition;
}

static void an_ending_on_a_full_disk_cannot_be_retried_and_is_entered_in_the_end(void **state)
{
    Rig *rig = *state;
    Expedition *expedition = given_an_expedition(rig);
    const Path save = expedition->slot.path;
    given_full_disk(rig);
    expedition_give_up(expedition);
    assert_contains(phrase_of_standing(expedition).text, "Not in your records yet");
    assert_false(expedition_resume(expedition, save.text, &(Error){""}));
    expedition_destroy(expedition);
    rig_relaunch(rig);
    then_the_screen_says(rig, SCORES_FILE, "No space left");

    given_free_pages(rig, 10);
    rig_relaunch(rig);
    HighScores *scores = high_scores_open(rig->app);
    const HighScore *score = score_list_find(&scores->kinds[EXPEDITION_CASTLE], UINT64_MAX,
                                             high_scores_edition(rig->app));
    assert_true(score != NULL && score->kills == 77 && score->depth == CASTLE_ROOMS);
    assert_true(score->began == 1800000000 && !score->won && !score->assisted);
    free(scores);
}

static void an_ending_in_a_read_only_folder_says_so_and_keeps_the_save(void **state)
{
    Rig *rig = *state;
    Expedition *expedition = given_an_expedition(rig);
    const Path save = expedition->slot.path;
    save_slot_release(&expedition->slot); /* An open file would stop the remounting. */
    given_read_only_folder(rig);
    expedition_give_up(expedition);
    assert_contains(phrase_of_standing(expedition).text, "could not be saved");
    assert_true(file_exists(save.text));
    expedition_destroy(expedition);
}

static void a_save_that_a_full_disk_kept_from_being_marked_still_resumes_as_assisted(void **state)
{
    Rig *rig = *state;
    Expedition *expedition = given_an_expedition(rig);
    const Path save = expedition->slot.path;
    given_full_disk(rig);
    assert_true(expedition_resume(expedition, save.text, &(Error){""}));
    assert_false(expedition->run.assisted);
    expedition->is_in_a_fight = true;
    assert_true(expedition_resume(expedition, save.text, &(Error){""}));
    assert_true(expedition->run.assisted);
    expedition_destroy(expedition);
}

static void where_no_folder_can_be_made_the_game_says_so_and_plays(void **state)
{
    Rig *rig = *state;
    given_read_only_folder(rig);
    rig_relaunch(rig);
    then_the_screen_says(rig, "Nothing will be saved", "Read-only");
    rig_play(rig, "door.json", HERO_MAGE);
    rig_wait(rig, 5);
    assert_string_equal(rig_screen(rig), "play");
}

static bool map_to_root(const char *file, int id)
{
    FILE *map = fopen(file, "w");
    return map != NULL && fprintf(map, id < 0 ? "deny" : "0 %d 1", id) > 0 && fclose(map) == 0;
}

static bool enter_own_namespace(void)
{
    const int user = (int)getuid();
    const int group = (int)getgid();
    return unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 && map_to_root("/proc/self/uid_map", user) &&
           map_to_root("/proc/self/setgroups", -1) && map_to_root("/proc/self/gid_map", group);
}

#define ON_A_SMALL_DISK(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_SMALL_DISK(however_little_room_is_left_each_file_is_saved_or_else_kept_and_named),
        ON_A_SMALL_DISK(what_a_full_disk_refused_is_saved_on_quitting_if_there_is_room_by_then),
        ON_A_SMALL_DISK(on_a_full_disk_the_game_plays_on_says_so_and_loses_nothing),
        ON_A_SMALL_DISK(in_a_read_only_folder_the_game_plays_on_says_so_and_loses_nothing),
        ON_A_SMALL_DISK(in_a_read_only_folder_a_new_best_is_reported_and_the_old_one_stays),
        ON_A_SMALL_DISK(a_best_that_a_full_disk_refused_says_so_and_is_saved_once_there_is_room),
        ON_A_SMALL_DISK(an_ending_on_a_full_disk_cannot_be_retried_and_is_entered_in_the_end),
        ON_A_SMALL_DISK(an_ending_in_a_read_only_folder_says_so_and_keeps_the_save),
        ON_A_SMALL_DISK(a_save_that_a_full_disk_kept_from_being_marked_still_resumes_as_assisted),
        ON_A_SMALL_DISK(where_no_folder_can_be_made_the_game_says_so_and_plays),
    };
    if (!enter_own_namespace()) {
        puts("Skipped: this machine does not let a test make a mount namespace");
        return SKIPPED;
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
