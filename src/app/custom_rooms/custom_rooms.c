#include "app/custom_rooms/custom_rooms.h"

#include <SDL.h>
#include <string.h>

#include "base/lock.h"
#include "base/memory.h"
#include "base/text.h"
#include "content/json.h"
#include "game/room_plans.h"

#define DROPS_FILE "dropped-rooms.json"
#define PROJECT_NAME "kingsbreach.tiled-project"
#define STARTER_PATH "extensions/kingsbreach/starter.json"
#define STARTER_NAME "New Room"

enum { DROPS_FORMAT = 1, DROP_CAPACITY = 64, SMALL_FILE_LIMIT = 1 << 20 };

Path custom_rooms_folder(const App *app)
{
    return profile_path(&app->profile, OWN_ROOMS_FOLDER);
}

static Lock *lock_in_profile(const App *app, const char *name)
{
    const Path path = profile_path(&app->profile, name);
    return path.text[0] != '\0' ? lock_take(path.text) : NULL;
}

static Path kit_path(const App *app, const char *name)
{
    return path_join(path_join(app->data_folder.text, "tiled").text, name);
}

static bool make_folder(const App *app, Error *err)
{
    const Path folder = custom_rooms_folder(app);
    return folder.text[0] != '\0' ? folder_make(folder.text, err)
                                  : error_set(err, "There is no folder to keep rooms in");
}

/* Once it exists the project is the player's, and is only told where the game has moved to. */
static bool write_project(const App *app, Error *err)
{
    const Path path = path_join(custom_rooms_folder(app).text, PROJECT_NAME);
    const Path extensions = kit_path(app, "extensions");
    const bool is_new = !file_exists(path.text);
    Source source;
    if (!source_load(&source, (is_new ? kit_path(app, PROJECT_NAME) : path).text, SMALL_FILE_LIMIT,
                     err)) {
        return false;
    }
    cJSON *project = cJSON_Parse(source.text);
    source_free(&source);
    const char *old = cJSON_GetStringValue(cJSON_GetObjectItem(project, "extensionsPath"));
    if (old == NULL || strcmp(old, extensions.text) == 0) {
        cJSON_Delete(project);
        return true;
    }
    json_set(project, "extensionsPath", cJSON_CreateString(extensions.text));
    if (is_new) {
        json_set(project, "folders", cJSON_CreateStringArray((const char *[]){"."}, 1));
    }
    return json_save(project, path.text, err);
}

/* Started by a double click on a project, Tiled opens it only if a session beside it names it. */
static bool write_session(const App *app, Error *err)
{
    static const char SESSION[] =
        "{\"project\": \"" PROJECT_NAME "\", \"expandedProjectPaths\": [\".\"]}\n";
    const Path path = path_join(custom_rooms_folder(app).text, "kingsbreach.tiled-session");
    return file_exists(path.text) || file_write(path.text, SESSION, strlen(SESSION), err);
}

void custom_rooms_prepare(App *app)
{
    Error err;
    if (!make_folder(app, &err) || !write_project(app, &err) || !write_session(app, &err)) {
        toasts_warn(&app->toasts, err.text);
    }
}

/* Returns false if the file is unreadable and still in the way. */
static bool load_drops(App *app, Listing *drops)
{
    const Path path = profile_path(&app->profile, DROPS_FILE);
    Error err;
    JsonFile file;
    const Json root = json_load_if_any(&file, path.text, DROPS_FORMAT, NULL, &err);
    const Json paths = json_get(root, "paths");
    *drops = (Listing){0};
    if (json_exists(root)) {
        json_list(paths, DROP_CAPACITY, "paths");
    }
    for (Json item = json_first(paths); json_more(item); item = json_next(item)) {
        Path drop;
        json_text(item, drop.text, sizeof drop.text);
        listing_add(drops, drop.text);
    }
    if (json_close(&file)) {
        return path.text[0] != '\0';
    }
    listing_free(drops);
    const bool moved = file_set_aside(path.text, &err);
    toasts_warn(&app->toasts, err.text);
    return moved;
}

