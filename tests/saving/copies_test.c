/* Two or more copies of the game on one profile. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/rig.h"
#include "base/lock.h"
#include "base/text.h"
#include "expedition/high_score_entry.h"
#include "replay/replay.h"
#include "saving/saver.h"

enum { COPIES = 4, ROUNDS = 12 };

static int count_files(const char *folder)
{
    Listing files;
    assert_true(folder_list(folder, &files, &(Error){""}));
    const int count = files.count;
    listing_free(&files);
    return count;
}

/* Each is a process, and all start together. */
static void when_copies_run(bool (*play)(Saver *saver, int copy))
{
    int gate[2];
    pid_t children[COPIES];
    assert_int_equal(pipe(gate), 0);
    for (int copy = 0; copy < COPIES; copy++) {
        children[copy] = fork();
        if (children[copy] == 0) {
            Saver *saver = saver_create();
            close(gate[1]);
            const bool played = read(gate[0], &(char){0}, 1) == 0 && play(saver, copy);
            _exit(played && saver->toasts.count == 0 ? 0 : 1);
        }
    }
    close(gate[0]);
    close(gate[1]);
    for (int copy = 0; copy < COPIES; copy++) {
        int status = -1;
        waitpid(children[copy], &status, 0);
        assert_int_equal(status, 0);
    }
}

static Record stored_record(const Saver *saver, int *replay_ticks)
{
    Record record;
    Error err;
    const Category category = category_of(&saver->course, saver->book);
    const Path folder = profile_path(&saver->profile, RECORDS_FOLDER);
    assert_true(record_find(&record, &category, 1, folder.text, &err));
    Replay *replay = replay_load(category_path(&category, folder.text, REPLAY_ENDING).text, &err);
    assert_non_null(replay);
    *replay_ticks = replay->length;
    replay_destroy(replay);
    return record;
}

static bool save_everything(Saver *saver, int copy)
{
    Profile *profile = &saver->profile;
    Settings *settings = &profile->settings;
    int *const own[COPIES] = {&settings->effects_volume, &settings->music_volume,
                              &settings->move_dead_zone, &settings->port};
    Error error = {""};
    for (int round = 1; round <= ROUNDS && error.text[0] == '\0'; round++) {
        const int turn = round * COPIES + copy;
        *own[copy] = round;
        profile_watch_settings(profile);
        progress_finish(&profile->progress, phrase("%d", turn).text, 1, false);
        profile_save_progress(profile);
        high_scores_enter(profile->folder.text, EXPEDITION_CASTLE,
                          &(HighScore){(uint64_t)turn, .depth = 1}, "", &error);
        saver->plan.orders[HERO_ROGUE].delay_ticks = turn;
        profile_save_plan(profile, saver->set, 0, &saver->plan);
        saver_run(saver, 100 - turn);
        speedrun_end(saver->speedrun);
        error = saver->speedrun->error.text[0] != '\0' ? saver->speedrun->error : error;
    }
    return error.text[0] == '\0';
}

static void copies_that_save_at_once_lose_nothing_of_each_others(void **state)
{
    when_copies_run(save_everything);
    Saver *saver = saver_create();
    const Profile *profile = &saver->profile;
    assert_int_equal(saver->toasts.count, 0);
    assert_int_equal(profile->settings.effects_volume, ROUNDS);
    assert_int_equal(profile->settings.music_volume, ROUNDS);
    assert_int_equal(profile->settings.move_dead_zone, ROUNDS);
    assert_int_equal(profile->settings.port, ROUNDS);
    assert_int_equal(profile->progress.count, COPIES * ROUNDS);
    assert_true(
        high_scores_load(&saver->scores, profile_path(profile, SCORES_FILE).text, &(Error){""}));
    assert_int_equal(saver->scores.kinds[EXPEDITION_CASTLE].count, COPIES * ROUNDS);
    assert_int_equal(saver->plan.orders[HERO_ROGUE].delay_ticks / COPIES, ROUNDS);
    assert_int_equal(count_files(profile_path(profile, "plans").text), 1);

    int replay_ticks = 0;
    const Record record = stored_record(saver, &replay_ticks);
    assert_int_equal(record.attempts, COPIES * ROUNDS);
    assert_int_equal(record.finishes, COPIES * ROUNDS);
    assert_int_equal(record_best_ticks(&record), 100 - (ROUNDS + 1) * COPIES + 1);
    assert_int_equal(replay_ticks, record_best_ticks(&record));
    /* All of them began in the same second. */
    assert_int_equal(count_files(profile_path(profile, REPLAYS_FOLDER).text), COPIES * ROUNDS);
    saver_destroy(saver);
}

static bool write_one_file(Saver *saver, int copy)
{
    static char letters[1 << 16];
    memset(letters, 'a' + copy, sizeof letters);
    const Path path = profile_path(&saver->profile, "shared");
    bool whole = true;
    for (int round = 0; round < ROUNDS && whole; round++) {
        size_t size = 0;
        char *text = file_write(path.text, letters, sizeof letters, &(Error){""})
                         ? file_read(path.text, sizeof letters, &size, &(Error){""})
                         : NULL;
        whole = size == sizeof letters && strspn(text, (char[]){text[0], '\0'}) == size;
        free(text);
    }
    return whole;
}

