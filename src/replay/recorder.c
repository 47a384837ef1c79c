#include "replay/recorder.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "replay/chunk.h"
#include "replay/inputs.h"
#include "replay/sketch.h"
#include "replay/tally.h"

struct Recorder {
    Path path;
    FILE *file;
    int saved_size;
    bool failed, finished;
    Error trouble;

    Bytes bytes, body;
    ChunkWriter *chunks;
    int set_count;

    /* The present attempt. */
    Opening opening;
    Tally tally;
    Bytes inputs; /* all of them, in case of a rewind */
    int written_inputs;
    InputRow last_input;
    Bytes sketch; /* what is not written yet */
    SketchPen pen;
};

static void fail(Recorder *recorder)
{
    if (!recorder->failed) {
        error_set(&recorder->trouble, "%s: cannot write: %s", recorder->path.text, strerror(errno));
    }
    recorder->failed = true;
}

static void write_chunk(Recorder *recorder, ChunkTag tag)
{
    chunk_write(recorder->chunks, tag, &recorder->body);
    recorder->body.size = 0;
    const uint8_t *news = recorder->bytes.data + recorder->saved_size;
    const size_t size = (size_t)(recorder->bytes.size - recorder->saved_size);
    recorder->saved_size = recorder->bytes.size;
    if (recorder->file != NULL && !recorder->failed &&
        (fwrite(news, 1, size, recorder->file) != size || fflush(recorder->file) != 0)) {
        fail(recorder);
    }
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
    write_chunk(recorder, CHUNK_SET);
    recorder->set_count++;
}

static Recorder *blank_recorder(void)
{
    Recorder *recorder = NEW(Recorder, 1);
    recorder->chunks = chunk_writer_create(&recorder->bytes);
    return recorder;
}

static void open_file(Recorder *recorder, const char *path, const char *mode)
{
    text_copy(recorder->path.text, sizeof recorder->path.text, path);
    recorder->file = fopen(path, mode);
    if (recorder->file == NULL) {
        fail(recorder);
    }
}

Recorder *recorder_create(const RecorderDef *def)
{
    assert(def->set_count <= REPLAY_SET_CAPACITY);
    Recorder *recorder = blank_recorder();
    if (def->path != NULL) {
        open_file(recorder, def->path, "wb");
    }
    ReplayLabel label = def->label;
    label.simulation = SIMULATION_VERSION;
    text_copy(label.release, sizeof label.release, REPLAY_RELEASE);
    label_write(&label, &recorder->body);
    write_chunk(recorder, CHUNK_LABEL);
    add_rules(&recorder->body, def->book);
    write_chunk(recorder, CHUNK_RULES);
    for (int i = 0; i < def->set_count; i++) {
        write_set(recorder, &def->sets[i]);
    }
    return recorder;
}

