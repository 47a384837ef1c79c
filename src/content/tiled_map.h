/* Recognises maps in Tiled's own formats, to tell a player that such a file is not a room. */
#ifndef CONTENT_TILED_MAP_H
#define CONTENT_TILED_MAP_H

#include "content/source.h"

/* Whether the name ends as only a map's does. One that ends in .json may be a map too. */
bool tiled_map_is_named(const char *path);

/* For a text or a file that could not be read as what was wanted. If it is a map, these return true
 * and put in `err` what it is and how to make a room; if not, they leave `err` alone. */
bool tiled_map_explain(const Source *source, Error *err);
bool tiled_map_explain_file(const char *path, Error *err);

#endif
