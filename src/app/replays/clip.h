/* Exports part of a replay as a video, by piping frames to ffmpeg. A GIF has no sound. */
#ifndef APP_REPLAYS_CLIP_H
#define APP_REPLAYS_CLIP_H

#include "app/replays/replay_view.h"

typedef enum { CLIP_VIDEO, CLIP_GIF, CLIP_KIND_COUNT } ClipKind;

/* ffmpeg holds all of a GIF in memory to choose its colours. */
enum { GIF_TICK_LIMIT = 15 * TICKS_PER_SECOND };

extern const char *const CLIP_ENDINGS[CLIP_KIND_COUNT];

typedef struct {
    const Replay *replay; /* borrowed */
    TickRange range;
    ClipKind kind;
    const char *path, *data_folder;
} ClipDef;

typedef struct Clip Clip;

Clip *clip_start(const ClipDef *def, Error *err); /* NULL on failure */
/* Mixes one more tick of the sound, or once that is done draws one more frame. Returns false when
 * nothing is left, or the work has failed. */
bool clip_continue(Clip *clip);
double clip_progress(const Clip *clip); /* 0..1 */
/* Waits for ffmpeg, and destroys the clip. One that is not complete leaves no file, and fails. */
bool clip_finish(Clip *clip, Error *err);

#endif
