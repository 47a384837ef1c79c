/* One room from its file, where the game always loads a set. */
#ifndef SUPPORT_ROOM_H
#define SUPPORT_ROOM_H

#include "content/room_file.h"

static inline Room *room_load(const char *path, const Rules *rules, Warnings *warnings, Error *err)
{
    Source source = {0};
    Room *room = source_load(&source, path, ROOM_SIZE_LIMIT, err)
                     ? room_parse(&source, rules, warnings, err)
                     : NULL;
    source_free(&source);
    return room;
}

#endif
