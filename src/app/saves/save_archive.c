#include "app/saves/save_archive.h"

#include <sodium.h>
#include <string.h>

#include "app/profile.h"
#include "base/memory.h"
#include "base/text.h"
#include "expedition/high_scores.h"
#include "expedition/save_file.h"
#include "game/pruning.h"
#include "game/room_plans.h"
#include "game/speedrun.h"

enum { BASE64 = sodium_base64_VARIANT_ORIGINAL, LONGEST_NAME = 255, ENTRY_OVERHEAD = 1024 };

/* Where each kind lies: a file of that name, or those with an ending in a folder of that name. */
static const struct {
    const char *name, *ending;
    bool has_subfolders;
} PLACES[SAVED_KIND_COUNT] = {
    [SAVED_SETTINGS] = {.name = SETTINGS_FILE},
    [SAVED_PROGRESS] = {.name = PROGRESS_FILE},
    [SAVED_SCORES] = {.name = SCORES_FILE},
    [SAVED_RECORD] = {RECORDS_FOLDER, .ending = ".json"},
    [SAVED_RECORD_REPLAY] = {RECORDS_FOLDER, .ending = REPLAY_ENDING},
    [SAVED_PLAN] = {PLANS_FOLDER, .ending = ".json"},
    [SAVED_EXPEDITION] = {EXPEDITIONS_FOLDER, .ending = ".json"},
    [SAVED_ROOM] = {OWN_ROOMS_FOLDER, ".json", .has_subfolders = true},
    [SAVED_KNOWN_PLANS] = {OWN_ROOMS_FOLDER, ".plans", .has_subfolders = true},
    [SAVED_REPLAY] = {REPLAYS_FOLDER, .ending = REPLAY_ENDING},
};

/* To Windows "nul.json" is no file, in any folder. */
static bool is_a_device(const char *name)
{
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    static const char *const PORTS[] = {"com", "lpt"};
    const Phrase stem = phrase("%.*s", (int)strcspn(name, ". "), name);
    const size_t number_size = strlen(stem.text) > 3 ? text_character(stem.text + 3).size : 0;
    return text_find(stem.text, DEVICES, COUNT_OF(DEVICES)) >= 0 ||
           (strlen(stem.text) == 3 + number_size && number_size > 0 &&
            (number_size > 1 || strchr("0123456789", stem.text[3]) != NULL) &&
            text_find(phrase("%.3s", name).text, PORTS, COUNT_OF(PORTS)) >= 0);
}

/* The nearest name that every system takes for a plain, visible file or folder. */
static Path portable_name(const char *name)
{
    Path portable = path_format("%s%s", name[0] == '\0' || is_a_device(name) ? "_" : "", name);
    text_mend(portable.text);
    for (char *at = portable.text; *at != '\0'; at++) {
        const bool is_last = at[1] == '\0';
        if ((unsigned char)*at < ' ' || strchr("/\\:*?\"<>|", *at) != NULL ||
            (*at == '.' && (at == portable.text || is_last)) || (*at == ' ' && is_last)) {
            *at = '_';
        }
    }
    return portable;
}

/* Of how many names the path is made; 0 unless each is portable. */
static int count_names(const char *path)
{
    for (int count = 1;; count++) {
        const size_t length = strcspn(path, "/");
        const Path name = path_format("%.*s", (int)length, path);
        if (length > LONGEST_NAME || strcmp(portable_name(name.text).text, name.text) != 0) {
            return 0;
        }
        if (path[length] == '\0') {
            return count;
        }
        path += length + 1;
    }
}

/* SAVED_KIND_COUNT if it is of none. */
static SavedKind kind_of(const char *path)
{
    const int names = count_names(path);
    const Path first = path_format("%.*s", (int)strcspn(path, "/"), path);
    SavedKind kind = 0;
    for (; kind < SAVED_KIND_COUNT; kind++) {
        const bool fits = PLACES[kind].ending == NULL
                              ? names == 1
                              : text_ends_with(path, PLACES[kind].ending) &&
                                    (names == 2 || (names == 3 && PLACES[kind].has_subfolders));
        if (fits && strcmp(first.text, PLACES[kind].name) == 0) {
            break;
        }
    }
    return kind;
}

static void add(SaveArchive *archive, SavedKind kind, Source contents)
{
    APPEND(archive->files, archive->count, archive->capacity) = (SavedFile){kind, contents};
}

typedef struct {
    SaveArchive *archive;
    int64_t room; /* bytes that the archive's text may yet grow by */
    Error *err;
} Gathering;

static bool gather_file(Gathering *gathering, SavedKind kind, const char *path, const char *name)
{
    SaveArchive *archive = gathering->archive;
    const int64_t cost = file_size(path) / 3 * 4 + ENTRY_OVERHEAD;
    if (!file_is_regular(path) || kind_of(name) != kind) {
        return true;
    }
    if (cost > gathering->room || archive->count == ARCHIVE_FILE_LIMIT) {
        archive->replays_left_out++;
        return kind == SAVED_REPLAY ||
               error_set(gathering->err, "%s: there is more than one export can hold", path);
    }
    gathering->room -= cost;
    size_t size = 0;
    char *bytes = file_read(path, ARCHIVE_SIZE_LIMIT, &size, gathering->err);
    if (bytes == NULL) {
        return false;
    }
    add(archive, kind, source_from(name, bytes, size));
    free(bytes);
    return true;
}