static void writers_with_no_lock_still_never_share_a_draft(void **state)
{
    when_copies_run(write_one_file);
    assert_int_equal(count_files(path_join(((Rig *)*state)->home.text, "kingsbreach").text), 1);
}

static void a_lock_keeps_others_from_its_file_alone_and_dies_with_its_holder(void **state)
{
    const Rig *rig = *state;
    const Path path = path_join(rig->home.text, "file");
    const pid_t child = fork();
    if (child == 0) {
        lock_take(path.text);
        raise(SIGSTOP);
        _exit(0);
    }
    waitpid(child, NULL, WUNTRACED);
    Lock *same = lock_try(path.text);
    Lock *other = lock_try(path_join(rig->home.text, "other").text);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    assert_true(same == NULL && other != NULL);
    same = lock_try(path.text);
    assert_non_null(same);
    lock_release(same);
    lock_release(other);
}

static void a_run_of_376_ticks_never_replaces_one_of_105_whichever_ends_first(void **state)
{
    Saver *slow = saver_create();
    Saver *fast = saver_create();
    saver_run(slow, 376);
    saver_run(fast, 105);
    assert_true(slow->speedrun->is_best && fast->speedrun->is_best);
    speedrun_end(fast->speedrun);
    speedrun_end(slow->speedrun);
    assert_true(!slow->speedrun->is_best && !slow->speedrun->best_unsaved &&
                fast->speedrun->is_best);
    int replay_ticks = 0;
    Record record = stored_record(slow, &replay_ticks);
    assert_true(record_best_ticks(&record) == 105 && replay_ticks == 105);
    assert_true(record.segments[0] == 105 && record.attempts == 2 && record.finishes == 2);

    saver_run(slow, 90);
    saver_run(fast, 80);
    speedrun_end(slow->speedrun);
    speedrun_end(fast->speedrun);
    record = stored_record(slow, &replay_ticks);
    assert_true(record_best_ticks(&record) == 80 && replay_ticks == 80 && record.attempts == 4);
    saver_destroy(slow);
    saver_destroy(fast);
}

static void only_the_settings_that_a_copy_changed_are_its_to_save(void **state)
{
    Saver *first = saver_create();
    Saver *second = saver_create();
    text_copy(first->profile.settings.name, SETTING_NAME_SIZE, "Ada");
    bindings_set(&first->profile.settings.bindings, SCHEME_KEYBOARD, ACTION_UP, SDL_SCANCODE_F1);
    profile_save_settings(&first->profile);
    second->profile.settings.shake = false;
    bindings_set(&second->profile.settings.bindings, SCHEME_KEYBOARD, ACTION_DOWN, SDL_SCANCODE_F2);
    profile_save_settings(&second->profile);
    profile_save_settings(&first->profile);
    assert_string_equal(second->profile.settings.name, "");
    saver_destroy(first);
    saver_destroy(second);

    Saver *later = saver_create();
    const Settings *settings = &later->profile.settings;
    assert_string_equal(settings->name, "Ada");
    assert_false(settings->shake);
    assert_int_equal(settings->bindings.controls[SCHEME_KEYBOARD][ACTION_UP], SDL_SCANCODE_F1);
    assert_int_equal(settings->bindings.controls[SCHEME_KEYBOARD][ACTION_DOWN], SDL_SCANCODE_F2);
    saver_destroy(later);
}

static void progress_keeps_the_best_of_both_copies(void **state)
{
    Saver *first = saver_create();
    Saver *second = saver_create();
    progress_finish(&first->profile.progress, "keep", 3, false);
    profile_save_progress(&first->profile);
    progress_finish(&second->profile.progress, "keep", 1, false);
    progress_reach(&second->profile.progress, "keep", 4);
    profile_save_progress(&second->profile);
    saver_destroy(first);
    saver_destroy(second);

    Saver *later = saver_create();
    const SetProgress keep = progress_of(&later->profile.progress, "keep");
    assert_true(keep.stars == 3 && keep.rooms_reached == 5);
    saver_destroy(later);
}

static void a_name_is_on_the_disk_while_it_is_still_being_typed(void **state)
{
    Rig *rig = *state;
    rig_choose(rig, "Online");
    rig_focus(rig, "Your name");
    rig_type("Ada");
    rig_wait(rig, 1);
    Saver *other = saver_create();
    assert_string_equal(other->profile.settings.name, "Ada");
    saver_destroy(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(copies_that_save_at_once_lose_nothing_of_each_others),
        AT_HOME(writers_with_no_lock_still_never_share_a_draft),
        AT_HOME(a_lock_keeps_others_from_its_file_alone_and_dies_with_its_holder),
        AT_HOME(a_run_of_376_ticks_never_replaces_one_of_105_whichever_ends_first),
        AT_HOME(only_the_settings_that_a_copy_changed_are_its_to_save),
        AT_HOME(progress_keeps_the_best_of_both_copies),
        ON_THE_RIG(a_name_is_on_the_disk_while_it_is_still_being_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
