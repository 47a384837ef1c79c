/* What the readers of a room's file share. For this folder alone. */
#ifndef CONTENT_ROOM_FILE_INTERNAL_H
#define CONTENT_ROOM_FILE_INTERNAL_H

#include "content/json.h"
#include "sim/room.h"

/* Expects a point on the floor of a room whose tiles have been read. `what` is what stands there.
 */
Vec2 room_read_place(Json json, const Room *room, const char *what);
/* Leaves the buffer as it is if the value is missing. */
void room_read_optional_text(Json json, char *buffer, size_t size);

/* Reads each enemy's round and bell, after the enemies and the props. */
void room_read_duties(Json enemies, const Rules *rules, Room *room);

/* Reads "party", "bounty", "coins", "wares" and "keeper", after the enemies and the gates. */
void room_read_loot(Json root, const Rules *rules, Room *room);

#endif
