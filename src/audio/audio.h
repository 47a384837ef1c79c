/* All that the game has to call for sound and music. An Audio is used from one thread. A NULL Audio
 * is silence: every function here but audio_read_tick accepts it, and does nothing. */
#ifndef AUDIO_AUDIO_H
#define AUDIO_AUDIO_H

#include "audio/cues.h"
#include "audio/mood.h"
#include "audio/sample_format.h"
#include "base/error.h"

enum { AUDIO_TICK_FRAMES = AUDIO_RATE_HZ / TICKS_PER_SECOND };

typedef struct Audio Audio;

/* `data_folder` holds assets/. Starts with no music, at full volume. The caller owns the result.
 * With no audio device, or without the files, returns NULL and says why in `err`: tell the
 * player, and play on. */
Audio *audio_open(const char *data_folder, Error *err);
void audio_close(Audio *audio);

/* The same with no device. Its time passes only as it is read, a tick's worth at a time. */
Audio *audio_open_offline(const char *data_folder, Error *err);
void audio_read_tick(Audio *audio, AudioFrame frames[AUDIO_TICK_FRAMES]);

/* Each is 0..100, and even steps sound about even. */
void audio_set_volumes(Audio *audio, int effects_percent, int music_percent);

/* Cross-fades to the mood's tune; cheap enough for every frame. On a change to one that cannot be
 * opened, fades to silence, returns false and says why in `err`. */
bool audio_set_mood(Audio *audio, Mood mood, Error *err);

/* For a camera that shows part of a room: the x of the screen's edges, in tiles, between which
 * sounds are panned. While the two are equal, as at first, the room's edges are used. */
void audio_set_view(Audio *audio, double left, double right);

/* Plays the events of the world's last step. Call it after every step, since one frame may run
 * several. */
void audio_play_events(Audio *audio, const World *world);

void audio_play(Audio *audio, UiSound sound);

/* Decodes one more sound ahead of need, or the first kill would decode five in one frame. False
 * once all are ready. */
bool audio_warm(Audio *audio);

#endif
