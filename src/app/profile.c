#include "app/profile.h"

#include <SDL_filesystem.h>
#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "modes/refit.h"

static bool has_folder(const Profile *profile)
{
    return profile->folder.text[0] != '\0';
}

/* Returns whether the file is still in the way. */
static bool report_unreadable(Profile *profile, const char *path, Error *err)
{
    const bool moved = file_set_aside(path, err);
    notices_warn(profile->notices, err->text);
    return !moved;
}

Path profile_path(const Profile *profile, const char *name)
{
    return profile->folder.text[0] != '\0' ? path_join(profile->folder.text, name) : (Path){""};
}

void profile_open(Profile *profile, Notices *notices)
{
    *profile = (Profile){.notices = notices, .settings = settings_default()};
    char *folder = SDL_GetPrefPath(NULL, "kingsbreach");
    if (folder == NULL) {
        notices_warn(notices, phrase("Nothing will be saved: %s", SDL_GetError()).text);
        return;
    }
    text_copy(profile->folder.text, sizeof profile->folder.text, folder);
    text_drop_last(profile->folder.text);
    SDL_free(folder);

    Error err;
    Warnings warnings = {0};
    const Path settings = path_join(profile->folder.text, "settings.json");
    if (!settings_load(&profile->settings, settings.text, &warnings, &err)) {
        profile->settings_stuck = report_unreadable(profile, settings.text, &err);
    } else if (warnings.count > 0) {
        notices_warn(notices, warnings.items[0].text);
    }
    const Path progress = path_join(profile->folder.text, "progress.json");
    if (!progress_load(&profile->progress, progress.text, &err)) {
        profile->progress_stuck = report_unreadable(profile, progress.text, &err);
    }
}

static bool report_save(Profile *profile, bool saved, const Error *err)
{
    if (!saved) {
        notices_warn(profile->notices, err->text);
    }
    return saved;
}

void profile_save_settings(Profile *profile)
{
    Error err;
    const Path path = path_join(profile->folder.text, "settings.json");
    profile->settings_unsaved =
        has_folder(profile) && !profile->settings_stuck &&
        !report_save(profile, settings_save(&profile->settings, path.text, &err), &err);
}

void profile_save_progress(Profile *profile)
{
    Error err;
    const Path path = path_join(profile->folder.text, "progress.json");
    profile->progress_unsaved =
        has_folder(profile) && !profile->progress_stuck &&
        !report_save(profile, progress_save(&profile->progress, path.text, &err), &err);
}

void profile_close(Profile *profile)
{
    if (profile->settings_unsaved) {
        profile_save_settings(profile);
    }
    if (profile->progress_unsaved) {
        profile_save_progress(profile);
    }
}

/* Named by a hash, since the set's and the room's names may be another player's text. */
static Path plan_path(const Profile *profile, const RoomSet *set, int room)
{
    Hash hash = hash_start();
    hash_bytes(&hash, set->id, strlen(set->id) + 1);
    hash_bytes(&hash, set->rooms[room]->name, strlen(set->rooms[room]->name));
    return path_join(profile->folder.text, phrase("plans/%016" PRIx64 ".plan", hash.value).text);
}

Plan profile_load_plan(Profile *profile, const RoomSet *set, int room)
{
    Plan plan = {0};
    Error err;
    const Path path = plan_path(profile, set, room);
    if (has_folder(profile) && file_exists(path.text) &&
        !refit_load_plan(&plan, path.text, set->rooms[room], &err)) {
        report_unreadable(profile, path.text, &err);
    }
    return plan;
}

bool profile_save_plan(Profile *profile, const RoomSet *set, int room, const Plan *plan)
{
    if (!has_folder(profile)) {
        return false;
    }
    Error err;
    const Plan stored = profile_load_plan(profile, set, room);
    const bool saved = plan_same(plan, &stored) ||
                       (folder_make(path_join(profile->folder.text, "plans").text, &err) &&
                        plan_save(plan, plan_path(profile, set, room).text, &err));
    return report_save(profile, saved, &err);
}
