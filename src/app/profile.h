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
    bool settings_stuck, progress_stuck; /* unreadable, and still in the way */
} Profile;

/* Borrows `notices`. */
void profile_open(Profile *profile, Notices *notices);
void profile_save_settings(Profile *profile);
void profile_save_progress(Profile *profile);

/* The plan that the player last left a room with; empty if there is none. */
Plan profile_load_plan(Profile *profile, const RoomSet *set, int room);
/* Writes it only if it has changed. */
void profile_save_plan(Profile *profile, const RoomSet *set, int room, const Plan *plan);

#endif
