/* Warns of what is legal in a room but probably a mistake. */
#ifndef CONTENT_ROOM_LINT_H
#define CONTENT_ROOM_LINT_H

#include "content/json.h"
#include "sim/room.h"

/* Adds its warnings to those of the file that `room` was read from. */
void room_lint(Json root, const Room *room, const Rules *rules);

#endif
