/* The screens of speedruns and replays. Each function opens one on top of the stack. */
#ifndef APP_REPLAYS_REPLAY_SCREENS_H
#define APP_REPLAYS_REPLAY_SCREENS_H

#include "app/app.h"
#include "game/game.h"
#include "replay/replay.h"

/* The link that the settings ask for, for the caller to destroy; NULL if none. */
LiveSplit *timer_options_call_livesplit(App *app);
void timer_options_open(App *app);
void replay_list_open(App *app);
void record_list_open(App *app);

/* Takes over the replay. */
void viewer_screen_open(App *app, Replay *replay);
/* Tells the player if the file cannot be played. */
void viewer_screen_open_file(App *app, const char *path);
/* At the latest attempt in which somebody went in. */
void viewer_screen_open_last_breach(App *app, Recorder *recorder);

/* Saves some of the replay, around that position, as a video or a GIF. Borrows the replay. */
void clip_screen_open(App *app, const Replay *replay, int position);

/* The breach of the recorder's present attempt in slow motion, until it ends or a key is pressed.
 */
void kill_cam_open(App *app, Recorder *recorder);
/* Likewise that death, of the latest attempt that had one. Borrows the game, whose next count or
 * breach ends it too. */
void kill_cam_open_death(App *app, const Game *game, const Recap *death);

#endif
