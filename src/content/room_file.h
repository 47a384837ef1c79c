/* Room files, as docs/reference/formats.md describes them. */
#ifndef CONTENT_ROOM_FILE_H
#define CONTENT_ROOM_FILE_H

#include "content/source.h"
#include "sim/room.h"

enum { ROOM_FORMAT = 1, ROOM_SIZE_LIMIT = 4 << 20 };

/* Returns a playable room for the caller to destroy, or NULL. Asking for warnings also has
 * the layout reviewed, for starts in an enemy's sight and enemies that nobody can walk to. */
Room *room_parse(const Source *source, const Rules *rules, Warnings *warnings, Error *err);

#endif
