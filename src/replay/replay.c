#include "replay/replay.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "replay/chunk.h"

enum { ATTEMPT_LIMIT = 100000, SHORTEST_EVENT = 3 /* bytes in a file */ };

/* A very long run may need more than REPLAY_SIZE_LIMIT in memory, but then its file is large too. A
 * small file that swells so far is refused. */
enum { SWELLING_LIMIT = 64, MEMORY_LIMIT = 1 << 30 };

typedef struct {
    Replay *replay;
    bool labelled, ended;
    SketchPen pen;
    size_t held; /* bytes of memory, for all attempts but the last */
    size_t allowed;
} Reading;

static bool read_rules(Replay *replay, Wire *wire, Error *err)
{
    int count = 0;
    pack_number(wire, &count, RULES_FILE_COUNT);
    wire->failed = wire->failed || count < CAMPAIGN_RULES_FILE_COUNT;
    Source sources[RULES_FILE_COUNT] = {0};
    for (int i = 0; i < count && !wire->failed; i++) {
        sources[i] = unpack_source(wire);
        wire->failed = wire->failed || sources[i].size > RULES_SIZE_LIMIT;
    }
    replay->book = wire->failed ? NULL : rulebook_parse(sources, NULL, err);
    for (int i = 0; i < RULES_FILE_COUNT; i++) {
        source_free(&sources[i]);
    }
    return replay->book != NULL;
}

static bool read_set(Replay *replay, Wire *wire, Error *err)
{
    RoomSet *set = room_set_create("");
    replay->sets[replay->set_count++] = set;
    int count = 0;
    unpack_text(wire, set->id, sizeof set->id);
    unpack_text(wire, set->name, sizeof set->name);
    pack_number(wire, &count, SET_ROOM_CAPACITY);
    bool read = count > 0;
    for (int i = 0; i < count && read; i++) {
        Source source = unpack_source(wire);
        read = !wire->failed && source.size <= ROOM_SIZE_LIMIT &&
               room_set_add(set, &source, &replay->book->rules, NULL, err);
        source_free(&source);
    }
    return read;
}

static size_t size_in_memory(const ReplayAttempt *attempt)
{
    return (size_t)attempt->sketch.sample_count * sizeof(SketchSample) +
           (size_t)attempt->sketch.event_count * sizeof(SketchEvent) +
           (size_t)attempt->check_count * sizeof(Tally) + (size_t)attempt->inputs.size;
}

static bool read_attempt(Reading *reading, Wire *wire)
{
    Replay *replay = reading->replay;
    Opening opening = {0};
    int party = 0;
    int fallen = 0;
    pack_number(wire, &opening.set, replay->set_count - 1);
    pack_number(wire, &opening.room, replay->sets[opening.set]->count - 1);
    pack_number(wire, &party, ALL_HEROES);
    pack_number(wire, &fallen, ALL_HEROES);
    if (wire->failed) {
        return false;
    }
    opening.party = (HeroSet)party;
    opening.fallen = (HeroSet)fallen;
    if (replay->attempt_count > 0) {
        reading->held += size_in_memory(&replay->attempts[replay->attempt_count - 1]);
    }
    replay->attempts = memory_reserve(replay->attempts, &replay->attempt_capacity,
                                      replay->attempt_count + 1, sizeof(ReplayAttempt));
    replay->attempts[replay->attempt_count++] = (ReplayAttempt){opening, .start = replay->length};
    sketch_pen_start(&reading->pen, replay_room(replay, replay->attempt_count - 1));
    return true;
}

static bool read_ticks(Reading *reading, Wire *wire, Error *err)
{
    Replay *replay = reading->replay;
    ReplayAttempt *attempt = &replay->attempts[replay->attempt_count - 1];
    Tally tally = {0};
    tally_wire(wire, &tally);
    Wire sketch = unpack_span(wire);
    const Wire inputs = unpack_span(wire);
    const int ticks = tally.tick - attempt->end.tick;
    if (wire->failed || ticks < 0 || ticks > TICKS_PER_SECOND) {
        return false;
    }
    const size_t most_added = sketch.size / SHORTEST_EVENT * sizeof(SketchEvent) + inputs.size;
    if (replay->length + ticks > REPLAY_TICK_LIMIT ||
        reading->held + size_in_memory(attempt) + most_added > reading->allowed) {
        return error_set(err, "longer than the game can hold");
    }
    const WorldDef def = replay_world_def(replay, replay->attempt_count - 1);
    if (!sketch_read(&attempt->sketch, &reading->pen, &sketch, &def, tally.tick)) {
        return false;
    }
    bytes_append(&attempt->inputs, inputs.in, inputs.size);
    attempt->checks = memory_reserve(attempt->checks, &attempt->check_capacity,
                                     attempt->check_count + 1, sizeof tally);
    attempt->checks[attempt->check_count++] = tally;
    attempt->end = tally;
    replay->length += ticks;
    return true;
}

static bool read_remark(Replay *replay, Wire *wire)
{
    char word[LABEL_TEXT_SIZE];
    unpack_text(wire, word, sizeof word);
    const int remark = text_find(word, REMARK_NAMES, REMARK_COUNT);
    replay->remarks |= remark >= 0 ? 1U << remark : 0;
    return !wire->failed;
}

