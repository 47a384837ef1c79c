#include "app/input/pad_file.h"

#include <SDL_gamecontroller.h>
#include <limits.h>
#include <string.h>

#include "base/lock.h"
#include "content/json.h"

#define FILE_NAME "gamepads.json"

/* `latest` may be NULL. A mapping begins with its kind of pad, up to a comma. */
static void read_mappings(Json list, const PadMapping *latest, cJSON *others)
{
    json_list(list, INT_MAX, "mappings");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        const char *text = json_string(item);
        if (latest != NULL && SDL_strncasecmp(text, latest->text, strcspn(text, ",") + 1) == 0) {
            continue;
        }
        if (SDL_GameControllerAddMapping(text) < 0) {
            json_fail(item, "expected an SDL gamepad mapping");
        }
        cJSON_AddItemToArray(others, cJSON_CreateString(text));
    }
}

static void update(Profile *profile, const PadMapping *latest)
{
    const Path path = profile_path(profile, FILE_NAME);
    Lock *lock = lock_take(path.text);
    cJSON *stored = json_create(PAD_FILE_FORMAT);
    cJSON *list = cJSON_AddArrayToObject(stored, "mappings");
    JsonFile file;
    Error err;
    const Json root = json_load_if_any(&file, path.text, PAD_FILE_FORMAT, NULL, &err);
    if (json_exists(root)) {
        read_mappings(json_get(root, "mappings"), latest, list);
    }
    bool may_save = json_close(&file);
    if (!may_save) {
        may_save = latest != NULL && file_set_aside(path.text, &err);
        toasts_warn(profile->toasts, err.text);
    }
    if (may_save && latest != NULL) {
        cJSON_AddItemToArray(list, cJSON_CreateString(latest->text));
        if (!json_save(stored, path.text, &err)) {
            toasts_warn(profile->toasts, err.text);
        }
    } else {
        cJSON_Delete(stored);
    }
    lock_release(lock);
}

void pad_file_apply(Profile *profile)
{
    if (file_exists(profile_path(profile, FILE_NAME).text)) {
        update(profile, NULL);
    }
}

void pad_file_add(Profile *profile, const PadMapping *mapping)
{
    SDL_GameControllerAddMapping(mapping->text);
    if (profile->folder.text[0] != '\0') {
        update(profile, mapping);
    }
}
