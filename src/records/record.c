#include "records/record.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"

enum { LONGEST_TICKS = INT_MAX / COURSE_ROOM_CAPACITY, MOST = INT_MAX / 2 };

const char *const CREW_NAMES[CREW_COUNT] = {"solo", "takes", "two", "three", "four"};
const char *const CREW_TITLES[CREW_COUNT] = {"Solo with bots", "Takes", "2 players", "3 players",
                                             "4 players"};

Crew crew_of(int players)
{
    return players <= 1 ? CREW_SOLO : (Crew)(CREW_TWO + players - 2);
}

Category category_of(const Course *course, const Rulebook *book)
{
    Category category = {.scope = course->scope,
                         .game_speed = 100,
                         .edition = course_edition(course, book, SIMULATION_VERSION)};
    text_copy(category.course, sizeof category.course, course->id);
    return category;
}

bool category_same(const Category *a, const Category *b)
{
    return a->scope == b->scope && strcmp(a->course, b->course) == 0 && a->crew == b->crew &&
           a->game_speed == b->game_speed && a->room_checkpoints == b->room_checkpoints &&
           a->edition == b->edition;
}

/* A course's id may come from a host, so only its hash goes into the name. */
Path category_path(const Category *category, const char *folder, const char *ending)
{
    Hash hash = hash_of_text(category->course);
    hash_int(&hash, category->game_speed);
    hash_int(&hash, category->room_checkpoints);
    hash_int(&hash, (int64_t)category->edition);
    return path_format("%s/%s-%s-%016" PRIx64 "%s", folder, SCOPE_NAMES[category->scope],
                       CREW_NAMES[category->crew], hash.value, ending);
}

void category_describe(const Category *category, char *text, size_t size)
{
    text_format(text, size, "%s%s%s", CREW_TITLES[category->crew],
                category->game_speed != 100 ? phrase(", %d %% speed", category->game_speed).text
                                            : "",
                category->room_checkpoints ? ", room checkpoints" : "");
}

int record_best_ticks(const Record *record)
{
    return record->splits[record->room_count - 1];
}

int record_sum_of_best(const Record *record)
{
    int ticks = 0;
    for (int room = 0; room < record->room_count; room++) {
        if (record->segments[room] == 0) {
            return 0;
        }
        ticks += record->segments[room];
    }
    return ticks;
}

static bool beats(int ticks, int best)
{
    return ticks > 0 && ticks <= LONGEST_TICKS && (best == 0 || ticks < best);
}

void record_note_split(Record *record, const Stopwatch *watch)
{
    const int room = watch->split_count - 1;
    if (beats(stopwatch_segment(watch, room), record->segments[room])) {
        record->segments[room] = stopwatch_segment(watch, room);
    }
}

bool record_note_finish(Record *record, const Stopwatch *watch)
{
    record->finishes++;
    if (!beats(watch->ticks, record_best_ticks(record))) {
        return false;
    }
    for (int room = 0; room < record->room_count; room++) {
        record->splits[room] = watch->splits[room].run_ticks;
    }
    record->breach_ticks = stopwatch_breach_ticks(watch);
    return true;
}

bool record_merge(Record *record, const Record *before, const Record *after)
{
    record->attempts += after->attempts - before->attempts;
    record->finishes += after->finishes - before->finishes;
    for (int room = 0; room < record->room_count; room++) {
        if (beats(after->segments[room], record->segments[room])) {
            record->segments[room] = after->segments[room];
        }
    }
    const int ticks = record_best_ticks(after);
    if (!beats(ticks, record_best_ticks(before)) || !beats(ticks, record_best_ticks(record))) {
        return false;
    }
    memcpy(record->splits, after->splits, sizeof record->splits);
    record->breach_ticks = after->breach_ticks;
    record->paused = after->paused;
    record->date = after->date;
    return true;
}

