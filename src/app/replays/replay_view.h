/* Plays and draws a replay, for the viewer, the kill cam and clips. */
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
} ReplayView;

/* Positions in a replay. */
typedef struct {
    int first, last;
} TickRange;

void replay_view_open(ReplayView *replay_view, const Replay *replay);
void replay_view_close(ReplayView *replay_view);

void replay_view_seek(ReplayView *replay_view, int position);
/* One tick on, with its effects and, unless `audio` is NULL, its sounds. */
void replay_view_step(ReplayView *replay_view, Audio *audio);
/* Plays on for a frame, up to `last` at most. Returns whether it has come to that. */
bool replay_view_play(ReplayView *replay_view, Audio *audio, double seconds, double speed,
                      int last);

void replay_view_draw(ReplayView *replay_view, Canvas *canvas, const Settings *settings,
                      ViewDef def);

/* From just before an attempt's breach to just after its end; its last `most_ticks` if longer. */
TickRange breach_range(const Replay *replay, int attempt, int most_ticks);

#endif
