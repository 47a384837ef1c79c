/* One attempt of any replay, acted out from its sketch with no simulation. The world is only for
 * showing: it must never be stepped. Start from `(Puppet){0}`. */
#ifndef REPLAY_TRACK_PLAYER_H
#define REPLAY_TRACK_PLAYER_H

#include "replay/track_reader.h"

typedef struct {
    const Replay *replay; /* borrowed */
    int attempt;
    World *world;
    SketchReader events, poses; /* the second is a stride ahead */
} Puppet;

void puppet_begin(Puppet *puppet, const Replay *replay, int attempt);
/* Moves on to a later tick, and leaves that tick's events in the world. */
void puppet_advance(Puppet *puppet, int tick);
void puppet_free(Puppet *puppet);

#endif
