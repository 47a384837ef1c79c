#include "match/online_cargo.h"

#include <zlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "net/message.h"

enum { FILE_NAME_SIZE = 128 };

/* Only the last part of the name goes: the host's folders are nobody's business. */
static void write_source(Wire *wire, const Source *source, int limit)
{
    char name[FILE_NAME_SIZE];
    text_copy(name, sizeof name, path_name(source->name));
    typed_text_wire(wire, name, sizeof name);
    field_span(wire, &(Span){(const uint8_t *)source->text, (int)source->size}, limit);
}

static Source read_source(Wire *wire, int limit)
{
    char name[FILE_NAME_SIZE];
    Span text = {0};
    typed_text_wire(wire, name, sizeof name);
    field_span(wire, &text, limit);
    return wire->failed ? source_from(name, "", 0)
                        : source_from(name, (const char *)text.bytes, (size_t)text.size);
}

static void titles_wire(Wire *wire, RoomSet *set)
{
    typed_text_wire(wire, set->id, sizeof set->id);
    typed_text_wire(wire, set->name, sizeof set->name);
}

/* The flush after the rules gives every cargo with those rules the same start, which a guest then
 * need not fetch again. Returns NULL if the result would pass the limit. */
static uint8_t *deflated(const Wire *plain, size_t rules_size, int *size)
{
    uint8_t *bytes = NEW(uint8_t, CARGO_LIMIT);
    z_stream stream = {.next_in = plain->out,
                       .avail_in = (uInt)rules_size,
                       .next_out = bytes,
                       .avail_out = CARGO_LIMIT};
    deflateInit(&stream, Z_DEFAULT_COMPRESSION);
    deflate(&stream, Z_SYNC_FLUSH);
    stream.avail_in += (uInt)(plain->used - rules_size);
    const bool fits = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    *size = (int)stream.total_out;
    deflateEnd(&stream);
    if (!fits) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

/* Rule files past `rules_count` go empty. */
static uint8_t *pack(const Rulebook *book, int rules_count, const RoomSet *set, int *size)
{
    /* Untouched pages cost nothing. */
    Wire wire = {.out = NEW(uint8_t, CARGO_LIMIT), .size = CARGO_LIMIT};
    RoomSet copy = *set;
    for (int i = 0; i < RULES_FILE_COUNT; i++) {
        Source source = book->sources[i];
        source.size = i < rules_count ? source.size : 0;
        write_source(&wire, &source, RULES_SIZE_LIMIT);
    }
    const size_t rules_size = wire.used;
    titles_wire(&wire, &copy);
    wire_int(&wire, &copy.count, 1, SET_ROOM_CAPACITY);
    for (int i = 0; i < set->count; i++) {
        write_source(&wire, &set->sources[i], ROOM_SIZE_LIMIT);
    }
    uint8_t *bytes = wire.failed ? NULL : deflated(&wire, rules_size, size);
    free(wire.out);
    return bytes;
}

static bool has_a_party(const RoomSet *set)
{
    for (int i = 0; i < set->count; i++) {
        if (set->rooms[i]->has_baggage) {
            return true;
        }
    }
    return false;
}

static bool unpacks(Span bytes)
{
    Cargo cargo;
    const bool valid = cargo_unpack(&cargo, bytes, &(Error){""});
    cargo_free(&cargo);
    return valid;
}

/* The gear is over half of a cargo, so it stays behind unless a room names something of it. */
uint8_t *cargo_pack(const Rulebook *book, const RoomSet *set, int *size, Error *err)
{
    uint8_t *bytes = has_a_party(set) ? NULL : pack(book, CAMPAIGN_RULES_FILE_COUNT, set, size);
    if (bytes == NULL || !unpacks((Span){bytes, *size})) {
        free(bytes);
        bytes = pack(book, RULES_FILE_COUNT, set, size);
    }
    if (bytes == NULL) {
        error_set(err, "%s: over the limit of %d MiB for a set played online", set->name,
                  CARGO_LIMIT >> 20);
    }
    return bytes;
}

static Rulebook *read_rules(Wire *wire, Error *err)
{
    Source sources[RULES_FILE_COUNT];
    for (int i = 0; i < RULES_FILE_COUNT; i++) {
        sources[i] = read_source(wire, RULES_SIZE_LIMIT);
    }
    Rulebook *book = rulebook_parse(sources, NULL, err);
    for (int i = 0; i < RULES_FILE_COUNT; i++) {
        source_free(&sources[i]);
    }
    return book;
}

static bool read_cargo(Cargo *cargo, Span bytes, Error *err)
{
    Wire wire = span_reader(bytes);
    *cargo = (Cargo){read_rules(&wire, err), room_set_create("")};
    titles_wire(&wire, cargo->set);
    int count = 0;
    wire_int(&wire, &count, 1, SET_ROOM_CAPACITY);
    bool valid = cargo->book != NULL;
    for (int i = 0; i < count && valid; i++) {
        Source source = read_source(&wire, ROOM_SIZE_LIMIT);
        valid = room_set_add(cargo->set, &source, &cargo->book->rules, NULL, err);
        source_free(&source);
    }
    return valid && (read_whole(&wire) || error_set(err, "they are cut short"));
}

bool cargo_unpack(Cargo *cargo, Span bytes, Error *err)
{
    *cargo = (Cargo){0};
    uint8_t *plain = NEW(uint8_t, CARGO_LIMIT);
    uLongf size = CARGO_LIMIT;
    const bool valid =
        uncompress(plain, &size, bytes.bytes, (uLong)bytes.size) == Z_OK
            ? read_cargo(cargo, (Span){plain, (int)size}, err)
            : error_set(err, "they are damaged, or over the limit of %d MiB", CARGO_LIMIT >> 20);
    free(plain);
    return valid;
}

void cargo_free(Cargo *cargo)
{
    room_set_destroy(cargo->set);
    rulebook_destroy(cargo->book);
    *cargo = (Cargo){0};
}

void opening_wire(Wire *wire, MatchDef *opening)
{
    _Static_assert(RUN_WIRE_SIZE + 4 <= OPENING_LIMIT, "an opening must fit an attempt's order");
    run_wire(wire, &opening->run);
    wire_uint(wire, &opening->party, ALL_HEROES);
    wire_bool(wire, &opening->sloppy_bots);
    wire_bool(wire, &opening->idle_bots);
    wire_bool(wire, &opening->one_attempt);
}
