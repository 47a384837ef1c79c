/* As much of a room as a plan depends on: its name, its tiles, and where its enemies and props
 * stand. Each is a Room with nothing else set, for the caller to free with room_destroy. */
#ifndef GAME_ROOM_OUTLINE_H
#define GAME_ROOM_OUTLINE_H

#include "content/json.h"
#include "sim/room.h"

Room *outline_of(const Room *room);
Room *outline_from_json(Json json); /* never NULL, even after a fault */
cJSON *outline_to_json(const Room *room);

enum { LIKENESS_OF_AN_EDIT = 3 }; /* Rooms that are less alike are different rooms. */

/* A point each for the same name and the same size, and two each for nine tiles in ten unchanged
 * and for any enemy or prop left in its place. */
int outline_likeness(const Room *before, const Room *after);

#endif
