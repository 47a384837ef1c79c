#include "replay/scan.h"

#include "base/maths.h"
#include <limits.h>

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
    bool has_header, ended;
    TrackCursor cursor;
    size_t rooms_memory;
    int tick_entries;                  /* of the pose track, on the cursor's tick */
    int next_mark;                     /* a chunk_reader_size */
    int next_deaths[ACTOR_KIND_COUNT]; /* the first position at which another is kept */
} Parser;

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

static bool read_room(Parser *parser, RoomSet *set, Chunk *chunk, Error *err)
{
    chunk_fill(parser->chunks, chunk, CHUNK_WINDOW);
    Source source = unpack_source(&chunk->body);
    const bool read = !chunk->body.failed && source.size <= ROOM_SIZE_LIMIT &&
                      room_set_add(set, &source, &parser->replay->book->rules, NULL, err);
    parser->rooms_memory += read ? size_in_memory(set->rooms[set->count - 1], &source) : 0;
    source_free(&source);
    return read && (parser->rooms_memory <= ROOMS_MEMORY_LIMIT || fail_to_hold(err));
}

static bool read_set(Parser *parser, Chunk *chunk, Error *err)
{
    RoomSet *set = room_set_create("");
    parser->replay->sets[parser->replay->set_count++] = set;
    int count = 0;
    unpack_text(&chunk->body, set->id, sizeof set->id);
    unpack_text(&chunk->body, set->name, sizeof set->name);
    pack_number(&chunk->body, &count, SET_ROOM_CAPACITY);
    bool read = count > 0;
    for (int i = 0; i < count && read; i++) {
        read = read_room(parser, set, chunk, err);
    }
    return read;
}

static bool read_attempt(Parser *parser, Wire *wire)
{
    Replay *replay = parser->replay;
    Opening opening = {0};
    int party = 0;
    int fallen = 0;
    pack_number(wire, &opening.set, replay->set_count - 1);
    pack_number(wire, &opening.room, replay->sets[opening.set]->count - 1);
    pack_number(wire, &party, ALL_HEROES);
    pack_number(wire, &fallen, ALL_HEROES);
    int simulation = replay->header.simulation;
    if (wire->used < wire->size) {
        pack_number(wire, &simulation, INT_MAX);
    }
    if (wire->failed) {
        return false;
    }
    opening.party = (HeroSet)party;
    opening.fallen = (HeroSet)fallen;
    APPEND(replay->attempts, replay->attempt_count, replay->attempt_capacity) = (ReplayAttempt){
        opening, replay->length, .first_offset = chunk_reader_offset(parser->chunks),
        .simulation = simulation};
    parser->tick_entries = 0;
    track_cursor_start(&parser->cursor, replay_room(replay, replay->attempt_count - 1));
    return true;
}

static void note_death(Parser *parser, int position, const Event *event)
{
    Replay *replay = parser->replay;
    if (position >= parser->next_deaths[event->who.kind]) {
        parser->next_deaths[event->who.kind] = position + 1 + position / DEATH_SLOTS;
        APPEND(replay->deaths, replay->death_count, replay->death_capacity) =
            (ReplayDeath){position, event->who, event->by};
    }
}

static bool read_pose_track(Parser *parser, Batch *batch, Error *err)
{
    const Replay *replay = parser->replay;
    const int attempt = replay->attempt_count - 1;
    const WorldDef def = replay_world_def(replay, attempt);
    while (pose_track_has_entry(&batch->track)) {
        parser->tick_entries = pose_track_wait(batch->track) > 0 ? 1 : parser->tick_entries + 1;
        if (parser->tick_entries > TICK_ENTRY_LIMIT) {
            return fail_to_hold(err);
        }
        Event event;
        if (pose_track_read(&parser->cursor, &batch->track, &def, batch->summary.tick, &event) &&
            event.kind == EVENT_DIED) {
            note_death(parser, replay->attempts[attempt].start + parser->cursor.tick, &event);
        }
    }
    return !batch->track.failed;
}

