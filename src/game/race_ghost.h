/* A race ghost is one attempt from a replay, shown beside the player from the moment that the same
 * room is entered. */
#ifndef GAME_RACE_GHOST_H
#define GAME_RACE_GHOST_H

#include "bot/plan.h"
#include "replay/replay.h"

/* The replay's last clear of a room of that name and size, or -1. */
int race_ghost_attempt_in(const Replay *replay, const Room *room);

/* Four bots walking to their places and carrying out the plan at once, for the caller to destroy.
 * `set` is only read during the call. */
Replay *race_ghost_of_plan(const Rulebook *book, const RoomSet *set, int room, const Plan *plan);

#endif
