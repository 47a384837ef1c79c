/* A looping tune for each mood, and the cross-fades between them. A tune is a file, which is opened
 * when it is wanted and decoded as it plays. */
#ifndef AUDIO_MUSIC_H
#define AUDIO_MUSIC_H

#include "audio/mood.h"
#include "audio/sample_format.h"
#include "base/error.h"

typedef struct Music Music;

/* Starts silent, with none of the files in `folder` open. The caller owns the result. */
Music *music_create(const char *folder);
void music_destroy(Music *music); /* Accepts NULL. */

/* If the mood's tune cannot be opened, fades to silence, and says why in `err`. It is tried again
 * whenever it is asked for. */
bool music_set_mood(Music *music, Mood mood, Error *err);

/* Writes the next `count` frames. */
void music_read(Music *music, AudioFrame *frames, int count);

#endif
