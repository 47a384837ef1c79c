/* Plays a replay for watching, forwards or from anywhere. It simulates for as long as that agrees
 * with the file, and otherwise plays the pose track. */
#ifndef REPLAY_PLAYBACK_H
#define REPLAY_PLAYBACK_H

#include "replay/replay.h"

typedef struct Playback Playback;

/* Starts at position 0. Borrows the replay. */
Playback *playback_create(const Replay *replay);
void playback_destroy(Playback *playback); /* Accepts NULL. */

/* Simulates up to that many ticks ahead, out of sight, for the keyframes that make a seek quick.
 * Returns whether there is more to do. Seeking works without it. */
bool playback_prepare(Playback *playback, int ticks);

/* The world holds the events of the tick that it has come to. */
void playback_seek(Playback *playback, int position);

int playback_position(const Playback *playback);
int playback_attempt(const Playback *playback);
/* Any call that moves the playback may replace it. */
const World *playback_world(const Playback *playback);
/* The last tick's, or NULL if it is playing the pose track. */
const TickInput *playback_input(const Playback *playback);
/* Why it is playing the pose track, or NULL if it is not. */
const char *playback_doubt(const Playback *playback);

#endif
