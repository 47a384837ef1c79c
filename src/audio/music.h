/* A looping tune for each mood, and the cross-fade between them. SDL2_mixer streams only one
 * tune at a time, so these are decoded here, as they play. */
#ifndef AUDIO_MUSIC_H
#define AUDIO_MUSIC_H

#include "audio/sample_format.h"
#include "base/error.h"

typedef enum { MOOD_SILENT, MOOD_CALM, MOOD_BREACH, MOOD_COUNT } Mood;

typedef struct Music Music;

/* Opens the tunes in `folder`, in MOOD_SILENT at full gain. The caller owns the result. On
 * failure returns NULL and says why in `err`. */
Music *music_open(const char *folder, Error *err);
void music_close(Music *music); /* Accepts NULL. */

/* These two may be called while another thread is in music_mix. */
void music_set_mood(Music *music, Mood mood);
void music_set_gain(Music *music, float gain);

/* Adds the music's next `count` frames to `frames`. */
void music_mix(Music *music, AudioFrame *frames, int count);

#endif
