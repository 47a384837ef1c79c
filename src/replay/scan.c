#include "replay/scan.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "replay/pose_track.h"

enum {
    MARK_STRIDE = 256 << 10, /* bytes: the most that a seek inflates */
    DEATH_SLOTS = 4096,      /* more than a seek bar has pixels */
    /* These two keep a small file from swelling. No run comes near them. */
    TICK_ENTRY_LIMIT = 1 << 20,
    ROOMS_MEMORY_LIMIT = 144 << 20,
};

typedef struct {
    Replay *replay;
    ChunkReader *chunks;
    bool labelled, ended;
    SketchPen pen;
    size_t rooms_memory;
    int tick_entries;                  /* of the sketch, on the pen's tick */
    int next_mark;                     /* a chunk_reader_size */
    int next_deaths[ACTOR_KIND_COUNT]; /* the first position at which another is kept */
} Reading;

static bool fail_to_hold(Error *err)
{
    return error_set(err, "longer than the game can hold");
}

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

static size_t size_in_memory(const Room *room, const Source *source)
{
    return sizeof *room + source->size + (size_t)room->width * (size_t)room->height +
           (size_t)room->enemy_count * sizeof *room->enemies +
           (size_t)room->prop_count * sizeof *room->props;
}

static bool read_room(Reading *reading, RoomSet *set, Chunk *chunk, Error *err)
{
    chunk_fill(reading->chunks, chunk, CHUNK_WINDOW);
    Source source = unpack_source(&chunk->body);
    const bool read = !chunk->body.failed && source.size <= ROOM_SIZE_LIMIT &&
                      room_set_add(set, &source, &reading->replay->book->rules, NULL, err);
    reading->rooms_memory += read ? size_in_memory(set->rooms[set->count - 1], &source) : 0;
    source_free(&source);
    return read && (reading->rooms_memory <= ROOMS_MEMORY_LIMIT || fail_to_hold(err));
}

static bool read_set(Reading *reading, Chunk *chunk, Error *err)
{
    RoomSet *set = room_set_create("");
    reading->replay->sets[reading->replay->set_count++] = set;
    int count = 0;
    unpack_text(&chunk->body, set->id, sizeof set->id);
    unpack_text(&chunk->body, set->name, sizeof set->name);
    pack_number(&chunk->body, &count, SET_ROOM_CAPACITY);
    bool read = count > 0;
    for (int i = 0; i < count && read; i++) {
        read = read_room(reading, set, chunk, err);
    }
    return read;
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
    replay->attempts = memory_reserve(replay->attempts, &replay->attempt_capacity,
                                      replay->attempt_count + 1, sizeof(ReplayAttempt));
    replay->attempts[replay->attempt_count++] = (ReplayAttempt){
        opening, replay->length, .first_offset = chunk_reader_offset(reading->chunks)};
    reading->tick_entries = 0;
    sketch_pen_start(&reading->pen, replay_room(replay, replay->attempt_count - 1));
    return true;
}

static void note_death(Reading *reading, int position, const Event *event)
{
    Replay *replay = reading->replay;
    if (position >= reading->next_deaths[event->who.kind]) {
        reading->next_deaths[event->who.kind] = position + 1 + position / DEATH_SLOTS;
        replay->deaths = memory_reserve(replay->deaths, &replay->death_capacity,
                                        replay->death_count + 1, sizeof(ReplayDeath));
        replay->deaths[replay->death_count++] = (ReplayDeath){position, event->who, event->by};
    }
}

static bool read_sketch(Reading *reading, Batch *batch, Error *err)
{
    const Replay *replay = reading->replay;
    const int attempt = replay->attempt_count - 1;
    const WorldDef def = replay_world_def(replay, attempt);
    while (sketch_has_entry(&batch->sketch)) {
        reading->tick_entries = sketch_wait(batch->sketch) > 0 ? 1 : reading->tick_entries + 1;
        if (reading->tick_entries > TICK_ENTRY_LIMIT) {
            return fail_to_hold(err);
        }
        Event event;
        if (sketch_read(&reading->pen, &batch->sketch, &def, batch->tally.tick, &event) &&
            event.kind == EVENT_DIED) {
            note_death(reading, replay->attempts[attempt].start + reading->pen.tick, &event);
        }
    }
    return !batch->sketch.failed;
}

static bool read_ticks(Reading *reading, Chunk *chunk, Error *err)
{
    Replay *replay = reading->replay;
    ReplayAttempt *attempt = &replay->attempts[replay->attempt_count - 1];
    Batch batch;
    const bool read = batch_read(&batch, reading->chunks, chunk);
    const int ticks = batch.tally.tick - attempt->end.tick;
    if (!read || ticks < 0 || ticks > TICKS_PER_SECOND) {
        return false;
    }
    if (replay->length + ticks > REPLAY_TICK_LIMIT) {
        return fail_to_hold(err);
    }
    if (!read_sketch(reading, &batch, err)) {
        return false;
    }
    attempt->end = batch.tally;
    attempt->stop_offset = chunk_reader_offset(reading->chunks);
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
               read_set(reading, chunk, err);
    case CHUNK_ATTEMPT:
        return replay->set_count > 0 && replay->attempt_count < REPLAY_ATTEMPT_LIMIT &&
               read_attempt(reading, wire);
    case CHUNK_TICKS:
        return replay->attempt_count > 0 && read_ticks(reading, chunk, err);
    case CHUNK_REMARK:
        return read_remark(replay, wire);
    case CHUNK_END:
        reading->ended = true;
        return true;
    default:
        return chunk->tag >= 'a' && chunk->tag <= 'z';
    }
}

static void keep_mark(Reading *reading)
{
    Replay *replay = reading->replay;
    if (chunk_reader_size(reading->chunks) >= reading->next_mark) {
        replay->marks = memory_reserve(replay->marks, &replay->mark_capacity,
                                       replay->mark_count + 1, sizeof(ChunkMark));
        replay->mark_count +=
            chunk_reader_mark(reading->chunks, &replay->marks[replay->mark_count]);
        reading->next_mark = chunk_reader_size(reading->chunks) + MARK_STRIDE;
    }
}

static bool read_next(Reading *reading, Error *err)
{
    const int offset = chunk_reader_offset(reading->chunks);
    keep_mark(reading);
    Chunk chunk;
    if (!chunk_open(reading->chunks, &chunk, err)) {
        return false;
    }
    const bool read = read_chunk(reading, &chunk, err) || error_wrap(err, "at byte %d", offset);
    return chunk_close(reading->chunks, err) && read;
}

bool replay_survey(Replay *replay, Error *err)
{
    Reading reading = {replay, .chunks = chunk_reader_create(&replay->spool)};
    bool sound = chunk_check_signature(reading.chunks, err);
    while (sound && !reading.ended) {
        sound = read_next(&reading, err);
    }
    const int end = chunk_reader_offset(reading.chunks);
    sketch_pen_free(&reading.pen);
    chunk_reader_destroy(reading.chunks);
    if (sound && end < spool_size(&replay->spool)) {
        return error_set(err, "damaged: it goes on past its end at byte %d", end);
    }
    return sound && (replay->attempt_count > 0 || error_set(err, "holds no attempt"));
}
