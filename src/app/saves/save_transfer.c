#include "app/saves/save_transfer.h"

#include <string.h>

#include "base/lock.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/wall_clock.h"
#include "expedition/high_scores.h"
#include "expedition/save_file.h"
#include "game/pruning.h"
#include "game/room_plans.h"
#include "game/speedrun.h"

static bool export_as(Profile *profile, const char *prefix, bool with_replays, Export *made,
                      Error *err)
{
    const Path folder = profile_path(profile, EXPORTS_FOLDER);
    if (folder.text[0] == '\0') {
        return error_set(err, "There is no folder to keep saves in");
    }
    profile_save_settings(profile);
    profile_save_progress(profile);
    const Phrase stamp = wall_stamp(localtime(&(time_t){time(NULL)}));
    const Path stem = path_format("%s/%s_%s", folder.text, prefix, stamp.text);
    SaveArchive archive;
    const bool has_place = save_archive_gather(&archive, profile->folder.text, with_replays, err) &&
                           folder_make(folder.text, err) &&
                           file_claim(&made->path, stem.text, ARCHIVE_ENDING, err);
    const bool saved = has_place && save_archive_save(&archive, made->path.text, err);
    if (has_place && !saved) {
        remove(made->path.text);
    }
    made->replays_left_out = archive.replays_left_out;
    save_archive_free(&archive);
    return saved;
}

bool saves_export(Profile *profile, Export *made, Error *err)
{
    return export_as(profile, "kingsbreach", true, made, err);
}

/* One file on its way in. */
typedef struct {
    Profile *profile;
    const Rules *rules;
    const SaveArchive *archive;
    const Source *contents;
    Path place; /* where it belongs */
    Path copy;  /* of it, for the loaders to read */
} Arrival;

static bool put(const Source *contents, const char *path, Error *err)
{
    return file_write(path, contents->text, contents->size, err);
}

static bool put_copy(const Arrival *arrival, Error *err)
{
    return put(arrival->contents, arrival->copy.text, err);
}

static bool merge_settings(const Arrival *arrival, Error *err)
{
    Settings theirs;
    if (!put_copy(arrival, err) || !settings_load(&theirs, arrival->copy.text, NULL, err)) {
        return false;
    }
    settings_take_personal(&arrival->profile->settings, &theirs);
    profile_save_settings(arrival->profile);
    return true;
}

static bool merge_progress(const Arrival *arrival, Error *err)
{
    Progress theirs;
    if (!put_copy(arrival, err) || !progress_load(&theirs, arrival->copy.text, err)) {
        return false;
    }
    progress_merge(&arrival->profile->progress, &theirs);
    profile_save_progress(arrival->profile);
    return true;
}

static bool merge_scores(const Arrival *arrival, Error *err)
{
    const char *place = arrival->place.text;
    HighScores *theirs = NEW(HighScores, 1);
    HighScores *ours = NEW(HighScores, 1);
    Lock *lock = lock_take(place);
    bool sound = put_copy(arrival, err) && high_scores_load(theirs, arrival->copy.text, err) &&
                 (high_scores_load(ours, place, err) || file_set_aside(place, err));
    for (int kind = 0; kind < EXPEDITION_KIND_COUNT; kind++) {
        for (int i = 0; i < theirs->kinds[kind].count; i++) {
            score_list_add(&ours->kinds[kind], &theirs->kinds[kind].items[i]);
        }
    }
    sound = sound && high_scores_save(ours, place, err);
    lock_release(lock);
    free(theirs);
    free(ours);
    return sound;
}

static bool take_record_replay(const Arrival *arrival, const Category *category, Error *err)
{
    const Path name = category_path(category, RECORDS_FOLDER, REPLAY_ENDING);
    const Path place = profile_path(arrival->profile, name.text);
    const SavedFile *replay = save_archive_find(arrival->archive, name.text);
    if (replay == NULL) {
        remove(place.text); /* It is of a slower run. */
    }
    return replay == NULL || put(&replay->contents, place.text, err);
}

/* The two may have counted the same attempts, so the higher count stays, and not their sum. */
static bool merge_record(const Arrival *arrival, Error *err)
{
    Record theirs;
    if (!put_copy(arrival, err) || !record_load(&theirs, arrival->copy.text, err)) {
        return false;
    }
    const Path folder = profile_path(arrival->profile, RECORDS_FOLDER);
    const Path place = category_path(&theirs.category, folder.text, ".json");
    Lock *lock = lock_take(place.text);
    Record ours;
    const bool is_free =
        record_find(&ours, &theirs.category, theirs.room_count, folder.text, err) ||
        file_set_aside(place.text, err);
    const Record shared = {.attempts = int_min(ours.attempts, theirs.attempts),
                           .finishes = int_min(ours.finishes, theirs.finishes),
                           .room_count = theirs.room_count};
    const bool is_best = record_merge(&ours, &shared, &theirs);
    const bool saved = is_free &&
                       (!is_best || take_record_replay(arrival, &theirs.category, err)) &&
                       record_save(&ours, place.text, err);
    lock_release(lock);
    return saved;
}

static bool replace_plan(const Arrival *arrival, Error *err)
{
    Lock *lock = lock_take(profile_path(arrival->profile, PLANS_FOLDER).text);
    const bool saved = put(arrival->contents, arrival->place.text, err);
    lock_release(lock);
    return saved;
}

