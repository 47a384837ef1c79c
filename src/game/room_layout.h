/* Tells a redesigned room from one that has only been given other words. */
#ifndef GAME_ROOM_LAYOUT_H
#define GAME_ROOM_LAYOUT_H

#include <stdint.h>

#include "content/source.h"

/* A hash of the room's tiles, starts, enemies and props. */
uint64_t layout_of(const Source *room);

/* A plan of format 1 does not describe its room. If it is filed under the names of one that was
 * shipped with that format, this is that room's layout; otherwise 0. */
uint64_t layout_of_format_1(uint64_t names_hash);

#endif