static void read_category(Json root, Category *category)
{
    category->scope =
        (Scope)json_choice(json_get(root, "scope"), "scope", SCOPE_NAMES, SCOPE_COUNT);
    json_text(json_get(root, "course"), category->course, sizeof category->course);
    category->crew = (Crew)json_choice(json_get(root, "party"), "party", CREW_NAMES, CREW_COUNT);
    category->game_speed = json_int(json_get(root, "game_speed"), 1, 1000);
    category->room_checkpoints = json_bool_or(json_get(root, "room_checkpoints"), false);
    char *end = NULL;
    category->edition = strtoull(json_string(json_get(root, "edition")), &end, 16);
    if (*end != '\0') {
        json_fail(json_get(root, "edition"), "expected hexadecimal digits");
    }
}

static void read_record(Json root, Record *record)
{
    read_category(root, &record->category);
    record->attempts = json_int(json_get(root, "attempts"), 0, MOST);
    record->finishes = json_int(json_get(root, "finishes"), 0, MOST);
    record->breach_ticks = json_int(json_get(root, "breach_ticks"), 0, MOST);
    record->paused = json_bool_or(json_get(root, "paused"), false);
    record->date = json_date(json_get(root, "date"));
    const Json rooms = json_get(root, "rooms");
    record->room_count = json_list(rooms, COURSE_ROOM_CAPACITY, "rooms");
    if (record->room_count == 0) {
        json_fail(rooms, "expected at least one room");
    }
    for (Json room = json_first(rooms); json_more(room); room = json_next(room)) {
        record->splits[room.index] = json_int(json_get(room, "split"), 0, LONGEST_TICKS);
        record->segments[room.index] = json_int(json_get(room, "best_segment"), 0, LONGEST_TICKS);
    }
}

bool record_load(Record *record, const char *path, Error *err)
{
    JsonFile file;
    *record = (Record){0};
    read_record(json_load(&file, path, RECORD_FORMAT, NULL, err), record);
    return json_close(&file);
}

bool record_save(const Record *record, const char *path, Error *err)
{
    const Category *category = &record->category;
    cJSON *root = json_create(RECORD_FORMAT);
    cJSON_AddStringToObject(root, "scope", SCOPE_NAMES[category->scope]);
    cJSON_AddStringToObject(root, "course", category->course);
    cJSON_AddStringToObject(root, "party", CREW_NAMES[category->crew]);
    cJSON_AddNumberToObject(root, "game_speed", category->game_speed);
    cJSON_AddBoolToObject(root, "room_checkpoints", category->room_checkpoints);
    cJSON_AddStringToObject(root, "edition", phrase("%016" PRIx64, category->edition).text);
    cJSON_AddNumberToObject(root, "attempts", record->attempts);
    cJSON_AddNumberToObject(root, "finishes", record->finishes);
    cJSON_AddNumberToObject(root, "breach_ticks", record->breach_ticks);
    cJSON_AddBoolToObject(root, "paused", record->paused);
    cJSON_AddNumberToObject(root, "date", (double)record->date);
    cJSON *rooms = cJSON_AddArrayToObject(root, "rooms");
    for (int i = 0; i < record->room_count; i++) {
        cJSON *room = json_append_object(rooms);
        cJSON_AddNumberToObject(room, "split", record->splits[i]);
        cJSON_AddNumberToObject(room, "best_segment", record->segments[i]);
    }
    return json_save(root, path, err);
}

bool record_find(Record *record, const Category *category, int room_count, const char *folder,
                 Error *err)
{
    const Path path = category_path(category, folder, ".json");
    const bool exists = file_exists(path.text);
    if (exists && record_load(record, path.text, err) &&
        ((category_same(&record->category, category) && record->room_count == room_count) ||
         error_set(err, "%s: holds the record of another category", path.text))) {
        return true;
    }
    *record = (Record){.category = *category, .room_count = room_count};
    return !exists;
}

int record_older_best_ticks(const Category *category, const char *folder)
{
    Listing files = folder_list_ending(folder, ".json");
    int ticks = 0;
    int64_t date = 0;
    for (int i = 0; i < files.count; i++) {
        Record record;
        if (!record_load(&record, files.paths[i].text, IGNORE_ERROR) ||
            record.category.edition == category->edition) {
            continue;
        }
        record.category.edition = category->edition;
        if (category_same(&record.category, category) && record_best_ticks(&record) != 0 &&
            record.date >= date) {
            ticks = record_best_ticks(&record);
            date = record.date;
        }
    }
    listing_free(&files);
    return ticks;
}
