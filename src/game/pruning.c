#include "game/pruning.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/lock.h"
#include "base/memory.h"
#include "base/text.h"
#include "content/json.h"

typedef struct {
    Phrase name, digest;
} Entry;

typedef struct {
    Path folder;
    int count;
    Entry entries[KEPT_REPLAY_COUNT + 1]; /* oldest first */
} Recorded;

/* Empty if the file cannot be opened. */
static Phrase digest_of(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return (Phrase){""};
    }
    Hash hash = hash_start();
    char block[BUFSIZ];
    while (feof(file) == 0 && ferror(file) == 0) {
        hash_bytes(&hash, block, fread(block, 1, sizeof block, file));
    }
    fclose(file);
    return phrase("%016" PRIx64, hash.value);
}

/* Leaves out those that are gone, and an earlier bearer of the newcomer's name. */
static bool load(Recorded *recorded, const char *path, const char *newcomer, Error *err)
{
    JsonFile file;
    const Json root = json_load_if_any(&file, path, RECORDED_FORMAT, NULL, err);
    const Json list = json_get(root, "replays");
    if (json_exists(root)) {
        json_list(list, KEPT_REPLAY_COUNT, "replays");
    }
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        Entry *entry = &recorded->entries[recorded->count];
        const char *name = entry->name.text;
        json_text(json_get(item, "name"), entry->name.text, sizeof entry->name.text);
        json_text(json_get(item, "digest"), entry->digest.text, sizeof entry->digest.text);
        if (path_name(name) != name) {
            json_fail(json_get(item, "name"), "expected a file's name, with no folder");
        }
        recorded->count += strcmp(name, newcomer) != 0 &&
                           file_is_regular(path_join(recorded->folder.text, name).text);
    }
    const bool loaded = json_close(&file);
    recorded->count = loaded ? recorded->count : 0;
    return loaded;
}

static bool prune_and_save(const Recorded *recorded, int keep, const char *path, Error *err)
{
    cJSON *root = json_create(RECORDED_FORMAT);
    cJSON *list = cJSON_AddArrayToObject(root, "replays");
    for (int i = 0; i < recorded->count; i++) {
        const Entry *entry = &recorded->entries[i];
        const Path replay = path_join(recorded->folder.text, entry->name.text);
        if (i >= recorded->count - keep) {
            cJSON *item = json_append_object(list);
            cJSON_AddStringToObject(item, "name", entry->name.text);
            cJSON_AddStringToObject(item, "digest", entry->digest.text);
        } else if (strcmp(digest_of(replay.text).text, entry->digest.text) == 0) {
            remove(replay.text);
        }
    }
    return json_save(root, path, err);
}

bool pruning_add(const char *folder, const char *name, int keep, Error *err)
{
    const Path path = path_join(folder, RECORDED_FILE);
    Recorded *recorded = NEW(Recorded, 1);
    recorded->folder = path_join(folder, REPLAYS_FOLDER);
    const Entry latest = {phrase("%s", name),
                          digest_of(path_join(recorded->folder.text, name).text)};

    Lock *lock = lock_take(path.text);
    const bool loaded = load(recorded, path.text, name, err);
    recorded->entries[recorded->count++] = latest;
    const bool saved = (loaded || file_set_aside(path.text, err)) &&
                       prune_and_save(recorded, keep, path.text, err);
    lock_release(lock);
    free(recorded);
    return loaded && saved;
}