static bool agrees_with(const Rulebook *book, Chunk chunk)
{
    Error ignored;
    ReplayLabel label;
    if (chunk.tag == CHUNK_LABEL) {
        return label_read(&label, &chunk.body, &ignored) &&
               simulation_is_compatible(label.simulation);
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

/* How many chunks there are up to the last whole one of ticks; 0 if they cannot be gone on from. */
static int chunks_to_keep(const Rulebook *book, Wire file)
{
    Error ignored;
    ChunkReader *reader = chunk_reader_create(file.in, file.size, &ignored);
    int kept = 0;
    Chunk chunk;
    for (int count = 1;
         reader != NULL && chunk_read(reader, &chunk, &ignored) && agrees_with(book, chunk);
         count++) {
        kept = chunk.tag == CHUNK_TICKS ? count : kept;
    }
    chunk_reader_destroy(reader);
    return kept;
}

/* The chunks share one deflate stream, so it is made anew for more of them to be added. */
static Recorder *copy_of(Wire file, int chunk_count)
{
    Error ignored;
    Recorder *recorder = blank_recorder();
    ChunkReader *reader = chunk_reader_create(file.in, file.size, &ignored);
    Chunk chunk;
    for (int i = 0; i < chunk_count && chunk_read(reader, &chunk, &ignored); i++) {
        bytes_append(&recorder->body, chunk.body.in + chunk.body.used,
                     chunk.body.size - chunk.body.used);
        write_chunk(recorder, chunk.tag);
        recorder->set_count += chunk.tag == CHUNK_SET;
    }
    chunk_reader_destroy(reader);
    return recorder;
}

Recorder *recorder_resume(const RecorderDef *def)
{
    Error ignored;
    size_t size = 0;
    char *old = file_read(def->path, REPLAY_SIZE_LIMIT, &size, &ignored);
    const Wire file = {.in = (const uint8_t *)old, .size = size};
    const int chunk_count = old != NULL ? chunks_to_keep(def->book, file) : 0;
    Recorder *recorder = chunk_count > 0 ? copy_of(file, chunk_count) : NULL;
    free(old);
    if (recorder == NULL) {
        return NULL;
    }
    recorder->failed = !file_write(def->path, recorder->bytes.data, (size_t)recorder->bytes.size,
                                   &recorder->trouble);
    if (!recorder->failed) {
        open_file(recorder, def->path, "ab");
    }
    return recorder;
}

void recorder_destroy(Recorder *recorder)
{
    if (recorder == NULL) {
        return;
    }
    if (recorder->file != NULL) {
        fclose(recorder->file);
    }
    chunk_writer_destroy(recorder->chunks);
    sketch_pen_free(&recorder->pen);
    bytes_free(&recorder->bytes);
    bytes_free(&recorder->body);
    bytes_free(&recorder->inputs);
    bytes_free(&recorder->sketch);
    free(recorder);
}

void recorder_flush(Recorder *recorder)
{
    const int size = recorder->inputs.size - recorder->written_inputs;
    if (size == 0) {
        return;
    }
    Bytes *body = &recorder->body;
    Wire wire = bytes_writer(body, TALLY_WIRE_LIMIT);
    tally_wire(&wire, &recorder->tally);
    bytes_keep(body, &wire);
    bytes_add_span(body, recorder->sketch.data, (size_t)recorder->sketch.size);
    bytes_add_span(body, recorder->inputs.data + recorder->written_inputs, (size_t)size);
    recorder->written_inputs = recorder->inputs.size;
    recorder->sketch.size = 0;
    write_chunk(recorder, CHUNK_TICKS);
}

int recorder_add_set(Recorder *recorder, const RoomSet *set)
{
    if (recorder->set_count >= REPLAY_SET_CAPACITY) {
        Error ignored;
        recorder_finish(recorder, &ignored);
    }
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
    write_chunk(recorder, CHUNK_ATTEMPT);

    recorder->opening = opening;
    recorder->tally = tally_of(world);
    recorder->inputs.size = recorder->written_inputs = 0;
    recorder->last_input = (InputRow){0};
    inputs_write_marks(&recorder->inputs, world);
    sketch_pen_start(&recorder->pen, world->room);
    sketch_write(&recorder->sketch, &recorder->pen, world);
}

static void note_step(Recorder *recorder, const TickInput *input, const World *world)
{
    inputs_write(&recorder->inputs, &recorder->last_input, input, world);
    sketch_write(&recorder->sketch, &recorder->pen, world);
    recorder->tally = tally_of(world);
    if (world->tick % TICKS_PER_SECOND == 0) {
        recorder_flush(recorder);
    }
}

/* Plays the attempt's inputs again, as a new attempt, up to the tick before the world's. */
static void retrace(Recorder *recorder, const World *world)
{
    recorder_remark(recorder, REMARK_REWOUND);
    Bytes past = {0};
    bytes_append(&past, recorder->inputs.data, (size_t)recorder->inputs.size);
    InputReader reader = {0};
    Marks marks;
    inputs_read_marks(&reader, &past, world->room, &marks);
    World *twin = world_create(&(WorldDef){world->rules, world->room, recorder->opening.party,
                                           recorder->opening.fallen, .marks = &marks});
    recorder_begin(recorder, recorder->opening, twin);
    while (twin->tick < world->tick - 1 && inputs_read(&reader, &past)) {
        world_step(twin, &reader.input);
        note_step(recorder, &reader.input, twin);
    }
    world_destroy(twin);
    input_reader_free(&reader);
    bytes_free(&past);
}

void recorder_step(Recorder *recorder, const TickInput *input, const World *world)
{
    if (recorder->finished) {
        return;
    }
    assert(recorder->inputs.size > 0 && world->tick <= recorder->tally.tick + 1);
    if (world->tick <= recorder->tally.tick) {
        retrace(recorder, world);
    }
    note_step(recorder, input, world);
}

void recorder_remark(Recorder *recorder, Remark remark)
{
    if (!recorder->finished) {
        recorder_flush(recorder);
        bytes_add_span(&recorder->body, REMARK_NAMES[remark], strlen(REMARK_NAMES[remark]));
        write_chunk(recorder, CHUNK_REMARK);
    }
}

bool recorder_finish(Recorder *recorder, Error *err)
{
    if (!recorder->finished) {
        recorder_flush(recorder);
        write_chunk(recorder, CHUNK_END);
        if (recorder->file != NULL && fclose(recorder->file) != 0) {
            fail(recorder);
        }
        recorder->file = NULL;
        recorder->finished = true;
    }
    return recorder_is_sound(recorder, err);
}

bool recorder_is_sound(const Recorder *recorder, Error *err)
{
    return !recorder->failed || error_set(err, "%s", recorder->trouble.text);
}

const Bytes *recorder_bytes(Recorder *recorder)
{
    recorder_flush(recorder);
    return &recorder->bytes;
}
