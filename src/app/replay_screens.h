/* The screens of speedruns and replays. Each function opens one on top of the stack. */
#ifndef APP_REPLAY_SCREENS_H
#define APP_REPLAY_SCREENS_H

#include "app/app.h"
#include "modes/course.h"
#include "replay/replay.h"

typedef enum { GHOST_NONE, GHOST_BEST, GHOST_SOLVER, GHOST_FILE } GhostChoice;

typedef struct {
    Scope scope;
    int place, room; /* in the campaign, as far as the scope needs them */
    GhostChoice ghost;
    const Replay *rival; /* for GHOST_FILE; it must outlive the screen */
} SpeedrunChoice;

void speedrun_choice_course(const App *app, const SpeedrunChoice *choice, Course *course);
void speedrun_screen_open(App *app, const SpeedrunChoice *choice);

void timer_options_open(App *app);
void replay_list_open(App *app);
void record_list_open(App *app);

/* Takes over the replay. */
void viewer_screen_open(App *app, Replay *replay);
/* Tells the player if the file cannot be played. */
void viewer_screen_open_file(App *app, const char *path);

/* Saves some of the replay, around that position, as a video or a GIF. Borrows the replay. */
void clip_screen_open(App *app, const Replay *replay, int position);

/* The breach of the recorder's present attempt in slow motion, until it ends or a key is pressed.
 */
void encore_screen_open(App *app, Recorder *recorder);

#endif
