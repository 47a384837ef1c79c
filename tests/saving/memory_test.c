/* The files that no command names, and replays that swell when unpacked, under a cap of 256 MB of
 * address space. The script `limits` tries the commands. */
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "app/rig.h"
#include "base/memory.h"
#include "bot/plan_file.h"
#include "expedition/save_file.h"
#include "replay/chunk.h"
#include "replay/replay.h"
#include "saving/saver.h"

enum { MIB = 1 << 20, CAP = 256 * 1000 * 1000 };

static void assert_all_refuse(const Rig *rig, const char *path, const char *reason)
{
    static Progress progress;
    static KnownPlans known;
    static HighScores scores;
    static Rules no_rules;
    ExpeditionRun run;
    Settings settings;
    Record record;
    const Room room = {0};
    const Path rules = path_join(rig->home.text, "weapons.json");
    Error errs[8];
    assert_false(settings_load(&settings, path, NULL, &errs[0]));
    assert_false(progress_load(&progress, path, &errs[1]));
    assert_false(record_load(&record, path, &errs[2]));
    assert_false(plan_load(&known.fastest.plan, path, &room, NULL, &errs[3]));
    assert_false(known_plans_load(&known, path, &room, NULL, &errs[4]));
    assert_int_equal(symlink(path, rules.text), 0);
    assert_null(rulebook_load(rig->home.text, NULL, &errs[5]));
    remove(rules.text);
    assert_false(high_scores_load(&scores, path, &errs[6]));
    assert_false(save_file_read(path, &no_rules, &run, NULL, &errs[7]));
    for (int i = 0; i < COUNT_OF(errs); i++) {
        assert_contains(errs[i].text, reason);
    }
}

static void every_stored_file_is_refused_if_huge_or_endless(void **state)
{
    const Rig *rig = *state;
    const Path huge = path_join(rig->home.text, "huge");
    assert_true(file_write(huge.text, "", 0, &(Error){""}));
    assert_int_equal(truncate(huge.text, (off_t)20000 * MIB), 0);
    assert_all_refuse(rig, huge.text, "larger than the limit of 1 MiB");
    assert_all_refuse(rig, "/dev/zero", "larger than the limit of 1 MiB");
}

static void an_empty_gear_file_is_not_taken_for_a_missing_one(void **state)
{
    const Rig *rig = *state;
    Error err;
    Listing files;
    assert_true(folder_list(SOURCE_DIR "/assets/data", &files, &err));
    for (int i = 0; i < files.count; i++) {
        const char *name = path_name(files.paths[i].text);
        const char *target = strcmp(name, "gear.json") == 0 ? "/dev/null" : files.paths[i].text;
        assert_int_equal(symlink(target, path_join(rig->home.text, name).text), 0);
    }
    listing_free(&files);
    assert_null(rulebook_load(rig->home.text, NULL, &err));
    assert_contains(err.text, "gear.json: is empty");
}

static void a_stored_file_opens_with_as_many_values_as_its_size_allows(void **state)
{
    const Rig *rig = *state;
    const Path path = path_join(rig->home.text, "settings.json");
    FILE *file = fopen(path.text, "w");
    for (int size = fprintf(file, "{\"format\":1, \"port\":7,\"notes\":["); size < MIB - 3;) {
        size += fprintf(file, "0,");
    }
    fputs("0]}", file);
    assert_int_equal(ftell(file), MIB);
    fclose(file);
    Settings settings;
    assert_true(settings_load(&settings, path.text, NULL, &(Error){""}));
    assert_int_equal(settings.port, 7);
}

/* A real replay up to its first ticks, to which a test adds. */
static ChunkWriter *begin_replay(Bytes *file)
{
    Error err;
    Spool real;
    assert_true(spool_load(&real, SOURCE_DIR "/tests/replay/kept/0.1.0-script.replay", &err));
    ChunkReader *reader = chunk_reader_create(&real);
    ChunkWriter *writer = chunk_writer_create(file);
    for (Chunk chunk; chunk_open(reader, &chunk, &err) && chunk.tag != CHUNK_TICKS;) {
        chunk_write(writer, chunk.tag,
                    &(Bytes){(uint8_t *)chunk.body.in + 1, .size = (int)chunk.body.size - 1});
    }
    chunk_reader_destroy(reader);
    bytes_free(&real.rest);
    return writer;
}

static void assert_refused(Bytes *file, const char *reason)
{
    Error err;
    Replay *replay = replay_parse("swollen", file->data, (size_t)file->size, &err);
    assert_contains(replay != NULL ? replay->damage.text : err.text, reason);
    replay_destroy(replay);
    bytes_free(file);
}

static void a_replay_with_one_vast_chunk_is_refused(void **state)
{
    Bytes file = {0};
    Bytes zeroes = {NEW(uint8_t, 130 * MIB), .size = 130 * MIB};
    ChunkWriter *writer = begin_replay(&file);
    chunk_write(writer, CHUNK_RULES, &zeroes);
    chunk_writer_destroy(writer);
    bytes_free(&zeroes);
    assert_refused(&file, "over the limit");
}

static void assert_swollen_ticks_refused(const Bytes *entry, int entries, int chunks)
{
    Bytes body = {0};
    Wire wire = bytes_writer(&body, SUMMARY_WIRE_LIMIT);
    summary_wire(&wire, &(AttemptSummary){0});
    bytes_keep(&body, &wire);
    bytes_add_number(&body, entries * entry->size);
    for (int i = 0; i < entries; i++) {
        bytes_append(&body, entry->data, (size_t)entry->size);
    }
    bytes_add_span(&body, "", 0);

    Bytes file = {0};
    ChunkWriter *writer = begin_replay(&file);
    for (int i = 0; i < chunks; i++) {
        chunk_write(writer, CHUNK_TICKS, &body);
    }
    chunk_writer_destroy(writer);
    bytes_free(&body);
    assert_refused(&file, "longer than the game can hold");
}

static void a_replay_with_millions_of_events_or_poses_is_refused(void **state)
{
    uint8_t event[] = {0, 3, 0}; /* a burst */
    uint8_t poses[] = {0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 0};
    assert_swollen_ticks_refused(&(Bytes){event, .size = sizeof event}, 5000000, 1);
    assert_swollen_ticks_refused(&(Bytes){event, .size = sizeof event}, 50000, 100);
    assert_swollen_ticks_refused(&(Bytes){poses, .size = sizeof poses}, 20000, 120);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(every_stored_file_is_refused_if_huge_or_endless),
        AT_HOME(an_empty_gear_file_is_not_taken_for_a_missing_one),
        AT_HOME(a_stored_file_opens_with_as_many_values_as_its_size_allows),
        cmocka_unit_test(a_replay_with_one_vast_chunk_is_refused),
        cmocka_unit_test(a_replay_with_millions_of_events_or_poses_is_refused),
    };
    return setrlimit(RLIMIT_AS, &(struct rlimit){CAP, CAP}) != 0 ||
           cmocka_run_group_tests(tests, NULL, NULL);
}
