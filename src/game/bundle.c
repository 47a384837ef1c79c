#include "game/bundle.h"

#include <string.h>
#include <zlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "net/party/message.h"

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

/* All of it but the rooms themselves. */
static void outline_wire(Wire *wire, Course *course)
{
    course->scope = field_choice(wire, course->scope, SCOPE_COUNT - 1);
    typed_text_wire(wire, course->id, sizeof course->id);
    typed_text_wire(wire, course->name, sizeof course->name);
    wire_int(wire, &course->set_count, 1, CAMPAIGN_CAPACITY);
    for (RoomSet *set = course->sets; set < course->sets + course->set_count; set++) {
        typed_text_wire(wire, set->id, sizeof set->id);
        typed_text_wire(wire, set->name, sizeof set->name);
        wire_int(wire, &set->count, 1, SET_ROOM_CAPACITY);
    }
}

static const Source *source_of(const Course *course, int number)
{
    const CoursePlace place = course_place(course, number);
    return &course->sets[place.set].sources[place.room];
}

/* The flush after the rules gives every bundle with those rules the same start, which a guest then
 * need not fetch again. Returns NULL if the result would pass the limit. */
static uint8_t *deflated(const Wire *plain, size_t rules_size, int *size)
{
    uint8_t *bytes = NEW(uint8_t, BUNDLE_LIMIT);
    z_stream stream = {.next_in = plain->out,
                       .avail_in = (uInt)rules_size,
                       .next_out = bytes,
                       .avail_out = BUNDLE_LIMIT};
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
static uint8_t *pack(const Rulebook *book, int rules_count, Course course, int *size)
{
    /* Untouched pages cost nothing. */
    Wire wire = {.out = NEW(uint8_t, BUNDLE_LIMIT), .size = BUNDLE_LIMIT};
    for (int i = 0; i < RULES_FILE_COUNT; i++) {
        Source source = book->sources[i];
        source.size = i < rules_count ? source.size : 0;
        write_source(&wire, &source, RULES_SIZE_LIMIT);
    }
    const size_t rules_size = wire.used;
    outline_wire(&wire, &course);
    for (int i = 0; i < course.room_count; i++) {
        write_source(&wire, source_of(&course, i), ROOM_SIZE_LIMIT);
    }
    uint8_t *bytes = wire.failed ? NULL : deflated(&wire, rules_size, size);
    free(wire.out);
    return bytes;
}

/* The gear is over half of a bundle, so it stays behind unless a room names something of it. */
uint8_t *bundle_pack(const Rulebook *book, const Course *course, int *size, Error *err)
{
    bool needs_gear = false;
    for (int i = 0; i < course->room_count; i++) {
        needs_gear = needs_gear || course_room(course, i)->has_inventory;
    }
    uint8_t *bytes = needs_gear ? NULL : pack(book, CAMPAIGN_RULES_FILE_COUNT, *course, size);
    Bundle *trial = bytes != NULL ? bundle_unpack((Span){bytes, *size}, IGNORE_ERROR) : NULL;
    if (trial == NULL) {
        free(bytes);
        bytes = pack(book, RULES_FILE_COUNT, *course, size);
    }
    bundle_destroy(trial);
    if (bytes == NULL) {
        error_set(err, "%s: over the limit of %d MiB for a set played online", course->name,
                  BUNDLE_LIMIT >> 20);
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

/* Parses the rooms that `outline` counts: from the wire, or without one from its own sources. */
static Bundle *add_rooms(Bundle *bundle, const Course *outline, Wire *wire, Error *err)
{
    Course *course = &bundle->course;
    bool valid = bundle->book != NULL;
    *course = *outline;
    course->room_count = 0;
    for (int set = 0; set < course->set_count; set++) {
        course->sets[set].count = 0;
        for (int room = 0; valid && room < outline->sets[set].count; room++) {
            Source sent = wire != NULL ? read_source(wire, ROOM_SIZE_LIMIT) : (Source){0};
            const Source *source = wire != NULL ? &sent : &outline->sets[set].sources[room];
            valid = room_set_add(&course->sets[set], source, &bundle->book->rules, NULL, err);
            source_free(&sent);
        }
        course->room_count += course->sets[set].count;
    }
    if (valid && (wire == NULL || read_whole(wire) || error_set(err, "they are cut short"))) {
        return bundle;
    }
    bundle_destroy(bundle);
    return NULL;
}

Bundle *bundle_create(const Rulebook *book, const Course *course, Error *err)
{
    Bundle *bundle = NEW(Bundle, 1);
    bundle->book = book;
    return add_rooms(bundle, course, NULL, err);
}

Bundle *bundle_unpack(Span bytes, Error *err)
{
    Bundle *bundle = NULL;
    uint8_t *plain = NEW(uint8_t, BUNDLE_LIMIT);
    uLongf size = BUNDLE_LIMIT;
    if (uncompress(plain, &size, bytes.bytes, (uLong)bytes.size) == Z_OK) {
        Wire wire = span_reader((Span){plain, (int)size});
        Course outline = {0};
        bundle = NEW(Bundle, 1);
        bundle->book = bundle->own_book = read_rules(&wire, err);
        outline_wire(&wire, &outline);
        bundle = add_rooms(bundle, &outline, &wire, err);
    } else {
        error_set(err, "they are damaged, or over the limit of %d MiB", BUNDLE_LIMIT >> 20);
    }
    free(plain);
    return bundle;
}

void bundle_destroy(Bundle *bundle)
{
    if (bundle != NULL) {
        for (int set = 0; set < bundle->course.set_count; set++) {
            room_set_clear(&bundle->course.sets[set]);
        }
        rulebook_destroy(bundle->own_book);
        free(bundle);
    }
}

void bundle_find_files(Bundle *bundle, const Course *local)
{
    for (int number = 0; number < bundle->course.room_count; number++) {
        const CoursePlace place = course_place(&bundle->course, number);
        Source *source = &bundle->course.sets[place.set].sources[place.room];
        for (int i = 0; i < local->room_count && !source->is_a_file; i++) {
            const Source *twin = source_of(local, i);
            if (twin->is_a_file && strcmp(twin->text, source->text) == 0) {
                source_free(source);
                *source = source_from(twin->name, twin->text, twin->size);
                source->is_a_file = true;
            }
        }
    }
}
