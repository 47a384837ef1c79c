#include "game/room_plans.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/lock.h"
#include "base/text.h"
#include "game/plan_refit.h"
#include "game/room_layout.h"
#include "game/room_outline.h"
#include "records/course.h"

/* A file is "<hash of the place>-<hash of the text>.plan". Names of rooms and sets may be another
 * player's text, so they never go into one. */
#define HASH_FORMAT "%016" PRIx64
#define SHIPPED_PREFIX "campaign:"

enum { HASH_DIGITS = 16, FILE_NAME_LENGTH = 2 * HASH_DIGITS + sizeof "-.plan" - 1 };

typedef struct {
    Path place; /* a full path, or one in the campaign; empty for a room that a host sent */
    uint64_t text;
} Identity;

/* How a file is related to a room. The last is the closest. */
typedef enum { TIE_NONE, TIE_COPY, TIE_EDIT, TIE_MOVE, TIE_SAME } Tie;

typedef struct {
    Tie tie;
    int likeness;
    Path file, place;
    Plan plan; /* fitted to the room */
} Find;

static const Room *room_of(const PlanOwner *owner)
{
    return owner->set->rooms[owner->room];
}

static Path file_for(const char *folder, const char *place, uint64_t text)
{
    return path_format("%s/" PLANS_FOLDER "/" HASH_FORMAT "-" HASH_FORMAT ".plan", folder,
                       hash_of_text(place).value, text);
}

static bool is_filed_under_place(const char *file, const char *place)
{
    return strncmp(path_name(file), phrase(HASH_FORMAT, hash_of_text(place).value).text,
                   HASH_DIGITS) == 0;
}

static bool is_filed_under_text(const char *file, uint64_t text)
{
    return text_ends_with(file, phrase("-" HASH_FORMAT ".plan", text).text);
}

static bool is_a_plan(const char *file)
{
    return strlen(path_name(file)) == FILE_NAME_LENGTH && text_ends_with(file, ".plan");
}

/* The campaign's room with the same name in a set with the same id; or NULL. */
static const Source *shipped_namesake(const PlanOwner *owner)
{
    const int place = owner->campaign != NULL ? campaign_find(owner->campaign, owner->set->id) : -1;
    const RoomSet *set = place >= 0 ? owner->campaign->sets[place] : NULL;
    for (int room = 0; set != NULL && room < set->count; room++) {
        if (strcmp(set->rooms[room]->name, room_of(owner)->name) == 0) {
            return &set->sources[room];
        }
    }
    return NULL;
}

static bool is_shipped(const char *place)
{
    return strncmp(place, SHIPPED_PREFIX, strlen(SHIPPED_PREFIX)) == 0;
}

static Identity identify(const PlanOwner *owner)
{
    const Source *source = &owner->set->sources[owner->room];
    const Source *shipped = shipped_namesake(owner);
    Identity identity = {source->is_a_file ? path_resolve(source->name) : (Path){""},
                         course_source_hash(source)};
    if (shipped != NULL &&
        (source->is_a_file ? strcmp(identity.place.text, path_resolve(shipped->name).text) == 0
                           : identity.text == course_source_hash(shipped))) {
        identity.place = path_format(SHIPPED_PREFIX "%s/%s", owner->set->id, room_of(owner)->name);
    }
    return identity;
}

static bool still_holds(const char *place, uint64_t text)
{
    Source source = {0};
    const bool holds =
        is_shipped(place) ||
        (file_is_regular(place) && source_load(&source, place, ROOM_SIZE_LIMIT, IGNORE_ERROR) &&
         course_source_hash(&source) == text);
    source_free(&source);
    return holds;
}

/* When a set is renumbered, one room takes the path of another. */
static bool belongs_to_a_neighbour(const PlanOwner *owner, const char *file)
{
    for (int room = 0; room < owner->set->count; room++) {
        if (is_filed_under_text(file, course_source_hash(&owner->set->sources[room]))) {
            return true;
        }
    }
    return false;
}

static Phrase layout_text(const PlanOwner *owner)
{
    return phrase(HASH_FORMAT, layout_of(&owner->set->sources[owner->room]));
}

/* A shipped room changes with a release, and not under the eyes of the plan's author. */
static bool is_redesigned(const PlanOwner *owner, const Identity *identity, Json layout)
{
    return is_shipped(identity->place.text) &&
           !(json_exists(layout) && strcmp(json_string(layout), layout_text(owner).text) == 0);
}

static Find examine(const PlanOwner *owner, const Identity *identity, const Path *path,
                    Error *error)
{
    const bool same_text = is_filed_under_text(path->text, identity->text);
    const bool same_place =
        identity->place.text[0] != '\0' && is_filed_under_place(path->text, identity->place.text);
    Find find = {.file = *path};
    if (!is_a_plan(path->text) ||
        !(same_text || (same_place && !belongs_to_a_neighbour(owner, path->text)))) {
        return find;
    }
    JsonFile file;
    Error err;
    const Json root = json_load(&file, path->text, ROOM_PLAN_FORMAT, NULL, &err);
    Room *before = outline_from_json(json_get(root, "room"));
    json_text(json_get(root, "place"), find.place.text, PATH_SIZE);
    const Plan plan = plan_from_json(root, &LARGEST_ROOM);
    const bool is_outdated = is_redesigned(owner, identity, json_get(root, "layout"));
    if (!json_close(&file)) {
        file_set_aside(path->text, &err);
        *error = err;
    } else if (same_text) {
        find.plan = refit_plan(&plan, NULL, room_of(owner));
        find.tie = same_place                                     ? TIE_SAME
                   : still_holds(find.place.text, identity->text) ? TIE_COPY
                                                                  : TIE_MOVE;
    } else if (!is_outdated) {
        find.plan = refit_plan(&plan, before, room_of(owner));
        find.likeness = outline_likeness(before, room_of(owner));
        find.tie = find.likeness >= LIKENESS_OF_AN_EDIT ? TIE_EDIT : TIE_NONE;
    }
    room_destroy(before);
    return find;
}

