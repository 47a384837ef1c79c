/* The player's own folder: settings, progress and plans. A file that cannot be read is set aside
 * and reported, and a failed save is reported; the game goes on either way. */
#ifndef APP_PROFILE_H
#define APP_PROFILE_H

#include "app/notices.h"
#include "app/settings.h"
#include "modes/progress.h"

typedef struct {
    Path folder; /* empty if there is none, and then nothing is kept */
    Notices *notices;
    Settings settings;
    Progress progress;
    bool settings_stuck, progress_stuck;     /* unreadable, and still in the way */
    bool settings_unsaved, progress_unsaved; /* the last try failed */
} Profile;

/* Borrows `notices`. */
void profile_open(Profile *profile, Notices *notices);
/* Tries once more to save what could not be: the player may have made room on the disk. */
void profile_close(Profile *profile);
void profile_save_settings(Profile *profile);
void profile_save_progress(Profile *profile);

/* A file or folder within the player's; empty if they have none. */
Path profile_path(const Profile *profile, const char *name);

/* The plan that the player last left a room with; empty if there is none. */
Plan profile_load_plan(Profile *profile, const RoomSet *set, int room);
/* Writes it only if it has changed. Returns whether it is now on the disk. */
bool profile_save_plan(Profile *profile, const RoomSet *set, int room, const Plan *plan);

#endif