/* A later release may add to the end of any chunk, so bytes left over are no fault. */
static bool read_chunk(Reading *reading, Chunk *chunk, Error *err)
{
    Replay *replay = reading->replay;
    Wire *wire = &chunk->body;
    error_set(err, "a part that makes no sense");
    if (!reading->labelled) {
        reading->labelled = true;
        return chunk->tag == CHUNK_LABEL && label_read(&replay->label, wire, err);
    }
    switch (chunk->tag) {
    case CHUNK_RULES:
        return replay->book == NULL && read_rules(replay, wire, err);
    case CHUNK_SET:
        return replay->book != NULL && replay->set_count < REPLAY_SET_CAPACITY &&
               read_set(replay, wire, err);
    case CHUNK_ATTEMPT:
        return replay->set_count > 0 && replay->attempt_count < ATTEMPT_LIMIT &&
               read_attempt(reading, wire);
    case CHUNK_TICKS:
        return replay->attempt_count > 0 && read_ticks(reading, wire, err);
    case CHUNK_REMARK:
        return read_remark(replay, wire);
    case CHUNK_END:
        reading->ended = true;
        return true;
    default:
        return chunk->tag >= 'a' && chunk->tag <= 'z';
    }
}

static bool read_chunks(Replay *replay, ChunkReader *chunks, size_t size, Error *err)
{
    const double allowed =
        real_clamp((double)size * SWELLING_LIMIT, REPLAY_SIZE_LIMIT, MEMORY_LIMIT);
    Reading reading = {.replay = replay, .allowed = (size_t)allowed};
    bool sound = true;
    while (sound && !reading.ended) {
        const int offset = (int)chunk_reader_offset(chunks);
        Chunk chunk;
        sound = chunk_read(chunks, &chunk, err) &&
                (read_chunk(&reading, &chunk, err) || error_wrap(err, "at byte %d", offset));
    }
    sketch_pen_free(&reading.pen);
    if (sound && chunk_reader_offset(chunks) < size) {
        return error_set(err, "damaged: it goes on past its end at byte %d",
                         (int)chunk_reader_offset(chunks));
    }
    return sound && (replay->attempt_count > 0 || error_set(err, "holds no attempt"));
}

static void tell_good_part(Replay *replay)
{
    const Error cause = replay->damage;
    error_set(&replay->damage, "%s; it is good up to tick %d of attempt %d", cause.text,
              replay->attempts[replay->attempt_count - 1].end.tick, replay->attempt_count);
}

Replay *replay_parse(const char *name, const uint8_t *bytes, size_t size, Error *err)
{
    ChunkReader *chunks = chunk_reader_create(bytes, size, err);
    if (chunks == NULL) {
        error_wrap(err, "%s", name);
        return NULL;
    }
    Replay *replay = NEW(Replay, 1);
    text_copy(replay->name.text, sizeof replay->name.text, name);
    replay->whole = read_chunks(replay, chunks, size, &replay->damage);
    chunk_reader_destroy(chunks);
    error_wrap(&replay->damage, "%s", name);
    /* An attempt whose first second is lost has nothing to show. */
    while (replay->attempt_count > 0 &&
           replay->attempts[replay->attempt_count - 1].check_count == 0) {
        sketch_free(&replay->attempts[--replay->attempt_count].sketch);
        if (replay->whole) {
            replay->whole = error_set(&replay->damage, "%s: its last attempt is empty", name);
        }
    }
    if (replay->attempt_count == 0) {
        *err = replay->damage;
        replay_destroy(replay);
        return NULL;
    }
    for (int i = 0; i < replay->attempt_count; i++) {
        sketch_finish(&replay->attempts[i].sketch);
    }
    if (replay->whole) {
        replay->damage.text[0] = '\0';
    } else {
        tell_good_part(replay);
    }
    return replay;
}

Replay *replay_load(const char *path, Error *err)
{
    size_t size = 0;
    char *bytes = file_read(path, REPLAY_SIZE_LIMIT, &size, err);
    Replay *replay = bytes != NULL ? replay_parse(path, (const uint8_t *)bytes, size, err) : NULL;
    free(bytes);
    return replay;
}

Replay *replay_of_recorder(Recorder *recorder, Error *err)
{
    const Bytes *bytes = recorder_bytes(recorder);
    return replay_parse("this run", bytes->data, (size_t)bytes->size, err);
}

void replay_destroy(Replay *replay)
{
    if (replay == NULL) {
        return;
    }
    for (int i = 0; i < replay->attempt_count; i++) {
        free(replay->attempts[i].checks);
        bytes_free(&replay->attempts[i].inputs);
        sketch_free(&replay->attempts[i].sketch);
    }
    for (int i = 0; i < replay->set_count; i++) {
        room_set_destroy(replay->sets[i]);
    }
    rulebook_destroy(replay->book);
    free(replay->attempts);
    free(replay);
}

bool replay_is_current(const Replay *replay, Error *err)
{
    const int simulation = replay->label.simulation;
    return simulation_is_compatible(simulation) ||
           error_set(err, "%s simulation: recorded with simulation %d, and this release runs %d",
                     simulation < SIMULATION_VERSION ? "older" : "newer", simulation,
                     SIMULATION_VERSION);
}

const Room *replay_room(const Replay *replay, int attempt)
{
    const Opening *opening = &replay->attempts[attempt].opening;
    return replay->sets[opening->set]->rooms[opening->room];
}

WorldDef replay_world_def(const Replay *replay, int attempt)
{
    const Opening *opening = &replay->attempts[attempt].opening;
    return (WorldDef){.rules = &replay->book->rules,
                      .room = replay_room(replay, attempt),
                      .party = opening->party,
                      .fallen = opening->fallen};
}

int replay_attempt_at(const Replay *replay, int position)
{
    int attempt = replay->attempt_count - 1;
    while (attempt > 0 && replay->attempts[attempt].start >= position) {
        attempt--;
    }
    return attempt;
}

int replay_best_attempt(const Replay *replay)
{
    for (int attempt = replay->attempt_count - 1; attempt >= 0; attempt--) {
        if (replay->attempts[attempt].end.outcome == OUTCOME_CLEARED) {
            return attempt;
        }
    }
    return replay->attempt_count - 1;
}
