/* Gold and gear in a TrackPlayer: the purse, the shop items and what each hero wields are right,
 * and the coins of one victim lie in one pile. */
#ifndef REPLAY_TRACK_PLAYER_LOOT_H
#define REPLAY_TRACK_PLAYER_LOOT_H

#include "sim/world.h"

/* Does nothing for an event of another kind. The event must have come through pose_track_read. */
void track_player_loot(World *world, const Event *event);

#endif
