/* Plays one attempt of a replay from its pose track, with no simulation. The world is only for
 * showing: it must never be stepped. Start from `(TrackPlayer){0}`. */
#ifndef REPLAY_TRACK_PLAYER_H
#define REPLAY_TRACK_PLAYER_H

#include "replay/track_reader.h"

typedef struct {
    const Replay *replay; /* borrowed */
    int attempt;
    World *world;
    TrackReader events, poses; /* the second is a stride ahead */
} TrackPlayer;

void track_player_begin(TrackPlayer *player, const Replay *replay, int attempt);
/* Moves on to a later tick, and leaves that tick's events in the world. */
void track_player_advance(TrackPlayer *player, int tick);
void track_player_free(TrackPlayer *player);

#endif
