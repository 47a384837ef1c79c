/* Replays that are larger than all the memory that the process may have. */
#include <sys/resource.h>
#include <zlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "replay/playback.h"
#include "replay/rehearsal.h"

enum { MIB = 1 << 20, CAP = 96 * MIB, LONG_SIZE = 126 * MIB, TICKS = 40 * TICKS_PER_SECOND };

/* Deflate's stored blocks are quick to write, and as large in the file as out of it. */
typedef struct {
    FILE *file;
    uint32_t crc;
    int batches_left;
} Padder;

static void put(Padder *padder, const void *bytes, int size)
{
    assert_int_equal(fwrite(bytes, 1, size, padder->file), size);
    padder->crc = crc32(padder->crc, bytes, size);
}

static void put_block(Padder *padder, const void *bytes, int size)
{
    put(padder, (uint8_t[]){0, size & 0xff, size >> 8, ~size & 0xff, (~size >> 8) & 0xff}, 5);
    put(padder, bytes, size);
}

static void put_chunk(Padder *padder, ChunkTag tag, const Bytes *body, int padding)
{
    static const uint8_t ZEROES[UINT16_MAX];
    const int blocks = padding / UINT16_MAX;
    assert_true(body->size <= UINT16_MAX);
    uint8_t word[4];
    wire_uint(&(Wire){.out = word, .size = sizeof word},
              &(uint32_t){6 + 5 + body->size + blocks * (5 + UINT16_MAX)}, UINT32_MAX);
    put(padder, word, sizeof word);
    put_block(padder, &(uint8_t){tag}, 1);
    put_block(padder, body->size > 0 ? body->data : ZEROES, body->size);
    for (int i = 0; i < blocks; i++) {
        put_block(padder, ZEROES, UINT16_MAX);
    }
    wire_uint(&(Wire){.out = word, .size = sizeof word}, &padder->crc, UINT32_MAX);
    assert_int_equal(fwrite(word, 1, sizeof word, padder->file), sizeof word);
}

/* Half of it is in one chunk, and the rest is spread over the batches. */
static void pad(ChunkWriter *writer, ChunkTag tag, Bytes *body, void *context)
{
    Padder *padder = context;
    const int left = LONG_SIZE - (int)ftell(padder->file);
    put_chunk(padder, tag, body,
              tag == CHUNK_TICKS ? left / padder->batches_left-- : (tag == CHUNK_SET) * left / 2);
}

static void count(ChunkWriter *writer, ChunkTag tag, Bytes *body, void *context)
{
    ((Padder *)context)->batches_left += tag == CHUNK_TICKS;
}

static Path padded_copy(const Rehearsal *rehearsal, const Bytes *replay)
{
    const Path path = path_join(rehearsal->folder.text, "long.replay");
    Padder padder = {.file = fopen(path.text, "wb")};
    Bytes signature = rewritten(replay, count, &padder);
    fwrite(signature.data, 1, signature.size, padder.file);
    bytes_free(&signature);
    signature = rewritten(replay, pad, &padder);
    bytes_free(&signature);
    assert_int_equal(fclose(padder.file), 0);
    assert_in_range(file_size(path.text), LONG_SIZE - MIB, LONG_SIZE + MIB);
    return path;
}

static void assert_verifies(const char *path, int length, uint64_t hash)
{
    Replay *replay = replay_load(path, &(Error){""});
    assert_non_null(replay);
    Verification *result = verification_on(replay);
    assert_int_equal(replay->length, length);
    assert_int_equal(world_hash(result->resim.world), hash);
    verification_destroy(result);
    replay_destroy(replay);
}

/* Adds the first room again, with megabytes in it that deflate cannot do much with. */
static int add_bulky_set(Recorder *recorder, const Rehearsal *rehearsal)
{
    enum { BULK = 3 * MIB };
    const Source *room = &rehearsal->set->sources[0];
    Bytes text = {0};
    Random random = {1};
    bytes_append(&text, "{\"bulk\":\"", 9);
    for (int i = 0; i < BULK; i++) {
        bytes_append(&text, &(char){(char)random_int(&random, '#', '[')}, 1);
    }
    bytes_append(&text, "\",", 2);
    bytes_append(&text, room->text + 1, room->size - 1);
    RoomSet set = *rehearsal->set;
    set.sources[0] = (Source){room->name, (char *)text.data, .size = text.size};
    const int number = recorder_add_set(recorder, &set);
    bytes_free(&text);
    return number;
}

static World *begin(Recorder *recorder, const Rehearsal *rehearsal, int set)
{
    World *world = world_create(
        &(WorldDef){&rehearsal->book->rules, rehearsal->set->rooms[0], .party = ALL_HEROES});
    recorder_begin(recorder, (Opening){set, .party = ALL_HEROES}, world);
    return world;
}

