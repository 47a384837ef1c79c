/* Feeds any bytes to the replay reader, and plays what it accepts. A mutation hardly ever gets past
 * a CRC, so an input is also taken as plain chunks (a tag, two bytes of size, a body) and packed
 * properly. Its first byte says how many chunks of a real replay go before those. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "game/run_log.h"
#include "game/verify/verification.h"
#include "physics/physics.h"
#include "replay/chunk.h"
#include "replay/playback.h"
#include "replay/track_player.h"

enum { LONGEST_TICKS = 600, OPENING_CHUNKS = 3, SEED_TICKS = 150 };

static Bytes opening; /* libFuzzer gives its target no state of its own */

static void play(const uint8_t *bytes, size_t size)
{
    Error err;
    Replay *replay = replay_parse("fuzz", bytes, size, &err);
    if (replay != NULL && replay->length <= LONGEST_TICKS && replay->attempt_count <= 8) {
        verification_destroy(verify_replay(replay, &err));
        Playback *playback = playback_create(replay);
        playback_seek(playback, replay->length);
        playback_seek(playback, replay->length / 8);
        playback_destroy(playback);
        TrackPlayer player = {0};
        track_player_begin(&player, replay, 0);
        track_player_advance(&player, replay->attempts[0].end.tick);
        track_player_free(&player);
    }
    replay_destroy(replay);
}

static void pack(ChunkWriter *writer, Wire plain, int most)
{
    for (int count = 0; count < most; count++) {
        uint32_t tag = 0;
        uint32_t size = 0;
        wire_uint(&plain, &tag, UINT8_MAX);
        wire_uint(&plain, &size, UINT16_MAX);
        if (plain.failed) {
            return;
        }
        Bytes body = {0};
        bytes_append(&body, plain.in + plain.used, int_min(size, plain.size - plain.used));
        plain.used += body.size;
        chunk_write(writer, tag, &body);
        bytes_free(&body);
    }
}

static void unpack(const Bytes *file, int skipped, Bytes *plain)
{
    Error err;
    const Spool spool = {.rest = *file};
    ChunkReader *reader = chunk_reader_create(&spool);
    for (Chunk chunk; chunk_open(reader, &chunk, &err);) {
        const size_t size = chunk.body.size - 1;
        if (skipped-- <= 0) {
            bytes_append(plain, (uint8_t[]){chunk.tag, size & 0xff, size >> 8}, 3);
            bytes_append(plain, chunk.body.in + 1, size);
        }
    }
    chunk_reader_destroy(reader);
}

/* Online, a guest hears of the host's claims. */
static Recorder *record(const Rulebook *book, const RoomSet *set, const Script *script, bool guest)
{
    RunLog log = {0};
    Match *host = match_create(&(MatchDef){book, set, .party = ALL_HEROES});
    Match *match =
        match_create(&(MatchDef){book, set, ALL_HEROES, .watcher = run_log_watcher(&log)});
    for (int tick = 1; tick <= SEED_TICKS; tick++) {
        TickInput input = script_input(script, tick);
        input.authority.predicts = true;
        match_step(host, &input, 0);
        input.authority = (Authority){.remote = guest ? ALL_HEROES : 0, .guest = guest};
        input.claims = host->world->claims.items;
        input.claim_count = guest ? host->world->claims.count : 0;
        match_step(match, &input, 0);
    }
    run_log_finish(&log, match, &(Error){""});
    match_destroy(match);
    match_destroy(host);
    return log.recorder;
}

static void sow(const Bytes *file, int number)
{
    const char *folder = getenv("FUZZ_CORPUS");
    for (int kept = 0; kept <= OPENING_CHUNKS + 1 && folder != NULL; kept++) {
        Bytes seed = {0};
        if (kept <= OPENING_CHUNKS) {
            bytes_append(&seed, &(uint8_t){kept}, 1);
            unpack(file, kept, &seed);
        } else {
            bytes_append(&seed, file->data, file->size);
        }
        Path path;
        text_format(path.text, sizeof path.text, "%s/seed-%d-%d", folder, number, kept);
        file_write(path.text, seed.data, seed.size, &(Error){""});
        bytes_free(&seed);
    }
}

int LLVMFuzzerInitialize(int *count, char ***words) /* NOLINT: libFuzzer names it */
{
    Error err;
    Script script;
    physics_silence_banner();
    Rulebook *book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    RoomSet *set =
        room_set_load(SOURCE_DIR "/tests/replay/storeroom.json", &book->rules, NULL, &err);
    script_load(&script, SOURCE_DIR "/tests/replay/storeroom.script.json", NULL, &err);
    for (int guest = 0; guest < 2; guest++) {
        Recorder *recorder = record(book, set, &script, guest);
        sow(&recorder_spool(recorder)->rest, guest);
        opening.size = 0;
        unpack(&recorder_spool(recorder)->rest, 0, &opening);
        recorder_destroy(recorder);
    }
    script_free(&script);
    room_set_destroy(set);
    rulebook_destroy(book);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) /* NOLINT: libFuzzer names it */
{
    play(data, size);
    if (size > 0 && data[0] <= OPENING_CHUNKS) {
        Bytes file = {0};
        ChunkWriter *writer = chunk_writer_create(&file);
        pack(writer, bytes_reader(&opening), data[0]);
        pack(writer, (Wire){.in = data + 1, .size = size - 1}, 64);
        chunk_writer_destroy(writer);
        play(file.data, file.size);
        bytes_free(&file);
    }
    return 0;
}
