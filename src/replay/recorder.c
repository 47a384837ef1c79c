#include "replay/recorder.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "replay/batch.h"
#include "replay/inputs.h"
#include "replay/pose_track.h"
#include "replay/spool_writer.h"

struct Recorder {
    SpoolWriter out;
    ChunkWriter *chunks;
    Bytes body;
    bool finished, is_full;
    int simulation; /* that the header names */
    int set_count, attempt_count, length;

    /* The present attempt. */
    Opening opening;
    ChunkMark start; /* of its ticks, in case of a rewind */
    AttemptSummary summary;
    Bytes inputs, track; /* what is not written yet */
    InputRow last_input;
    TrackCursor cursor;
};

static void finish(Recorder *recorder)
{
    chunk_write(recorder->chunks, CHUNK_END, &(Bytes){0});
    spool_writer_finish(&recorder->out);
    recorder->finished = true;
}

/* What no reader would accept is left out, and the replay ends before it. */
static void write_chunk(Recorder *recorder, ChunkTag tag)
{
    enum { MARGIN = 1 << 16 }; /* for the end, and what deflate adds to bytes that it cannot pack */
    const bool fits =
        chunk_writer_size(recorder->chunks) <= REPLAY_SIZE_LIMIT - MARGIN - recorder->body.size &&
        recorder->set_count <= REPLAY_SET_CAPACITY &&
        recorder->attempt_count <= REPLAY_ATTEMPT_LIMIT && recorder->length <= REPLAY_TICK_LIMIT;
    if (!recorder->finished && fits) {
        chunk_write(recorder->chunks, tag, &recorder->body);
        spool_writer_flush(&recorder->out);
    } else if (!recorder->finished) {
        recorder->is_full = true;
        spool_writer_abandon(&recorder->out);
        finish(recorder);
    }
    recorder->body.size = 0;
}

static void add_sources(Bytes *body, const Source *sources, int count)
{
    bytes_add_number(body, count);
    for (int i = 0; i < count; i++) {
        bytes_add_source(body, &sources[i]);
    }
}

static void add_rules(Bytes *body, const Rulebook *book)
{
    add_sources(body, book->sources, RULES_FILE_COUNT);
}

static void write_set(Recorder *recorder, const RoomSet *set)
{
    bytes_add_span(&recorder->body, set->id, strlen(set->id));
    bytes_add_span(&recorder->body, set->name, strlen(set->name));
    add_sources(&recorder->body, set->sources, set->count);
    recorder->set_count++;
    write_chunk(recorder, CHUNK_SET);
}

Recorder *recorder_create(const RecorderDef *def)
{
    assert(def->set_count <= REPLAY_SET_CAPACITY);
    Recorder *recorder = NEW(Recorder, 1);
    if (def->path != NULL) {
        spool_writer_open(&recorder->out, def->path);
    }
    recorder->chunks = chunk_writer_create(&recorder->out.spool.rest);
    ReplayHeader header = def->header;
    recorder->simulation = header.simulation = SIMULATION_VERSION;
    text_copy(header.release, sizeof header.release, REPLAY_RELEASE);
    header_write(&header, &recorder->body);
    write_chunk(recorder, CHUNK_HEADER);
    add_rules(&recorder->body, def->book);
    write_chunk(recorder, CHUNK_RULES);
    for (int i = 0; i < def->set_count; i++) {
        write_set(recorder, &def->sets[i]);
    }
    return recorder;
}

static bool agrees_with(Recorder *recorder, const Rulebook *book, Chunk chunk)
{
    ReplayHeader header = {0};
    if (chunk.tag == CHUNK_HEADER) {
        const bool read = header_read(&header, &chunk.body, IGNORE_ERROR);
        recorder->simulation = header.simulation;
        return read && simulation_is_compatible(header.simulation);
    }
    if (chunk.tag != CHUNK_RULES) {
        return true;
    }
    Bytes ours = {0};
    add_rules(&ours, book);
    const bool same = chunk.body.size - chunk.body.used == (size_t)ours.size &&
                      memcmp(chunk.body.in + chunk.body.used, ours.data, (size_t)ours.size) == 0;
    bytes_free(&ours);
    return same;
}