static void play(Recorder *recorder, World *world, int ticks)
{
    Random random = {world->tick};
    TickInput input = {0};
    for (int i = 0; i < ticks; i++) {
        flail(input.commands, world, &random);
        world_step(world, &input);
        recorder_step(recorder, &input, world);
    }
}

static void assert_plays_alike(const Replay *large, const Replay *small, const uint64_t *hashes)
{
    Playback *playback = playback_create(large);
    Random random = {2};
    for (int i = 0; i < 12; i++) {
        const int position = random_int(&random, 1, TICKS);
        playback_seek(playback, position);
        assert_int_equal(world_hash(playback_world(playback)), hashes[position]);

        const int attempt = replay_attempt_at(small, position);
        const int tick = position - small->attempts[attempt].start;
        Pose poses[2];
        assert_true(replay_hero_pose(large, attempt, HERO_ROGUE, tick, &poses[0]));
        assert_true(replay_hero_pose(small, attempt, HERO_ROGUE, tick, &poses[1]));
        assert_memory_equal(&poses[0].at, &poses[1].at, sizeof(Vec2));
    }
    assert_null(playback_doubt(playback));
    playback_destroy(playback);

    Script script;
    assert_true(replay_to_script(large, 0, &script, &(Error){""}));
    assert_int_equal(script_length(&script), small->attempts[0].end.tick);
    script_free(&script);
}

static void a_replay_of_126_mib_is_verified_watched_raced_and_added_to_up_to_the_limit(void **state)
{
    static uint64_t hashes[TICKS + 1];
    Rehearsal *rehearsal = *state;
    rehearsal_add_room(rehearsal, "tests/rooms/yard.json");
    Recorder *recorder = record_flailing(rehearsal, 1, TICKS, hashes);
    const Path path = padded_copy(rehearsal, &recorder_spool(recorder)->rest);
    Replay *small = replay_from(recorder);
    Replay *large = replay_load(path.text, &rehearsal->err);
    assert_true(large != NULL && large->whole);
    assert_plays_alike(large, small, hashes);
    replay_destroy(large);
    replay_destroy(small);
    recorder_destroy(recorder);

    recorder = recorder_resume(&(RecorderDef){path.text, .book = rehearsal->book});
    assert_non_null(recorder);
    World *world = begin(recorder, rehearsal, 0);
    play(recorder, world, 70);
    const uint64_t hash = world_hash(world);
    assert_true(recorder_is_sound(recorder, &rehearsal->err));
    add_bulky_set(recorder, rehearsal);
    play(recorder, world, 70);
    assert_false(recorder_finish(recorder, &rehearsal->err));
    assert_contains(rehearsal->err.text, "128 MiB");
    recorder_destroy(recorder);
    world_destroy(world);
    assert_verifies(path.text, TICKS + 70, hash);
}

static void a_recorder_lets_go_of_what_is_on_the_disk_and_can_still_rewind_and_copy(void **state)
{
    Rehearsal *rehearsal = *state;
    rehearsal_add_room(rehearsal, "tests/rooms/yard.json");
    const Path path = path_join(rehearsal->folder.text, "run.replay");
    const Path copy = path_join(rehearsal->folder.text, "copy.replay");
    Recorder *recorder = recorder_create(
        &(RecorderDef){path.text, .book = rehearsal->book, rehearsal->set, .set_count = 1});
    World *world = begin(recorder, rehearsal, 0);
    play(recorder, world, 70);
    Snapshot past = {0};
    snapshot_take(&past, world);
    while (spool_size(recorder_spool(recorder)) <= SPOOL_MEMORY) {
        add_bulky_set(recorder, rehearsal);
    }
    assert_int_equal(recorder_spool(recorder)->rest.capacity, 0);
    play(recorder, world, 30);
    snapshot_restore(&past, world);
    play(recorder, world, 5);

    assert_true(recorder_finish(recorder, &rehearsal->err));
    assert_true(recorder_save(recorder, copy.text, &rehearsal->err));
    assert_int_equal(spool_size(recorder_spool(recorder)), file_size(path.text));
    assert_verifies(copy.text, 100 + 75, world_hash(world));

    Replay *replay = replay_load(path.text, &rehearsal->err);
    assert_true(file_write(path.text, "", 0, &rehearsal->err));
    assert_null(verify_replay(replay, &rehearsal->err));
    assert_contains(rehearsal->err.text, "cannot read");
    replay_destroy(replay);
    snapshot_free(&past);
    world_destroy(world);
    recorder_destroy(recorder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REHEARSAL(a_replay_of_126_mib_is_verified_watched_raced_and_added_to_up_to_the_limit),
        REHEARSAL(a_recorder_lets_go_of_what_is_on_the_disk_and_can_still_rewind_and_copy),
    };
    return setrlimit(RLIMIT_AS, &(struct rlimit){CAP, CAP}) != 0 ||
           cmocka_run_group_tests(tests, NULL, NULL);
}
