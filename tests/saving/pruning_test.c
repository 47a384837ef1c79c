/* Which replays are removed to make room for new ones. */
#include "app/rig.h"
#include "base/text.h"
#include "saving/saver.h"

#define EMPTY_DIGEST "cbf29ce484222325"

enum { KEEP = 3 };

static Path replay_named(const char *folder, const char *name)
{
    return path_join(path_join(folder, REPLAYS_FOLDER).text, name);
}

static void given_replay(const char *folder, const char *name, const char *contents)
{
    Error err;
    assert_true(folder_make(path_join(folder, REPLAYS_FOLDER).text, &err));
    assert_true(file_write(replay_named(folder, name).text, contents, strlen(contents), &err));
}

static void when_recording(const char *folder, const char *name)
{
    given_replay(folder, name, name);
    assert_true(pruning_add(folder, name, KEEP, &(Error){""}));
}

static bool stays(const char *folder, const char *name)
{
    return file_exists(replay_named(folder, name).text);
}

static void the_latest_recorded_stay_whatever_the_clock_said(void **state)
{
    const char *folder = ((Rig *)*state)->home.text;
    const char *friends = "1999-01-01_00-00-00_000.replay";
    given_replay(folder, friends, "a friend's, or one from before there was a list");
    Random random = {1};
    Phrase names[20];
    for (int i = 0; i < COUNT_OF(names); i++) {
        names[i] =
            phrase("20%02d-01-01_00-00-00_%03d.replay", (int)(random_bits(&random) % 100), i);
        when_recording(folder, names[i].text);
        for (int earlier = 0; earlier <= i; earlier++) {
            assert_int_equal(stays(folder, names[earlier].text), earlier > i - KEEP);
        }
    }
    assert_true(stays(folder, friends));
}

static void a_replay_that_took_the_name_of_one_of_ours_stays(void **state)
{
    const char *folder = ((Rig *)*state)->home.text;
    when_recording(folder, "ours");
    given_replay(folder, "ours", "a friend's");
    for (int i = 0; i <= KEEP; i++) {
        when_recording(folder, phrase("%d", i).text);
    }
    assert_true(stays(folder, "ours") && !stays(folder, "0"));
}

static void a_list_that_names_a_file_elsewhere_is_set_aside(void **state)
{
    const char *folder = ((Rig *)*state)->home.text;
    const char *list = "{\"format\": 1, \"replays\": [{\"name\": \"../a\", \"digest\": \"\"}]}";
    Error err;
    assert_true(file_write(path_join(folder, RECORDED_FILE).text, list, strlen(list), &err));
    given_replay(folder, "ours", "");
    assert_false(pruning_add(folder, "ours", 1, &err));
    assert_contains(err.text, "with no folder. It is kept as");
    assert_true(pruning_add(folder, "ours", 1, &err) && stays(folder, "ours"));
}

static void a_run_pushes_out_the_oldest_of_five_hundred(void **state)
{
    Saver *saver = saver_create();
    const char *folder = saver->profile.folder.text;
    assert_true(folder_make(path_join(folder, REPLAYS_FOLDER).text, &(Error){""}));
    cJSON *root = cJSON_Parse("{\"format\": 1}");
    cJSON *list = cJSON_AddArrayToObject(root, "replays");
    for (int i = 0; i < KEPT_REPLAY_COUNT; i++) {
        assert_true(file_touch(replay_named(folder, phrase("%d", i).text).text, &(Error){""}));
        cJSON_AddItemToArray(
            list,
            cJSON_Parse(phrase("{\"name\": \"%d\", \"digest\": \"" EMPTY_DIGEST "\"}", i).text));
    }
    assert_true(json_save(root, path_join(folder, RECORDED_FILE).text, &(Error){""}));
    saver_run(saver, 5);
    speedrun_end(saver->speedrun);
    assert_true(!stays(folder, "0") && stays(folder, "1"));
    assert_true(file_exists(saver->speedrun->replay_path.text));
    saver_destroy(saver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(the_latest_recorded_stay_whatever_the_clock_said),
        AT_HOME(a_replay_that_took_the_name_of_one_of_ours_stays),
        AT_HOME(a_list_that_names_a_file_elsewhere_is_set_aside),
        AT_HOME(a_run_pushes_out_the_oldest_of_five_hundred),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