static bool holds(const char *path, const Source *contents)
{
    size_t size = 0;
    char *bytes = file_read(path, contents->size, &size, IGNORE_ERROR);
    const bool is_same =
        bytes != NULL && size == contents->size && memcmp(bytes, contents->text, size) == 0;
    free(bytes);
    return is_same;
}

/* A run goes on recording in the replay of its name, which must be the one that led to its save. */
static bool take_expedition_replay(const Arrival *arrival, const ExpeditionRun *run, Error *err)
{
    const Path stem = path_join(REPLAYS_FOLDER, save_file_stem(run).text);
    const Path name = path_format("%s" REPLAY_ENDING, stem.text);
    const Path place = profile_path(arrival->profile, name.text);
    const SavedFile *replay = save_archive_find(arrival->archive, name.text);
    if (replay == NULL || !file_exists(place.text) || holds(place.text, &replay->contents)) {
        return true;
    }
    Path aside;
    size_t size = 0;
    char *ours = file_read(place.text, ARCHIVE_SIZE_LIMIT, &size, err);
    const bool taken =
        ours != NULL &&
        file_claim(&aside, profile_path(arrival->profile, stem.text).text, REPLAY_ENDING, err) &&
        file_write(aside.text, ours, size, err) && put(&replay->contents, place.text, err);
    free(ours);
    return taken;
}

static bool keep_further_expedition(const Arrival *arrival, Error *err)
{
    const char *place = arrival->place.text;
    ExpeditionRun theirs;
    ExpeditionRun ours;
    if (!put_copy(arrival, err) ||
        !save_file_read(arrival->copy.text, arrival->rules, &theirs, NULL, err)) {
        return false;
    }
    if (save_file_read(place, arrival->rules, &ours, NULL, IGNORE_ERROR) &&
        ours.step >= theirs.step) {
        return true;
    }
    Lock *lock = lock_try(place);
    const bool saved = lock != NULL ? take_expedition_replay(arrival, &theirs, err) &&
                                          put(arrival->contents, place, err)
                                    : error_set(err, "that expedition is being played");
    lock_release(lock);
    return saved;
}

static bool add_if_missing(const Arrival *arrival, Error *err)
{
    return file_exists(arrival->place.text) || put(arrival->contents, arrival->place.text, err);
}

static bool keep_both(const Arrival *arrival, Error *err)
{
    const char *place = arrival->place.text;
    const char *ending = strrchr(place, '.');
    Path path = arrival->place;
    for (int number = 1; file_exists(path.text); number++) {
        if (holds(path.text, arrival->contents)) {
            return true;
        }
        path = path_format("%.*s-imported-%d%s", (int)(ending - place), place, number, ending);
    }
    return put(arrival->contents, path.text, err);
}

static bool make_folders(const Profile *profile, const char *name, Error *err)
{
    bool made = true;
    for (const char *end = strchr(name, '/'); end != NULL && made; end = strchr(end + 1, '/')) {
        const Path folder = path_format("%.*s", (int)(end - name), name);
        made = folder_make(profile_path(profile, folder.text).text, err);
    }
    return made;
}

/* A loader blames the copy, which means nothing to the player. */
static void blame(const Arrival *arrival, const Error *fault, Error *err)
{
    const size_t length = strlen(arrival->copy.text);
    const bool names_copy = strncmp(fault->text, arrival->copy.text, length) == 0;
    error_set(err, "Not imported: %s%s%s", arrival->contents->name, names_copy ? "" : ": ",
              fault->text + (names_copy ? length : 0));
}

bool saves_import(Profile *profile, const Rules *rules, const SaveArchive *archive, Error *err)
{
    static bool (*const MERGERS[SAVED_KIND_COUNT])(const Arrival *, Error *) = {
        [SAVED_SETTINGS] = merge_settings,
        [SAVED_PROGRESS] = merge_progress,
        [SAVED_SCORES] = merge_scores,
        [SAVED_RECORD] = merge_record, /* which brings its replay */
        [SAVED_PLAN] = replace_plan,
        [SAVED_EXPEDITION] = keep_further_expedition,
        [SAVED_ROOM] = keep_both,
        [SAVED_KNOWN_PLANS] = add_if_missing,
        [SAVED_REPLAY] = keep_both,
    };
    Export backup;
    if (!export_as(profile, BACKUP_PREFIX, false, &backup, err)) {
        return error_wrap(err, "Nothing was imported, as no backup could be made");
    }
    Arrival arrival = {profile, rules, archive, .copy = path_format("%s.part", backup.path.text)};
    bool is_whole = true;
    for (int i = 0; i < archive->count; i++) {
        const SavedFile *file = &archive->files[i];
        arrival.contents = &file->contents;
        arrival.place = profile_path(profile, file->contents.name);
        Error fault;
        const bool arrived =
            MERGERS[file->kind] == NULL || (make_folders(profile, file->contents.name, &fault) &&
                                            MERGERS[file->kind](&arrival, &fault));
        if (!arrived && is_whole) {
            blame(&arrival, &fault, err);
        }
        is_whole = is_whole && arrived;
    }
    remove(arrival.copy.text);
    return is_whole;
}
