/* A clip's sound: the game's own mix of the same ticks, made with no device. It goes to a file
 * first, since the only pipe to ffmpeg carries the picture. */
#ifndef APP_REPLAYS_CLIP_SOUND_H
#define APP_REPLAYS_CLIP_SOUND_H

#include "app/replays/replay_view.h"

/* The file, as ffmpeg is told of it. */
#define CLIP_SOUND_FORMAT "-f s16le -ar 48000 -ac 2"

/* Zeroed, it is closed. */
typedef struct {
    Path path;
    Audio *audio;
    FILE *file; /* NULL once it is written, or writing has failed */
    bool is_whole;
} ClipSound;

bool clip_sound_open(ClipSound *sound, const char *path, const char *data_folder, Error *err);
void clip_sound_close(ClipSound *sound); /* Removes the file. */

/* Writes what is heard while the view's present tick is shown, and steps it on towards `last`. */
void clip_sound_continue(ClipSound *sound, ReplayView *replay_view, int last);

#endif