/* Leaves in the recorder the counts up to the last whole batch, and the mark after that as its
 * `start`. Fails if there is none, or if this game cannot go on from it. */
static bool find_end(Recorder *recorder, const Spool *old, const Rulebook *book)
{
    ChunkReader *reader = chunk_reader_create(old);
    int sets = 0;
    int attempts = 0;
    int earlier_ticks = 0;
    bool sound = chunk_check_signature(reader, IGNORE_ERROR);
    for (Chunk chunk;
         sound && chunk_open(reader, &chunk, IGNORE_ERROR) && agrees_with(recorder, book, chunk);) {
        sets += chunk.tag == CHUNK_SET;
        attempts += chunk.tag == CHUNK_ATTEMPT;
        earlier_ticks = chunk.tag == CHUNK_ATTEMPT ? recorder->length : earlier_ticks;
        Batch batch;
        if (chunk.tag == CHUNK_TICKS) {
            sound = batch_read(&batch, reader, &chunk) && chunk_close(reader, IGNORE_ERROR) &&
                    earlier_ticks + batch.summary.tick <= REPLAY_TICK_LIMIT &&
                    chunk_reader_mark(reader, &recorder->start);
            recorder->set_count = sets;
            recorder->attempt_count = attempts;
            recorder->length = earlier_ticks + batch.summary.tick;
        }
    }
    chunk_reader_destroy(reader);
    return sound && recorder->start.offset > 0;
}

Recorder *recorder_resume(const RecorderDef *def)
{
    Spool old;
    Recorder *recorder = NEW(Recorder, 1);
    if (!spool_load(&old, def->path, IGNORE_ERROR) || !find_end(recorder, &old, def->book)) {
        bytes_free(&old.rest);
        free(recorder);
        return NULL;
    }
    spool_writer_resume(&recorder->out, &old, recorder->start.offset);
    recorder->chunks = chunk_writer_resume(&recorder->out.spool.rest, &recorder->start);
    return recorder;
}

void recorder_destroy(Recorder *recorder)
{
    if (recorder == NULL) {
        return;
    }
    spool_writer_free(&recorder->out);
    chunk_writer_destroy(recorder->chunks);
    track_cursor_free(&recorder->cursor);
    bytes_free(&recorder->body);
    bytes_free(&recorder->inputs);
    bytes_free(&recorder->track);
    free(recorder);
}

void recorder_flush(Recorder *recorder)
{
    if (recorder->inputs.size > 0) {
        batch_write(&(Batch){recorder->summary, bytes_reader(&recorder->track),
                             bytes_reader(&recorder->inputs)},
                    &recorder->body);
        recorder->inputs.size = recorder->track.size = 0;
        write_chunk(recorder, CHUNK_TICKS);
    }
}

int recorder_add_set(Recorder *recorder, const RoomSet *set)
{
    if (!recorder->finished) {
        recorder_flush(recorder);
        write_set(recorder, set);
    }
    return recorder->set_count - 1;
}

void recorder_begin(Recorder *recorder, Opening opening, const World *world)
{
    assert(world->tick == 0);
    if (recorder->finished) {
        return;
    }
    recorder_flush(recorder);
    bytes_add_number(&recorder->body, opening.set);
    bytes_add_number(&recorder->body, opening.room);
    bytes_add_number(&recorder->body, (int)opening.party);
    bytes_add_number(&recorder->body, (int)opening.fallen);
    if (world->simulation != recorder->simulation) {
        bytes_add_number(&recorder->body, world->simulation);
    }
    recorder->attempt_count++;
    write_chunk(recorder, CHUNK_ATTEMPT);
    chunk_writer_mark(recorder->chunks, &recorder->start);

    recorder->opening = opening;
    recorder->summary = summary_of(world);
    recorder->last_input = (InputRow){0};
    inputs_write_pings(&recorder->inputs, world);
    track_cursor_start(&recorder->cursor, world->room);
    pose_track_write(&recorder->track, &recorder->cursor, world);
}

