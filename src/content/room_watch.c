#include "content/room_watch.h"

#include <string.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "base/memory.h"
#include "content/room_set.h"

enum { FOLDER_DEPTH = 2 }; /* the player's folder, and the sets in it */

static void hash_file(Hash *hash, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > ROOM_SIZE_LIMIT) {
        return;
    }
    size_t size = 0;
    char *text = file_read(path, (size_t)status.st_size, &size, IGNORE_ERROR);
    if (text != NULL) {
        hash_bytes(hash, text, size);
    }
    free(text);
}

static void hash_path(Hash *hash, const char *path, int depth) /* NOLINT(misc-no-recursion) */
{
    Listing listing = {0};
    if (!folder_exists(path)) {
        hash_file(hash, path);
    } else if (depth > 0) {
        folder_list(path, &listing, IGNORE_ERROR);
    }
    for (int i = 0; i < listing.count; i++) {
        const char *entry = listing.paths[i].text;
        if (room_set_may_load(entry)) {
            hash_bytes(hash, entry, strlen(entry) + 1);
            hash_path(hash, entry, depth - 1);
        }
    }
    listing_free(&listing);
}

RoomWatch room_watch_path(const char *path)
{
    Hash hash = hash_start();
    hash_path(&hash, path, FOLDER_DEPTH);
    return (RoomWatch){.settled = hash.value, .latest = hash.value};
}

RoomWatch room_watch_source(const Source *source)
{
    Hash hash = hash_start();
    hash_bytes(&hash, source->text, source->size);
    return (RoomWatch){.settled = hash.value, .latest = hash.value};
}

bool room_watch_advance(RoomWatch *watch, const char *path, double seconds)
{
    watch->seconds += seconds;
    if (watch->seconds < ROOM_WATCH_SECONDS) {
        return false;
    }
    const RoomWatch before = *watch;
    *watch = room_watch_path(path);
    if (watch->latest != before.latest) {
        watch->settled = before.settled;
    }
    return watch->settled != before.settled;
}