/* Backwards through the names, so that the newest replays are those that fit. */
static bool gather_folder(Gathering *gathering, SavedKind kind, const char *path, const char *name)
{
    Listing listing = {0};
    bool sound = !folder_exists(path) || folder_list(path, &listing, gathering->err);
    for (int i = listing.count - 1; i >= 0 && sound; i--) {
        const char *inner = listing.paths[i].text;
        const Path inner_name = path_join(name, portable_name(path_name(inner)).text);
        sound = gather_file(gathering, kind, inner, inner_name.text);
    }
    listing_free(&listing);
    return sound;
}

static bool gather_kind(Gathering *gathering, SavedKind kind, const char *player_folder)
{
    const char *name = PLACES[kind].name;
    const Path path = path_join(player_folder, name);
    bool sound = gather_file(gathering, kind, path.text, name) &&
                 gather_folder(gathering, kind, path.text, name);
    Listing sets = PLACES[kind].has_subfolders ? folder_list_ending(path.text, "") : (Listing){0};
    for (int i = 0; i < sets.count && sound; i++) {
        const char *set = sets.paths[i].text;
        sound = gather_folder(gathering, kind, set,
                              path_join(name, portable_name(path_name(set)).text).text);
    }
    listing_free(&sets);
    return sound;
}

bool save_archive_gather(SaveArchive *archive, const char *player_folder, bool with_replays,
                         Error *err)
{
    *archive = (SaveArchive){0};
    Gathering gathering = {archive, ARCHIVE_SIZE_LIMIT - ENTRY_OVERHEAD, err};
    for (SavedKind kind = 0; kind < SAVED_KIND_COUNT; kind++) {
        if ((kind != SAVED_REPLAY || with_replays) &&
            !gather_kind(&gathering, kind, player_folder)) {
            save_archive_free(archive);
            return false;
        }
    }
    return true;
}

static void read_file(Json json, SaveArchive *archive)
{
    const char *path = json_string(json_get(json, "path"));
    const SavedKind kind = kind_of(path);
    if (kind == SAVED_KIND_COUNT) {
        json_fail(json_get(json, "path"), "expected the path of a save within the player's folder");
    } else if (json.index == ARCHIVE_FILE_LIMIT) {
        json_fail(json, "expected at most %d files", ARCHIVE_FILE_LIMIT);
    }
    const char *text = json_string(json_get(json, "base64"));
    const size_t length = strlen(text);
    unsigned char *bytes = NEW(unsigned char, length + 1);
    size_t size = 0;
    if (sodium_base642bin(bytes, length, text, length, "\r\n", &size, NULL, BASE64) != 0) {
        json_fail(json_get(json, "base64"), "expected base64");
    }
    add(archive, kind, source_from(path, (const char *)bytes, size));
    free(bytes);
}

bool save_archive_parse(SaveArchive *archive, const Source *source, Error *err)
{
    *archive = (SaveArchive){0};
    JsonFile file;
    const Json files = json_get(json_open_long(&file, source, ARCHIVE_FORMAT, NULL, err), "files");
    json_list(files, ARCHIVE_FILE_LIMIT, "files");
    for (Json item = json_first(files); json_more(item); item = json_next(item)) {
        read_file(item, archive);
    }
    if (!json_close(&file)) {
        save_archive_free(archive);
        return false;
    }
    return true;
}

bool save_archive_load(SaveArchive *archive, const char *path, Error *err)
{
    *archive = (SaveArchive){0};
    Source source = {0};
    const bool loaded = source_load(&source, path, ARCHIVE_SIZE_LIMIT, err) &&
                        save_archive_parse(archive, &source, err);
    source_free(&source);
    return loaded;
}

void save_archive_free(SaveArchive *archive)
{
    for (int i = 0; i < archive->count; i++) {
        source_free(&archive->files[i].contents);
    }
    free(archive->files);
    *archive = (SaveArchive){0};
}

bool save_archive_save(const SaveArchive *archive, const char *path, Error *err)
{
    cJSON *root = json_create(ARCHIVE_FORMAT);
    cJSON *files = cJSON_AddArrayToObject(root, "files");
    for (int i = 0; i < archive->count; i++) {
        const Source *contents = &archive->files[i].contents;
        const size_t size = sodium_base64_encoded_len(contents->size, BASE64);
        char *text = sodium_bin2base64(NEW(char, size), size, (const unsigned char *)contents->text,
                                       contents->size, BASE64);
        cJSON *file = json_append_object(files);
        cJSON_AddStringToObject(file, "path", contents->name);
        cJSON_AddStringToObject(file, "base64", text);
        free(text);
    }
    return json_save(root, path, err);
}

const SavedFile *save_archive_find(const SaveArchive *archive, const char *name)
{
    for (int i = 0; i < archive->count; i++) {
        if (strcmp(archive->files[i].contents.name, name) == 0) {
            return &archive->files[i];
        }
    }
    return NULL;
}
