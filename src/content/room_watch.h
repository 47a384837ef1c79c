/* Notices when room files are saved. It goes by what they hold, and not by their dates, so it
 * makes no difference whether an editor rewrites a file or renames another over it. */
#ifndef CONTENT_ROOM_WATCH_H
#define CONTENT_ROOM_WATCH_H

#include <stdint.h>

#include "content/source.h"

#define ROOM_WATCH_SECONDS 0.2

typedef struct {
    uint64_t settled, latest; /* hashes of the contents */
    double seconds;           /* since the last look */
} RoomWatch;

/* Starts from what a room, a set or a folder of both holds now; or from a room as it was read. */
RoomWatch room_watch_path(const char *path);
RoomWatch room_watch_source(const Source *source);

/* Looks every ROOM_WATCH_SECONDS, and returns true once for each change. A change counts when two
 * looks agree, so that a save in progress is not taken for a broken room. */
bool room_watch_advance(RoomWatch *watch, const char *path, double seconds);

#endif
