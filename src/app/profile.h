/* The player's own folder: settings, progress and plans. A file that cannot be read is set aside
 * and reported, and a failed save is reported; the game goes on either way. Other copies of the
 * game may use the folder meanwhile, so each save adds this copy's changes to what is there. */
#ifndef APP_PROFILE_H
#define APP_PROFILE_H

#include "app/settings.h"
#include "app/toasts.h"
#include "records/progress.h"

#define SETTINGS_FILE "settings.json"
#define PROGRESS_FILE "progress.json"

typedef struct PlanMemo PlanMemo;

typedef struct {
    Path folder; /* empty if there is none, and then nothing is kept */
    Toasts *toasts;
    const Campaign *campaign; /* borrowed, or NULL: set it before the first plan is loaded */
    Settings settings;
    Progress progress;

    /* Its own. */
    Settings saved_settings, tried_settings; /* as at this copy's last save, and its last try */
    bool settings_unsaved, progress_unsaved; /* the last try failed, or was put off */
    PlanMemo *memos;
} Profile;

/* Borrows `toasts`. */
void profile_open(Profile *profile, Toasts *toasts);
/* Tries once more to save what could not be: the player may have made room on the disk. Then
 * frees what it holds. */
void profile_close(Profile *profile);
void profile_save_settings(Profile *profile);
/* Saves them if they have changed since the last try. Cheap enough for every frame. */
void profile_watch_settings(Profile *profile);
/* Also takes up what other copies have reached. */
void profile_save_progress(Profile *profile);
/* Leaves that to the next save or to profile_close, for when the disk must not hold up a frame. */
void profile_save_progress_later(Profile *profile);
/* Enters the endings of expeditions that could not be entered before. */
void profile_catch_up_high_scores(Profile *profile);

/* A file or folder within the player's; empty if they have none. */
Path profile_path(const Profile *profile, const char *name);

/* The plan that the player last left that very room with, fitted to any edits since; empty if there
 * is none. The set may be one that a host sent. */
Plan profile_load_plan(Profile *profile, const RoomSet *set, int room);
/* Touches the disk only if the plan or the room has changed since this copy last loaded or saved
 * it. Returns false if it could not be saved. */
bool profile_save_plan(Profile *profile, const RoomSet *set, int room, const Plan *plan);

#endif