static void note_step(Recorder *recorder, const TickInput *input, const World *world)
{
    inputs_write(&recorder->inputs, &recorder->last_input, input, world);
    pose_track_write(&recorder->track, &recorder->cursor, world);
    recorder->summary = summary_of(world);
    recorder->length++;
    if (world->tick % TICKS_PER_SECOND == 0) {
        recorder_flush(recorder);
    }
}

/* Reads on until the batch has an input left. */
static bool find_input(ChunkReader *past, Batch *batch)
{
    while (batch->inputs.used == batch->inputs.size) {
        Chunk chunk;
        if (!chunk_open(past, &chunk, IGNORE_ERROR) ||
            (chunk.tag == CHUNK_TICKS && !batch_read(batch, past, &chunk))) {
            return false;
        }
    }
    return true;
}

/* Plays the attempt's inputs again, as a new attempt, up to the tick before the world's. */
static bool record_again(Recorder *recorder, const World *world)
{
    recorder_flag(recorder, REPLAY_REWOUND);
    ChunkReader *past = chunk_reader_create(&recorder->out.spool);
    Batch batch = {0};
    InputReader reader = {0};
    Pings pings = {0};
    bool read = chunk_seek(past, &recorder->start, recorder->start.offset, IGNORE_ERROR) &&
                find_input(past, &batch) &&
                inputs_read_pings(&reader, &batch.inputs, world->room, &pings);
    World *twin = world_create(&(WorldDef){world->rules, world->room, recorder->opening.party,
                                           recorder->opening.fallen, .pings = &pings,
                                           .simulation = world->simulation});
    recorder_begin(recorder, recorder->opening, twin);
    while (read && twin->tick < world->tick - 1) {
        read = find_input(past, &batch) && inputs_read(&reader, &batch.inputs, twin->tick + 1);
        world_step(twin, &reader.input);
        note_step(recorder, &reader.input, twin);
    }
    world_destroy(twin);
    input_reader_free(&reader);
    chunk_reader_destroy(past);
    return read;
}

void recorder_step(Recorder *recorder, const TickInput *input, const World *world)
{
    if (recorder->finished) {
        return;
    }
    assert(recorder->cursor.actor_count > 0 && world->tick <= recorder->summary.tick + 1);
    if (world->tick > recorder->summary.tick || record_again(recorder, world)) {
        note_step(recorder, input, world);
    } else if (!recorder->finished) {
        spool_writer_fail(&recorder->out, "read");
        finish(recorder);
    }
}

void recorder_flag(Recorder *recorder, ReplayFlag flag)
{
    if (!recorder->finished) {
        recorder_flush(recorder);
        bytes_add_span(&recorder->body, REPLAY_FLAG_NAMES[flag], strlen(REPLAY_FLAG_NAMES[flag]));
        write_chunk(recorder, CHUNK_FLAG);
    }
}

bool recorder_finish(Recorder *recorder, Error *err)
{
    recorder_flush(recorder);
    if (!recorder->finished) {
        finish(recorder);
    }
    return recorder_is_sound(recorder, err);
}

bool recorder_is_sound(const Recorder *recorder, Error *err)
{
    if (recorder->out.failed) {
        return error_set(err, "%s", recorder->out.error.text);
    }
    return !recorder->is_full ||
           error_set(err,
                     "the replay ends early: one holds up to %d MiB, 24 hours, %d attempts and "
                     "%d sets",
                     REPLAY_SIZE_LIMIT >> 20, REPLAY_ATTEMPT_LIMIT, REPLAY_SET_CAPACITY);
}

const Spool *recorder_spool(Recorder *recorder)
{
    recorder_flush(recorder);
    return &recorder->out.spool;
}

bool recorder_save(Recorder *recorder, const char *path, Error *err)
{
    return spool_save(recorder_spool(recorder), path, err);
}
