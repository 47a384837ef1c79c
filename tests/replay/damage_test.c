#include "base/text.h"
#include "replay/chunk.h"
#include "replay/rehearsal.h"

static Bytes a_replay(Rehearsal *rehearsal)
{
    rehearsal_add_room(rehearsal, "tests/rooms/yard.json");
    Recorder *recorder = record_flailing(rehearsal, 1, 200, NULL);
    const Bytes *recorded = &recorder_spool(recorder)->rest;
    Bytes file = {0};
    bytes_append(&file, recorded->data, recorded->size);
    recorder_destroy(recorder);
    return file;
}

/* Returns how many ticks can still be played. */
static int assert_refuted(const Bytes *file, Error *err)
{
    Replay *replay = replay_parse("run.replay", file->data, file->size, err);
    const int length = replay != NULL ? replay->length : 0;
    assert_true(replay == NULL || verify_replay(replay, err) == NULL);
    assert_contains(err->text, "run.replay: ");
    assert_contains(err->text, "byte");
    replay_destroy(replay);
    return length;
}

static void a_change_to_any_byte_is_refuted_with_its_place(void **state)
{
    Error err;
    Bytes file = a_replay(*state);
    for (int at = 0; at < file.size; at++) {
        file.data[at] ^= 1 << at % 8;
        assert_refuted(&file, &err);
        const char *range = strstr(err.text, "between bytes ");
        if (range != NULL) {
            char *rest = NULL;
            assert_true(strtol(range + strlen("between bytes "), &rest, 10) <= at);
            assert_true(strtol(rest + strlen(" and "), NULL, 10) >= at);
        }
        file.data[at] ^= 1 << at % 8;
    }
    bytes_append(&file, "", 1);
    assert_int_equal(assert_refuted(&file, &err), 200);
    bytes_free(&file);
}

static void a_file_cut_anywhere_is_refuted_and_keeps_its_good_part(void **state)
{
    Error err;
    Bytes file = a_replay(*state);
    int playable = 0;
    for (Bytes part = {file.data, .size = 0}; part.size < file.size; part.size++) {
        const int length = assert_refuted(&part, &err);
        assert_contains(err.text, "cut off");
        assert_in_range(length, playable, playable + TICKS_PER_SECOND);
        playable = length;
    }
    assert_int_equal(playable, 200);
    assert_contains(err.text, "good up to tick 200 of attempt 1");
    bytes_free(&file);
}

static void the_file_never_lags_the_game_by_a_second(void **state)
{
    Rehearsal *rehearsal = *state;
    rehearsal_add_room(rehearsal, "tests/rooms/yard.json");
    const Path path = path_join(rehearsal->folder.text, "crash.replay");
    RunLog log = {.path = path.text};
    Match *match = match_create(
        &(MatchDef){rehearsal->book, rehearsal->set, ALL_HEROES, .watcher = run_log_watcher(&log)});
    while (match->world->tick < 200) {
        match_step(match, &(TickInput){0}, 0);
        Replay *replay = replay_load(path.text, &rehearsal->err);
        assert_true(match->world->tick - (replay != NULL ? replay->length : 0) < TICKS_PER_SECOND);
        replay_destroy(replay);
    }
    recorder_destroy(log.recorder);
    match_destroy(match);
}

static void a_full_disk_is_reported_and_the_replay_survives_in_memory(void **state)
{
    Rehearsal *rehearsal = *state;
    rehearsal_add_room(rehearsal, "tests/rooms/yard.json");
    RunLog log = {.path = "/dev/full"};
    Match *match = match_create(
        &(MatchDef){rehearsal->book, rehearsal->set, ALL_HEROES, .watcher = run_log_watcher(&log)});
    match_step(match, &(TickInput){0}, 0);
    assert_false(run_log_finish(&log, match, &rehearsal->err));
    assert_contains(rehearsal->err.text, "/dev/full: cannot write");
    Replay *replay = replay_from(log.recorder);
    assert_true(replay->whole);
    replay_destroy(replay);
    recorder_destroy(log.recorder);
    match_destroy(match);
}

/* As a later release might write it: with an extra chunk, and more at the end of each other. */
static void add_to(ChunkWriter *writer, ChunkTag tag, Bytes *body, void *extra)
{
    bytes_append(body, "more", 4);
    chunk_write(writer, tag, body);
    if (tag == CHUNK_TICKS) {
        chunk_write(writer, *(ChunkTag *)extra, body);
    }
}

static void what_a_later_release_adds_is_passed_over_unless_it_is_a_capital(void **state)
{
    Error err;
    Bytes file = a_replay(*state);
    Bytes optional = rewritten(&file, add_to, &(ChunkTag){'x'});
    Bytes needed = rewritten(&file, add_to, &(ChunkTag){'X'});
    Replay *replay = replay_parse("run.replay", optional.data, optional.size, &err);
    verification_destroy(verification_on(replay));
    assert_int_equal(assert_refuted(&needed, &err), TICKS_PER_SECOND);
    replay_destroy(replay);
    bytes_free(&needed);
    bytes_free(&optional);
    bytes_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REHEARSAL(a_change_to_any_byte_is_refuted_with_its_place),
        REHEARSAL(a_file_cut_anywhere_is_refuted_and_keeps_its_good_part),
        REHEARSAL(the_file_never_lags_the_game_by_a_second),
        REHEARSAL(a_full_disk_is_reported_and_the_replay_survives_in_memory),
        REHEARSAL(what_a_later_release_adds_is_passed_over_unless_it_is_a_capital),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
