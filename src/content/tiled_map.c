#include "content/tiled_map.h"

#include <string.h>

#include "base/text.h"

enum { MAP_SIZE_LIMIT = 32 << 20 };

bool tiled_map_is_named(const char *path)
{
    return text_ends_with(path, ".tmj") || text_ends_with(path, ".tmx");
}

static bool holds_both(const Source *source, const char *first, const char *second)
{
    return strstr(source->text, first) != NULL && strstr(source->text, second) != NULL;
}

bool tiled_map_explain(const Source *source, Error *err)
{
    const bool is_map = holds_both(source, "\"layers\"", "\"tilewidth\"") ||
                        holds_both(source, "<map ", "tilewidth=");
    if (is_map) {
        error_set(err,
                  "%s: an ordinary Tiled map, not a room. To make a room, choose Your rooms and "
                  "New room in the game, then open kingsbreach.tiled-project, in the rooms' "
                  "folder, with Tiled and edit the new room there.",
                  source->name);
    }
    return is_map;
}

bool tiled_map_explain_file(const char *path, Error *err)
{
    Source source = {0};
    const bool is_map = file_is_regular(path) &&
                        source_load(&source, path, MAP_SIZE_LIMIT, IGNORE_ERROR) &&
                        tiled_map_explain(&source, err);
    source_free(&source);
    return is_map;
}
