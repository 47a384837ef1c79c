#include "app/profile.h"

#include <SDL_filesystem.h>
#include <inttypes.h>
#include <string.h>

#include "base/lock.h"
#include "base/memory.h"
#include "base/text.h"
#include "expedition/high_score_entry.h"
#include "game/plan_refit.h"
#include "game/room_outline.h"
#include "game/room_plans.h"
#include "records/course.h"

/* A room and its plan, as this copy of the game last loaded or saved them. */
struct PlanMemo {
    PlanMemo *next;
    Path key;
    uint64_t text;
    Room *outline;
    Plan plan;
};

static bool has_folder(const Profile *profile)
{
    return profile->folder.text[0] != '\0';
}

static void report_error(Profile *profile, const Error *error)
{
    if (error->text[0] != '\0') {
        toasts_warn(profile->toasts, error->text);
    }
}

/* Returns false if the file is still in the way. */
static bool set_aside(Profile *profile, const char *path, Error *err)
{
    const bool moved = file_set_aside(path, err);
    toasts_warn(profile->toasts, err->text);
    return moved;
}

Path profile_path(const Profile *profile, const char *name)
{
    return has_folder(profile) ? path_join(profile->folder.text, name) : (Path){""};
}

/* The next two need the file's lock. Each returns false if it must not be saved over. */

static bool load_settings(Profile *profile, Settings *settings, const char *path,
                          Warnings *warnings)
{
    Error err;
    return settings_load(settings, path, warnings, &err) || set_aside(profile, path, &err);
}

static bool merge_progress(Profile *profile, const char *path)
{
    Error err;
    Progress stored;
    const bool is_free = progress_load(&stored, path, &err) || set_aside(profile, path, &err);
    progress_merge(&stored, &profile->progress);
    profile->progress = stored;
    return is_free;
}

void profile_open(Profile *profile, Toasts *toasts)
{
    *profile = (Profile){.toasts = toasts, .settings = settings_default()};
    char *folder = SDL_GetPrefPath(NULL, "kingsbreach");
    if (folder == NULL) {
        toasts_warn(toasts, phrase("Nothing will be saved: %s", SDL_GetError()).text);
        return;
    }
    text_copy(profile->folder.text, sizeof profile->folder.text, folder);
    text_drop_last(profile->folder.text);
    SDL_free(folder);

    Warnings warnings = {0};
    const Path settings = profile_path(profile, SETTINGS_FILE);
    Lock *lock = lock_take(settings.text);
    load_settings(profile, &profile->settings, settings.text, &warnings);
    lock_release(lock);
    profile->saved_settings = profile->tried_settings = profile->settings;
    report_error(profile, &warnings.items[0]);

    const Path progress = profile_path(profile, PROGRESS_FILE);
    lock = lock_take(progress.text);
    merge_progress(profile, progress.text);
    lock_release(lock);
    profile_catch_up_high_scores(profile);
}

/* What another copy changed stays on the disk, but does not change this one's game. */
void profile_save_settings(Profile *profile)
{
    if (!has_folder(profile)) {
        return;
    }
    Error err = {""};
    Settings stored;
    const Path path = profile_path(profile, SETTINGS_FILE);
    Lock *lock = lock_take(path.text);
    const bool is_free = load_settings(profile, &stored, path.text, NULL);
    settings_take_changes(&stored, &profile->saved_settings, &profile->settings);
    const Settings *merged = file_exists(path.text) ? &stored : &profile->settings;
    profile->settings_unsaved = !is_free || !settings_save(merged, path.text, &err);
    report_error(profile, &err);
    lock_release(lock);
    profile->tried_settings = profile->settings;
    if (!profile->settings_unsaved) {
        profile->saved_settings = profile->settings;
    }
}

void profile_watch_settings(Profile *profile)
{
    Settings scratch = profile->tried_settings;
    if (settings_take_changes(&scratch, &profile->tried_settings, &profile->settings)) {
        profile_save_settings(profile);
    }
}

void profile_save_progress(Profile *profile)
{
    if (!has_folder(profile)) {
        return;
    }
    Error err = {""};
    const Path path = profile_path(profile, PROGRESS_FILE);
    Lock *lock = lock_take(path.text);
    profile->progress_unsaved =
        !merge_progress(profile, path.text) || !progress_save(&profile->progress, path.text, &err);
    report_error(profile, &err);
    lock_release(lock);
}

void profile_save_progress_later(Profile *profile)
{
    profile->progress_unsaved = true;
}

void profile_catch_up_high_scores(Profile *profile)
{
    Error error = {""};
    if (has_folder(profile)) {
        high_scores_catch_up(profile->folder.text, &error);
    }
    report_error(profile, &error);
}

void profile_close(Profile *profile)
{
    if (profile->settings_unsaved) {
        profile_save_settings(profile);
    }
    if (profile->progress_unsaved) {
        profile_save_progress(profile);
    }
    while (profile->memos != NULL) {
        PlanMemo *memo = profile->memos;
        profile->memos = memo->next;
        room_destroy(memo->outline);
        free(memo);
    }
}

static Path memo_key(const RoomSet *set, int room)
{
    const Source *source = &set->sources[room];
    return path_format("%s %016" PRIx64, source->name,
                       source->is_a_file ? 0 : course_source_hash(source));
}

static PlanMemo *find_memo(const Profile *profile, const RoomSet *set, int room)
{
    const Path key = memo_key(set, room);
    PlanMemo *memo = profile->memos;
    while (memo != NULL && strcmp(memo->key.text, key.text) != 0) {
        memo = memo->next;
    }
    return memo;
}

static void remember(Profile *profile, const RoomSet *set, int room, const Plan *plan)
{
    PlanMemo *memo = find_memo(profile, set, room);
    if (memo == NULL) {
        memo = NEW(PlanMemo, 1);
        *memo = (PlanMemo){.next = profile->memos, .key = memo_key(set, room)};
        profile->memos = memo;
    }
    room_destroy(memo->outline);
    memo->outline = outline_of(set->rooms[room]);
    memo->text = course_source_hash(&set->sources[room]);
    memo->plan = *plan;
}

Plan profile_load_plan(Profile *profile, const RoomSet *set, int room)
{
    if (!has_folder(profile)) {
        return (Plan){0};
    }
    Error error = {""};
    const Plan plan =
        room_plan_load(&(PlanOwner){profile->folder.text, profile->campaign, set, room}, &error);
    report_error(profile, &error);
    remember(profile, set, room, &plan);
    return plan;
}

bool profile_save_plan(Profile *profile, const RoomSet *set, int room, const Plan *plan)
{
    if (!has_folder(profile)) {
        return false;
    }
    const PlanMemo *memo = find_memo(profile, set, room);
    Plan before;
    if (memo == NULL) {
        before = profile_load_plan(profile, set, room);
    } else if (memo->text == course_source_hash(&set->sources[room])) {
        before = memo->plan;
    } else {
        before = refit_plan(&memo->plan, memo->outline, set->rooms[room]);
        profile_load_plan(profile, set, room); /* which files it under the edited room */
    }
    Error error = {""};
    const bool saved =
        plan_same(plan, &before) ||
        room_plan_save(&(PlanOwner){profile->folder.text, profile->campaign, set, room}, plan,
                       &error);
    report_error(profile, &error);
    remember(profile, set, room, saved ? plan : &before);
    return saved;
}
