/* A replay as a moving picture: what the viewer, the slow-motion encore and clips have in common.
 */
#ifndef APP_REPLAYS_REPLAY_VIEW_H
#define APP_REPLAYS_REPLAY_VIEW_H

#include "app/app.h"
#include "game/drivers/tick_timer.h"
#include "render/view.h"
#include "replay/playback.h"

typedef struct {
    const Replay *replay; /* borrowed */
    Playback *playback;
    View *view;
    TickTimer timer;
} Projector;

/* Positions in a replay. */
typedef struct {
    int first, last;
} Passage;

void projector_open(Projector *projector, const Replay *replay);
void projector_close(Projector *projector);

void projector_seek(Projector *projector, int position);
/* One tick on, with its effects and, unless `audio` is NULL, its sounds. */
void projector_step(Projector *projector, Audio *audio);
/* Plays on for a frame, up to `last` at most. Returns whether it has come to that. */
bool projector_play(Projector *projector, Audio *audio, double seconds, double speed, int last);

void projector_draw(Projector *projector, Canvas *canvas, const Settings *settings, ViewDef def);

/* From just before an attempt's breach to just after its end; its last `most_ticks` if longer. */
Passage passage_of_breach(const Replay *replay, int attempt, int most_ticks);

#endif
