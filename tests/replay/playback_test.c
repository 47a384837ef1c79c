#include "base/memory.h"
#include "game/splice.h"
#include "replay/playback.h"
#include "replay/pose_track.h"
#include "replay/rehearsal.h"

static void add_rooms(Rehearsal *rehearsal)
{
    rehearsal_add_room(rehearsal, "tests/replay/storeroom.json");
    rehearsal_add_room(rehearsal, "assets/bench/mess-hall.json");
    rehearsal_add_room(rehearsal, "tests/rooms/corner.json");
    rehearsal_add_room(rehearsal, "tests/rooms/nap.json");
}

static void a_thousand_random_attempts_verify_to_the_hash_that_they_were_played_to(void **state)
{
    enum { LONGEST = 240 };
    add_rooms(*state);
    for (int seed = 0; seed < 1000; seed++) {
        uint64_t hashes[LONGEST + 1];
        const int ticks = seed % (LONGEST + 1);
        Recorder *recorder = record_flailing(*state, seed, ticks, hashes);
        Replay *replay = replay_from(recorder);
        Verification *result = verification_on(replay);
        assert_int_equal(replay->length, ticks);
        assert_int_equal(world_hash(result->resim.world), hashes[ticks]);
        verification_destroy(result);
        replay_destroy(replay);
        recorder_destroy(recorder);
    }
}

static void seeking_either_way_gives_the_state_of_straight_play(void **state)
{
    enum { TICKS = 4000 };
    static uint64_t hashes[TICKS + 1];
    add_rooms(*state);
    Recorder *recorder = record_flailing(*state, 5, TICKS, hashes);
    Replay *replay = replay_from(recorder);
    Playback *playback = playback_create(replay);
    Random random = {9};
    assert_true(replay->attempt_count > 4);
    for (int i = 0; i < 200; i++) {
        const int position = random_int(&random, 0, TICKS);
        playback_prepare(playback, 40);
        for (int step = 0; step < 3 && position >= step; step++) {
            playback_seek(playback, position - step);
            assert_int_equal(world_hash(playback_world(playback)), hashes[position - step]);
        }
    }
    assert_false(playback_prepare(playback, 1));
    assert_null(playback_doubt(playback));
    playback_destroy(playback);
    replay_destroy(replay);
    recorder_destroy(recorder);
}

static void assert_looks_alike(const World *acted, const World *real)
{
    assert_int_equal(acted->tick, real->tick);
    assert_int_equal(acted->outcome, real->outcome);
    assert_int_equal(acted->enemies_left, real->enemies_left);
    assert_int_equal(acted->events.count, real->events.count);
    assert_int_equal(world_heroes_with(acted, LIFE_DEAD), world_heroes_with(real, LIFE_DEAD));
    assert_memory_equal(acted->tiles, real->tiles, real->room->width * real->room->height);
    const double tolerance = real->tick % TRACK_STRIDE_TICKS == 0 ? 0.05 : 0.8;
    FOR_EACH_HERO (seat) {
        assert_near(vec2_distance(acted->heroes[seat].at, real->heroes[seat].at), 0, tolerance);
    }
    for (int i = 0; i < real->enemy_count; i++) {
        assert_near(vec2_distance(acted->enemies[i].at, real->enemies[i].at), 0, tolerance);
    }
    for (int i = 0; i < real->prop_count; i++) {
        assert_int_equal(acted->props[i].state, real->props[i].state);
    }
}

static void drop_inputs(Batch *batch)
{
    batch->inputs.size = 0;
}

static void a_replay_of_an_older_simulation_is_acted_out_but_not_verified(void **state)
{
    Rehearsal *rehearsal = *state;
    add_rooms(rehearsal);
    Recorder *recorder = record_flailing(rehearsal, 3, 5000, NULL);
    Replay *current = replay_from(recorder);
    Replay *older = replay_edited(recorder, drop_inputs);
    older->header.simulation = OLDEST_COMPATIBLE_SIMULATION - 1;
    assert_null(verify_replay(older, &rehearsal->err));
    assert_contains(rehearsal->err.text, "older simulation");

    Playback *real = playback_create(current);
    Playback *acted = playback_create(older);
    Random random = {1};
    for (int i = 0; i <= older->length + 100; i++) {
        const int position = i <= older->length ? i : random_int(&random, 0, older->length);
        playback_seek(real, position);
        playback_seek(acted, position);
        assert_looks_alike(playback_world(acted), playback_world(real));
    }
    assert_contains(playback_doubt(acted), "older simulation");
    playback_destroy(acted);
    playback_destroy(real);
    replay_destroy(older);
    replay_destroy(current);
    recorder_destroy(recorder);
}

