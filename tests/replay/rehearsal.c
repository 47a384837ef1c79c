#include "replay/rehearsal.h"

#include <stdio.h>

#include "base/memory.h"
#include "base/text.h"

int rehearsal_set_up(void **state)
{
    Rehearsal *rehearsal = NEW(Rehearsal, 1);
    rehearsal->book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &rehearsal->err);
    rehearsal->set = room_set_create("01-trial");
    rehearsal->folder = (Path){"Zoë's שלום XXXXXX"};
    *state = rehearsal;
    return rehearsal->book == NULL || mkdtemp(rehearsal->folder.text) == NULL;
}

static void remove_all(const char *path) /* NOLINT(misc-no-recursion) */
{
    Listing listing;
    folder_list(path, &listing, &(Error){""});
    for (int i = 0; i < listing.count; i++) {
        remove_all(listing.paths[i].text);
    }
    listing_free(&listing);
    remove(path_join(path, ".lock").text);
    remove(path);
}

int rehearsal_tear_down(void **state)
{
    Rehearsal *rehearsal = *state;
    remove_all(rehearsal->folder.text);
    room_set_destroy(rehearsal->set);
    rulebook_destroy(rehearsal->book);
    free(rehearsal);
    return 0;
}

void rehearsal_add_room(Rehearsal *rehearsal, const char *path)
{
    Source source;
    Error *err = &rehearsal->err;
    if (!source_load(&source, path_join(SOURCE_DIR, path).text, ROOM_SIZE_LIMIT, err) ||
        !room_set_add(rehearsal->set, &source, &rehearsal->book->rules, NULL, err)) {
        fail_msg("%s", err->text);
    }
    source_free(&source);
}

void flail(Command commands[HERO_COUNT], const World *world, Random *random)
{
    FOR_EACH_HERO (seat) {
        if (random_chance(random, 0.08)) {
            const Vec2 target = world->enemies[random_int(random, 0, world->enemy_count - 1)].at;
            const Vec2 swerve = vec2_from_degrees(random_real(random, -80, 80));
            const Vec2 dir = vec2_towards(world->heroes[seat].at, target);
            command_set_move(&commands[seat], vec2_rotate(dir, swerve));
            command_set_aim(&commands[seat], vec2_add(target, swerve));
            commands[seat].buttons = random_int(random, 0, (int)button_bit(BUTTON_RESET) - 1);
        }
    }
}

Recorder *record_flailing(const Rehearsal *rehearsal, uint64_t seed, int ticks, uint64_t *hashes)
{
    enum { PATIENCE_TICKS = 700 };
    Random random = {seed};
    RunLog log = {0};
    const int last_room = rehearsal->set->count - 1;
    Match *match = match_create(&(MatchDef){rehearsal->book, rehearsal->set, ALL_HEROES,
                                            .run.room = random_int(&random, 0, last_room),
                                            .watcher = run_log_watcher(&log)});
    TickInput input = {.humans = ALL_HEROES};
    for (int position = 0; position <= ticks; position++) {
        if (run_attempt_is_over(match->world) || match->world->tick == PATIENCE_TICKS) {
            const int room = random_int(&random, 0, last_room);
            match_begin(match, &(Run){room, .fallen = random_int(&random, 0, 2)});
        }
        if (position > 0) {
            flail(input.commands, match->world, &random);
            match_step(match, &input, 0);
        }
        if (hashes != NULL) {
            hashes[position] = world_hash(match->world);
        }
    }
    assert_true(run_log_finish(&log, match, &(Error){""}));
    match_destroy(match);
    return log.recorder;
}

Bytes rewritten(const Bytes *file, Rewrite write, void *context)
{
    Error err;
    Bytes copy = {0};
    const Spool spool = {.rest = *file};
    ChunkWriter *writer = chunk_writer_create(&copy);
    ChunkReader *reader = chunk_reader_create(&spool);
    for (Chunk chunk; chunk_open(reader, &chunk, &err);) {
        Bytes body = {0};
        bytes_append(&body, chunk.body.in + 1, chunk.body.size - 1);
        write(writer, chunk.tag, &body, context);
        bytes_free(&body);
    }
    chunk_reader_destroy(reader);
    chunk_writer_destroy(writer);
    return copy;
}

typedef struct {
    void (*edit)(Batch *batch);
} Editor;

static void write_edited(ChunkWriter *writer, ChunkTag tag, Bytes *body, void *editor)
{
    Bytes edited = {0};
    if (tag == CHUNK_TICKS) {
        Batch batch;
        assert_true(batch_unpack(&batch, bytes_reader(body)));
        ((Editor *)editor)->edit(&batch);
        batch_write(&batch, &edited);
    }
    chunk_write(writer, tag, tag == CHUNK_TICKS ? &edited : body);
    bytes_free(&edited);
}

Replay *replay_edited(Recorder *recorder, void (*edit)(Batch *batch))
{
    Bytes file = rewritten(&recorder_spool(recorder)->rest, write_edited, &(Editor){edit});
    Replay *replay = replay_parse("edited", file.data, file.size, &(Error){""});
    assert_non_null(replay);
    bytes_free(&file);
    return replay;
}

Replay *replay_from(Recorder *recorder)
{
    Error err;
    Replay *replay = replay_of_recorder(recorder, &err);
    if (replay == NULL) {
        fail_msg("%s", err.text);
    }
    assert_non_null(replay);
    return replay;
}

Verification *verification_on(const Replay *replay)
{
    Error err;
    Verification *result = verify_replay(replay, &err);
    if (result == NULL) {
        fail_msg("%s", err.text);
    }
    assert_non_null(result);
    return result;
}