static bool read_ticks(Parser *parser, Chunk *chunk, Error *err)
{
    Replay *replay = parser->replay;
    ReplayAttempt *attempt = &replay->attempts[replay->attempt_count - 1];
    Batch batch;
    const bool read = batch_read(&batch, parser->chunks, chunk);
    const int ticks = batch.summary.tick - attempt->end.tick;
    if (!read || ticks < 0 || ticks > TICKS_PER_SECOND) {
        return false;
    }
    if (replay->length + ticks > REPLAY_TICK_LIMIT) {
        return fail_to_hold(err);
    }
    if (!read_pose_track(parser, &batch, err)) {
        return false;
    }
    attempt->end = batch.summary;
    attempt->stop_offset = chunk_reader_offset(parser->chunks);
    replay->length += ticks;
    return true;
}

static bool read_flag(Replay *replay, Wire *wire)
{
    char word[HEADER_TEXT_SIZE];
    unpack_text(wire, word, sizeof word);
    const int flag = text_find(word, REPLAY_FLAG_NAMES, REPLAY_FLAG_COUNT);
    replay->flags |= flag >= 0 ? 1U << flag : 0;
    return !wire->failed;
}

/* A later release may add to the end of any chunk, so bytes left over are no fault. */
static bool read_chunk(Parser *parser, Chunk *chunk, Error *err)
{
    Replay *replay = parser->replay;
    Wire *wire = &chunk->body;
    error_set(err, "a part that makes no sense");
    if (!parser->has_header) {
        parser->has_header = true;
        return chunk->tag == CHUNK_HEADER && header_read(&replay->header, wire, err);
    }
    switch (chunk->tag) {
    case CHUNK_RULES:
        return replay->book == NULL && read_rules(replay, wire, err);
    case CHUNK_SET:
        return replay->book != NULL && replay->set_count < REPLAY_SET_CAPACITY &&
               read_set(parser, chunk, err);
    case CHUNK_ATTEMPT:
        return replay->set_count > 0 && replay->attempt_count < REPLAY_ATTEMPT_LIMIT &&
               read_attempt(parser, wire);
    case CHUNK_TICKS:
        return replay->attempt_count > 0 && read_ticks(parser, chunk, err);
    case CHUNK_FLAG:
        return read_flag(replay, wire);
    case CHUNK_END:
        parser->ended = true;
        return true;
    default:
        return chunk->tag >= 'a' && chunk->tag <= 'z';
    }
}

static void keep_mark(Parser *parser)
{
    Replay *replay = parser->replay;
    if (chunk_reader_size(parser->chunks) >= parser->next_mark) {
        RESERVE(replay->marks, replay->mark_capacity, replay->mark_count + 1);
        replay->mark_count += chunk_reader_mark(parser->chunks, &replay->marks[replay->mark_count]);
        parser->next_mark = chunk_reader_size(parser->chunks) + MARK_STRIDE;
    }
}

static bool read_next(Parser *parser, Error *err)
{
    const int offset = chunk_reader_offset(parser->chunks);
    keep_mark(parser);
    Chunk chunk;
    if (!chunk_open(parser->chunks, &chunk, err)) {
        return false;
    }
    const bool read = read_chunk(parser, &chunk, err) || error_wrap(err, "at byte %d", offset);
    return chunk_close(parser->chunks, err) && read;
}

bool replay_scan(Replay *replay, Error *err)
{
    Parser parser = {replay, .chunks = chunk_reader_create(&replay->spool)};
    bool sound = chunk_check_signature(parser.chunks, err);
    while (sound && !parser.ended) {
        sound = read_next(&parser, err);
    }
    const int end = chunk_reader_offset(parser.chunks);
    track_cursor_free(&parser.cursor);
    chunk_reader_destroy(parser.chunks);
    if (sound && end < spool_size(&replay->spool)) {
        return error_set(err, "damaged: it goes on past its end at byte %d", end);
    }
    return sound && (replay->attempt_count > 0 || error_set(err, "holds no attempt"));
}
