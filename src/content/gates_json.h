/* A room's "gates", as docs/reference/formats.md has them. */
#ifndef CONTENT_GATES_JSON_H
#define CONTENT_GATES_JSON_H

#include "content/json.h"
#include "sim/room.h"

/* The list may be missing. The room's tiles must have been read. */
void gates_from_json(Json list, const Rules *rules, Room *room);

/* The caller owns the result. */
cJSON *gate_to_json(const Gate *gate, const Rules *rules);

#endif