static void change_drops(App *app, const char *path, bool keep)
{
    Listing drops;
    if (!load_drops(app, &drops)) {
        return;
    }
    cJSON *root = json_create(DROPS_FORMAT);
    cJSON *paths = cJSON_AddArrayToObject(root, "paths");
    if (keep) {
        cJSON_AddItemToArray(paths, cJSON_CreateString(path));
    }
    for (int i = 0; i < drops.count && cJSON_GetArraySize(paths) < DROP_CAPACITY; i++) {
        if (strcmp(drops.paths[i].text, path) != 0) {
            cJSON_AddItemToArray(paths, cJSON_CreateString(drops.paths[i].text));
        }
    }
    listing_free(&drops);
    Error err;
    if (!json_save(root, profile_path(&app->profile, DROPS_FILE).text, &err)) {
        toasts_warn(&app->toasts, err.text);
    }
}

static void rewrite_drops(App *app, const char *path, bool keep)
{
    Lock *lock = lock_in_profile(app, DROPS_FILE);
    change_drops(app, path, keep);
    lock_release(lock);
}

bool custom_rooms_is_outside(const App *app, const char *path)
{
    const Path folder = custom_rooms_folder(app);
    const Path inside = path_join(folder.text, path_name(path));
    bool differs = strlen(inside.text) != strlen(path);
    for (size_t i = 0; !differs && path[i] != '\0'; i++) {
        /* On Windows we write / where the system writes \. */
        differs = path[i] != inside.text[i] && (path[i] != '\\' || inside.text[i] != '/');
    }
    return differs;
}

void custom_rooms_remember(App *app, const char *path)
{
    if (custom_rooms_is_outside(app, path)) {
        rewrite_drops(app, path, true);
    }
}

void custom_rooms_forget(App *app, const char *path)
{
    rewrite_drops(app, path, false);
}

Listing custom_rooms_list(App *app)
{
    Listing all = {0};
    Listing part;
    load_drops(app, &part);
    for (int i = 0; i < part.count; i++) {
        if (file_exists(part.paths[i].text)) {
            listing_add(&all, part.paths[i].text);
        }
    }
    listing_free(&part);
    folder_list(custom_rooms_folder(app).text, &part, IGNORE_ERROR);
    for (int i = 0; i < part.count; i++) {
        if (room_set_may_load(part.paths[i].text)) {
            listing_add(&all, part.paths[i].text);
        }
    }
    listing_free(&part);
    return all;
}

/* The number goes into the text itself, which keeps its layout. */
static bool write_starter(const Source *starter, int number, const char *path, Error *err)
{
    const char *name = strstr(starter->text, STARTER_NAME);
    if (name == NULL) {
        return error_set(err, "%s: expected a room called " STARTER_NAME, starter->name);
    }
    const char *rest = name + strlen(STARTER_NAME);
    const size_t size = starter->size + sizeof " 2147483647";
    char *text = NEW(char, size);
    text_format(text, size, "%.*s %d%s", (int)(rest - starter->text), starter->text, number, rest);
    const bool written = file_write(path, text, strlen(text), err);
    free(text);
    return written;
}

Path custom_rooms_add(App *app)
{
    Lock *lock = lock_in_profile(app, OWN_ROOMS_FOLDER);
    Path path;
    int number = 0;
    do {
        path = path_join(custom_rooms_folder(app).text, phrase("new-room-%d.json", ++number).text);
    } while (file_exists(path.text));
    Source starter = {0};
    Error err;
    if (!make_folder(app, &err) ||
        !source_load(&starter, kit_path(app, STARTER_PATH).text, SMALL_FILE_LIMIT, &err) ||
        !write_starter(&starter, number, path.text, &err)) {
        toasts_warn(&app->toasts, err.text);
        path.text[0] = '\0';
    } else {
        room_plans_vacate(app->profile.folder.text, path.text);
    }
    lock_release(lock);
    source_free(&starter);
    return path;
}

void custom_rooms_remove(const char *path)
{
    Listing files = folder_list_ending(path, "");
    for (int i = 0; i < files.count; i++) {
        remove(files.paths[i].text);
    }
    listing_free(&files);
    remove(path);
}

void custom_rooms_reveal(App *app, const char *folder)
{
    if (SDL_OpenURL(folder) != 0) {
        Error err;
        error_set(&err, "%s: cannot open: %s", folder, SDL_GetError());
        toasts_warn(&app->toasts, err.text);
    }
}