/* Format 1 knew only the set's id and the room's name. A plan under those of a room that was
 * shipped then fits only that layout. Any other is the campaign's, or that of the room in the
 * player's own folder, if either has those names; otherwise any room's file may copy it. */
static Find find_format_1(const PlanOwner *owner, const Identity *identity, Error *error)
{
    Hash hash = hash_start();
    hash_bytes(&hash, owner->set->id, strlen(owner->set->id) + 1);
    hash_bytes(&hash, room_of(owner)->name, strlen(room_of(owner)->name));
    Find find = {
        .file = path_format("%s/" PLANS_FOLDER "/" HASH_FORMAT ".plan", owner->folder, hash.value)};
    const char *place = identity->place.text;
    if (place[0] == '\0' || !file_exists(find.file.text)) {
        return find;
    }
    const Source *shipped = shipped_namesake(owner);
    const Path own = path_join(path_join(owner->folder, OWN_ROOMS_FOLDER).text, owner->set->id);
    const uint64_t layout = layout_of_format_1(hash.value);
    if (layout != 0 && layout != layout_of(&owner->set->sources[owner->room])) {
        find.tie = TIE_NONE;
    } else if (is_shipped(place)) {
        find.tie = TIE_MOVE;
    } else if (shipped != NULL) {
        find.tie = course_source_hash(shipped) == identity->text ? TIE_COPY : TIE_NONE;
    } else if (file_exists(own.text)) {
        const Path full = path_resolve(own.text);
        find.tie = strncmp(place, full.text, strlen(full.text)) == 0 ? TIE_MOVE : TIE_NONE;
    } else {
        find.tie = TIE_COPY;
    }
    Error err;
    if (find.tie != TIE_NONE &&
        !refit_load_plan(&find.plan, find.file.text, room_of(owner), &err)) {
        file_set_aside(find.file.text, &err);
        *error = err;
        find.tie = TIE_NONE;
    }
    return find;
}

static Find find_closest(const PlanOwner *owner, const Identity *identity, Error *error)
{
    Listing files = folder_list_ending(path_join(owner->folder, PLANS_FOLDER).text, ".plan");
    Find best = {0};
    for (int i = 0; i < files.count; i++) {
        const Find find = examine(owner, identity, &files.paths[i], error);
        if (find.tie > best.tie ||
            (find.tie == TIE_EDIT && best.tie == TIE_EDIT && find.likeness > best.likeness)) {
            best = find;
        }
    }
    listing_free(&files);
    return best.tie != TIE_NONE ? best : find_format_1(owner, identity, error);
}

/* A room that a host sent shares the file of any room with its text. */
static bool store(const PlanOwner *owner, const Identity *identity, const Find *old,
                  const Plan *plan, Error *err)
{
    const bool is_guest = identity->place.text[0] == '\0' && old->tie != TIE_NONE;
    const char *place = is_guest ? old->place.text : identity->place.text;
    const Path path = is_guest ? old->file : file_for(owner->folder, place, identity->text);
    if (!folder_make(path_join(owner->folder, PLANS_FOLDER).text, err)) {
        return false;
    }
    cJSON *root = json_create(ROOM_PLAN_FORMAT);
    plan_add_to_json(root, plan);
    cJSON_AddStringToObject(root, "place", place);
    cJSON_AddStringToObject(root, "layout", layout_text(owner).text);
    cJSON_AddItemToObject(root, "room", outline_to_json(room_of(owner)));
    file_drop_draft(path.text);
    if (!json_save(root, path.text, err)) {
        return false;
    }
    if (old->tie > TIE_COPY && strcmp(old->file.text, path.text) != 0) {
        remove(old->file.text);
    }
    return true;
}

static Lock *lock_plans(const char *folder)
{
    return lock_take(path_join(folder, PLANS_FOLDER).text);
}

Plan room_plan_load(const PlanOwner *owner, Error *error)
{
    const Identity identity = identify(owner);
    Lock *lock = lock_plans(owner->folder);
    const Find find = find_closest(owner, &identity, error);
    /* It is filed anew at once, so that a rename may follow an edit. A failure loses nothing. */
    if (find.tie != TIE_NONE && find.tie != TIE_SAME && identity.place.text[0] != '\0') {
        store(owner, &identity, &find, &find.plan, IGNORE_ERROR);
    }
    lock_release(lock);
    return find.plan;
}

bool room_plan_save(const PlanOwner *owner, const Plan *plan, Error *error)
{
    const Identity identity = identify(owner);
    Lock *lock = lock_plans(owner->folder);
    const Find find = find_closest(owner, &identity, error);
    const bool saved = store(owner, &identity, &find, plan, error);
    lock_release(lock);
    return saved;
}

void room_plans_vacate(const char *folder, const char *room_path)
{
    const Path place = path_resolve(room_path);
    Lock *lock = lock_plans(folder);
    Listing files = folder_list_ending(path_join(folder, PLANS_FOLDER).text, ".plan");
    for (int i = 0; i < files.count; i++) {
        const char *file = files.paths[i].text;
        if (is_a_plan(file) && is_filed_under_place(file, place.text)) {
            const uint64_t text = strtoull(path_name(file) + HASH_DIGITS + 1, NULL, 16);
            rename(file, file_for(folder, "", text).text);
        }
    }
    listing_free(&files);
    lock_release(lock);
}