static void slow_the_second_second(Batch *batch)
{
    batch->summary.breach_ticks += batch->summary.tick == 2 * TICKS_PER_SECOND;
}

static void a_stored_time_that_the_inputs_do_not_earn_is_refuted(void **state)
{
    Rehearsal *rehearsal = *state;
    add_rooms(rehearsal);
    Recorder *recorder = record_flailing(rehearsal, 3, 130, NULL);
    Replay *replay = replay_edited(recorder, slow_the_second_second);
    assert_null(verify_replay(replay, &rehearsal->err));
    assert_contains(rehearsal->err.text, "between ticks 60 and 120 of attempt 1");
    /* One that reached a limit of the first simulation looks the same, and is no forgery. */
    assert_null(strstr(rehearsal->err.text, "older simulation"));
    replay->header.simulation = 1;
    assert_null(verify_replay(replay, &rehearsal->err));
    assert_contains(rehearsal->err.text, "older simulation");

    Playback *playback = playback_create(replay);
    playback_seek(playback, replay->length);
    assert_non_null(playback_doubt(playback));
    assert_int_equal(playback_position(playback), 130);
    playback_destroy(playback);
    replay_destroy(replay);
    recorder_destroy(recorder);
}

static void a_rewind_becomes_a_new_attempt_that_verifies(void **state)
{
    Rehearsal *rehearsal = *state;
    add_rooms(rehearsal);
    RunLog log = {0};
    Match *match = match_create(
        &(MatchDef){rehearsal->book, rehearsal->set, ALL_HEROES, .watcher = run_log_watcher(&log)});
    Snapshot snapshot = {0};
    Random random = {2};
    TickInput input = {0};
    for (int step = 0; step < 200; step++) {
        if (step == 70) {
            snapshot_take(&snapshot, match->world);
        } else if (step == 150) {
            snapshot_restore(&snapshot, match->world);
        }
        flail(input.commands, match->world, &random);
        match_step(match, &input, 0);
    }
    assert_true(run_log_finish(&log, match, &rehearsal->err));
    Replay *replay = replay_from(log.recorder);
    Verification *result = verification_on(replay);
    assert_int_equal(replay->attempt_count, 2);
    assert_true(replay_has_flag(replay, REPLAY_REWOUND));
    assert_int_equal(world_hash(result->resim.world), world_hash(match->world));
    verification_destroy(result);
    replay_destroy(replay);
    recorder_destroy(log.recorder);
    snapshot_free(&snapshot);
    match_destroy(match);
}

static void every_attempt_survives_a_script_file_and_back(void **state)
{
    Rehearsal *rehearsal = *state;
    Error *err = &rehearsal->err;
    const Path script_path = path_join(rehearsal->folder.text, "a.script.json");
    const Path copy_path = path_join(rehearsal->folder.text, "a.replay");
    add_rooms(rehearsal);
    Recorder *recorder = record_flailing(rehearsal, 8, 1500, NULL);
    Replay *replay = replay_from(recorder);
    for (int attempt = 0; attempt < replay->attempt_count; attempt++) {
        Script script;
        assert_true(replay_to_script(replay, attempt, &script, err));
        assert_true(script_save(&script, script_path.text, err));
        script_free(&script);
        assert_true(script_load(&script, script_path.text, NULL, err));
        assert_true(splice_script(replay, attempt, &script, copy_path.text, err));
        Replay *copy = replay_load(copy_path.text, err);
        assert_non_null(copy);
        assert_int_equal(copy->header.origin, ORIGIN_SCRIPT);
        for (int i = 0; i < replay->attempt_count; i++) {
            assert_true(summary_same(&copy->attempts[i].end, &replay->attempts[i].end));
        }
        replay_destroy(copy);
        script_free(&script);
    }
    replay_destroy(replay);
    recorder_destroy(recorder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REHEARSAL(a_thousand_random_attempts_verify_to_the_hash_that_they_were_played_to),
        REHEARSAL(seeking_either_way_gives_the_state_of_straight_play),
        REHEARSAL(a_replay_of_an_older_simulation_is_acted_out_but_not_verified),
        REHEARSAL(a_stored_time_that_the_inputs_do_not_earn_is_refuted),
        REHEARSAL(a_rewind_becomes_a_new_attempt_that_verifies),
        REHEARSAL(every_attempt_survives_a_script_file_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
