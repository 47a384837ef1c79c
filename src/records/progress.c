#include "records/progress.h"

#include <string.h>

#include "base/text.h"

static void read_sets(Json root, Progress *progress)
{
    static const char *const KEYS[] = {"id", "rooms_reached", "stars", "assisted_stars"};
    const Json list = json_get(root, "sets");
    progress->count = json_list(list, PROGRESS_CAPACITY, "sets");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        SetProgress *set = &progress->sets[item.index];
        json_object(item, KEYS, COUNT_OF(KEYS));
        json_text(json_get(item, "id"), set->id, sizeof set->id);
        set->rooms_reached = json_int_or(json_get(item, "rooms_reached"), 0, 0, SET_ROOM_CAPACITY);
        set->stars = json_int_or(json_get(item, "stars"), 0, 0, STAR_COUNT);
        set->assisted_stars = json_int_or(json_get(item, "assisted_stars"), 0, 0, STAR_COUNT);
    }
}

static void read_seen(Json list, Progress *progress)
{
    progress->seen_count = json_list_or_none(list, SEEN_CAPACITY, "scenes");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        json_text(item, progress->seen[item.index], SCENE_NAME_SIZE);
    }
}

bool progress_load(Progress *progress, const char *path, Error *err)
{
    progress->count = progress->seen_count = 0;
    JsonFile file;
    const Json root = json_load_if_any(&file, path, PROGRESS_FORMAT, NULL, err);
    if (json_exists(root)) {
        read_sets(root, progress);
        read_seen(json_get(root, "seen"), progress);
    }
    const bool loaded = json_close(&file);
    if (!loaded) {
        progress->count = progress->seen_count = 0;
    }
    return loaded;
}

bool progress_save(const Progress *progress, const char *path, Error *err)
{
    cJSON *root = json_create(PROGRESS_FORMAT);
    cJSON *list = cJSON_AddArrayToObject(root, "sets");
    for (int i = 0; i < progress->count; i++) {
        const SetProgress *set = &progress->sets[i];
        cJSON *item = json_append_object(list);
        cJSON_AddStringToObject(item, "id", set->id);
        cJSON_AddNumberToObject(item, "rooms_reached", set->rooms_reached);
        cJSON_AddNumberToObject(item, "stars", set->stars);
        cJSON_AddNumberToObject(item, "assisted_stars", set->assisted_stars);
    }
    cJSON *seen = cJSON_AddArrayToObject(root, "seen");
    for (int i = 0; i < progress->seen_count; i++) {
        cJSON_AddItemToArray(seen, cJSON_CreateString(progress->seen[i]));
    }
    return json_save(root, path, err);
}

/* The set's place, or the count if it has none. */
static int find(const Progress *progress, const char *id)
{
    int place = 0;
    while (place < progress->count && strcmp(progress->sets[place].id, id) != 0) {
        place++;
    }
    return place;
}

SetProgress progress_of(const Progress *progress, const char *id)
{
    const int place = find(progress, id);
    return place < progress->count ? progress->sets[place] : (SetProgress){0};
}

int progress_stars(const Progress *progress, const char *id)
{
    const SetProgress set = progress_of(progress, id);
    return int_max(set.stars, set.assisted_stars);
}

bool progress_has_seen(const Progress *progress, const char *scene)
{
    for (int i = 0; i < progress->seen_count; i++) {
        if (text_same(progress->seen[i], scene)) {
            return true;
        }
    }
    return false;
}

static bool improve(Progress *progress, const char *id, SetProgress latest)
{
    const int place = find(progress, id);
    const SetProgress old = progress_of(progress, id);
    if (place == PROGRESS_CAPACITY ||
        (latest.rooms_reached <= old.rooms_reached && latest.stars <= old.stars &&
         latest.assisted_stars <= old.assisted_stars)) {
        return false;
    }
    SetProgress *set = &progress->sets[place];
    progress->count = int_max(progress->count, place + 1);
    text_copy(set->id, sizeof set->id, id);
    set->rooms_reached = int_max(old.rooms_reached, latest.rooms_reached);
    set->stars = int_max(old.stars, latest.stars);
    set->assisted_stars = int_max(old.assisted_stars, latest.assisted_stars);
    return true;
}

bool progress_reach(Progress *progress, const char *id, int room)
{
    return improve(progress, id, (SetProgress){.rooms_reached = room + 1});
}

bool progress_finish(Progress *progress, const char *id, int stars, bool assisted)
{
    return improve(progress, id,
                   assisted ? (SetProgress){.assisted_stars = stars}
                            : (SetProgress){.stars = stars});
}

bool progress_see(Progress *progress, const char *scene)
{
    if (progress->seen_count == SEEN_CAPACITY || progress_has_seen(progress, scene)) {
        return false;
    }
    text_copy(progress->seen[progress->seen_count++], SCENE_NAME_SIZE, scene);
    return true;
}

void progress_merge(Progress *progress, const Progress *other)
{
    for (int i = 0; i < other->count; i++) {
        improve(progress, other->sets[i].id, other->sets[i]);
    }
    for (int i = 0; i < other->seen_count; i++) {
        progress_see(progress, other->seen[i]);
    }
}

static bool is_cleared(const Progress *progress, const Campaign *campaign, int place)
{
    return progress_stars(progress, campaign->sets[place]->id) > 0;
}

int progress_total_stars(const Progress *progress, const Campaign *campaign)
{
    int stars = 0;
    for (int place = campaign->first_set; place < campaign->count; place++) {
        stars += progress_stars(progress, campaign->sets[place]->id);
    }
    return stars;
}

bool progress_is_open(const Progress *progress, const Campaign *campaign, int place)
{
    if (place <= campaign->first_set || is_cleared(progress, campaign, place)) {
        return true;
    }
    return campaign_is_master(campaign, place)
               ? progress_total_stars(progress, campaign) >= campaign_stars_to_open(campaign, place)
               : is_cleared(progress, campaign, place - 1);
}

int progress_next(const Progress *progress, const Campaign *campaign)
{
    const int first_master = campaign_first_master(campaign);
    int next = 0;
    for (int place = 0; place < first_master; place++) {
        next = is_cleared(progress, campaign, place) ? place + 1 : next;
    }
    while (next < campaign->count && is_cleared(progress, campaign, next)) {
        next++;
    }
    return next < campaign->count && progress_is_open(progress, campaign, next) ? next
                                                                                : first_master - 1;
}
