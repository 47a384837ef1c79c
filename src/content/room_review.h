/* What is legal in a room but probably a mistake. */
#ifndef CONTENT_ROOM_REVIEW_H
#define CONTENT_ROOM_REVIEW_H

#include "content/json.h"
#include "sim/world.h"

/* Adds its warnings to those of the file that `room` was read from. */
void room_review(Json root, const Room *room, const Rules *rules);

/* For each tile, row by row: whether a hero can walk to it from the starts, or touch it, if the
 * props were out of the way and the levers pulled. The caller frees the result. */
bool *room_flood(const World *world, CellKinds barred);

#endif
