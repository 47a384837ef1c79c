#include "app/settings.h"

#include <string.h>

#include "content/json.h"

typedef enum { KIND_FLAG, KIND_NUMBER, KIND_CHOICE, KIND_TEXT } Kind;

typedef struct {
    const char *key;
    size_t offset;
    Kind kind;
    int fallback, min, max; /* `max` is also a text's size, and the count of `names` */
    const char *const *names;
    bool is_personal;
} Row;

#define ROW(field, ...)                                        \
    {                                                          \
#field, offsetof(Settings, field), .kind = __VA_ARGS__ \
    }

static const char *const RENDERERS[RENDERER_COUNT] = {"automatic", "gpu", "software"};
static const char *const REACHES[REACH_COUNT] = {"any", "network", "relay"};
static const char *const SCHEMES[SCHEME_COUNT] = {"keyboard", "pad"};

static const Row ROWS[] = {
    ROW(effects_volume, KIND_NUMBER, 90, 0, 100, .is_personal = true),
    ROW(music_volume, KIND_NUMBER, 70, 0, 100, .is_personal = true),
    ROW(fullscreen, KIND_FLAG, false),
    ROW(maximised, KIND_FLAG, false),
    ROW(window_x, KIND_NUMBER, 0, INT16_MIN, INT16_MAX),
    ROW(window_y, KIND_NUMBER, 0, INT16_MIN, INT16_MAX),
    ROW(window_width, KIND_NUMBER, 0, 0, INT16_MAX),
    ROW(window_height, KIND_NUMBER, 0, 0, INT16_MAX),
    ROW(vsync, KIND_FLAG, true),
    ROW(renderer, KIND_CHOICE, RENDERER_AUTOMATIC, 0, RENDERER_COUNT, RENDERERS),
    ROW(interface_scale, KIND_NUMBER, 100, 70, 130, .is_personal = true),
    ROW(shake, KIND_FLAG, true, .is_personal = true),
    ROW(flashes, KIND_FLAG, true, .is_personal = true),
    ROW(move_dead_zone, KIND_NUMBER, 20, 0, 60, .is_personal = true),
    ROW(aim_dead_zone, KIND_NUMBER, 25, 0, 60, .is_personal = true),
    ROW(aim_assist, KIND_FLAG, true, .is_personal = true),
    ROW(rumble, KIND_FLAG, true, .is_personal = true),
    ROW(hero, KIND_CHOICE, HERO_WARRIOR, 0, HERO_COUNT, HERO_NAMES, .is_personal = true),
    ROW(begin_in_place, KIND_FLAG, true, .is_personal = true),
    ROW(sloppy_bots, KIND_FLAG, false, .is_personal = true),
    ROW(story, KIND_FLAG, true, .is_personal = true),
    ROW(game_speed, KIND_NUMBER, 100, 40, 100, .is_personal = true),
    ROW(room_checkpoints, KIND_FLAG, false, .is_personal = true),
    ROW(name, KIND_TEXT, .max = SETTING_NAME_SIZE, .is_personal = true),
    ROW(reach, KIND_CHOICE, REACH_ANY_WAY, 0, REACH_COUNT, REACHES),
    ROW(listed, KIND_FLAG, true),
    ROW(port, KIND_NUMBER, 0, 0, 65535),
    ROW(relay, KIND_TEXT, .max = SETTING_TEXT_SIZE),
    ROW(address, KIND_TEXT, .max = SETTING_TEXT_SIZE),
    ROW(stun, KIND_TEXT, .max = SETTING_TEXT_SIZE),
    ROW(input_display, KIND_FLAG, true, .is_personal = true),
    ROW(livesplit, KIND_FLAG, false),
    ROW(livesplit_server, KIND_TEXT, .max = SETTING_TEXT_SIZE),
};

Settings settings_default(void)
{
    Settings settings = {.bindings = bindings_default()};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        void *field = (char *)&settings + ROWS[i].offset;
        if (ROWS[i].kind == KIND_FLAG) {
            *(bool *)field = ROWS[i].fallback != 0;
        } else if (ROWS[i].kind != KIND_TEXT) {
            *(int *)field = ROWS[i].fallback;
        }
    }
    return settings;
}

static bool take_change(const Row *row, char *field, const char *before, const char *after)
{
    const size_t size = row->kind == KIND_TEXT   ? strlen(after) + 1
                        : row->kind == KIND_FLAG ? sizeof(bool)
                                                 : sizeof(int);
    const bool changed = memcmp(before, after, size) != 0;
    if (changed) {
        memcpy(field, after, size);
    }
    return changed;
}

bool settings_take_changes(Settings *settings, const Settings *before, const Settings *after)
{
    bool changed = false;
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        const size_t at = ROWS[i].offset;
        changed |= take_change(&ROWS[i], (char *)settings + at, (const char *)before + at,
                               (const char *)after + at);
    }
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            const Control control = after->bindings.controls[scheme][action];
            if (control != before->bindings.controls[scheme][action]) {
                bindings_set(&settings->bindings, scheme, action, control);
                changed = true;
            }
        }
    }
    return changed;
}

static void read_row(Json json, const Row *row, void *field)
{
    switch (row->kind) {
    case KIND_FLAG:
        *(bool *)field = json_bool_or(json, false);
        break;
    case KIND_NUMBER:
        *(int *)field = json_int(json, row->min, row->max);
        break;
    case KIND_CHOICE:
        *(int *)field = json_choice(json, row->key, row->names, row->max);
        break;
    case KIND_TEXT:
        json_text(json, field, (size_t)row->max);
        break;
    }
}

static void read_bindings(Json json, Scheme scheme, Bindings *bindings)
{
    const char *keys[ACTION_COUNT];
    for (Action action = 0; action < ACTION_COUNT; action++) {
        keys[action] = ACTIONS[action].key;
    }
    json_object(json, keys, ACTION_COUNT);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Json id = json_get(json, keys[action]);
        if (!json_exists(id)) {
            continue;
        }
        const Control control = control_from_id(json_string(id), scheme);
        if (control == CONTROL_NONE && json_string(id)[0] != '\0') {
            json_fail(id, "no %s control is called \"%.40s\"", SCHEMES[scheme], json_string(id));
        }
        bindings_set(bindings, scheme, action, control);
    }
}

static void read_settings(Json root, Settings *settings)
{
    const char *keys[COUNT_OF(ROWS) + 3] = {"format", "keyboard", "pad"};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        keys[3 + i] = ROWS[i].key;
        if (json_exists(json_get(root, ROWS[i].key))) {
            read_row(json_get(root, ROWS[i].key), &ROWS[i], (char *)settings + ROWS[i].offset);
        }
    }
    json_object(root, keys, COUNT_OF(keys));
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        if (json_exists(json_get(root, SCHEMES[scheme]))) {
            read_bindings(json_get(root, SCHEMES[scheme]), scheme, &settings->bindings);
        }
    }
}

bool settings_load(Settings *settings, const char *path, Warnings *warnings, Error *err)
{
    *settings = settings_default();
    JsonFile file;
    const Json root = json_load_if_any(&file, path, SETTINGS_FORMAT, warnings, err);
    if (json_exists(root)) {
        read_settings(root, settings);
    }
    const bool loaded = json_close(&file);
    if (!loaded) {
        *settings = settings_default();
    }
    return loaded;
}

static cJSON *row_to_json(const Row *row, const void *field)
{
    switch (row->kind) {
    case KIND_FLAG:
        return cJSON_CreateBool(*(const bool *)field);
    case KIND_NUMBER:
        return cJSON_CreateNumber(*(const int *)field);
    case KIND_CHOICE:
        return cJSON_CreateString(row->names[*(const int *)field]);
    default:
        return cJSON_CreateString(field);
    }
}

bool settings_save(const Settings *settings, const char *path, Error *err)
{
    cJSON *root = json_create(SETTINGS_FORMAT);
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        cJSON_AddItemToObject(root, ROWS[i].key,
                              row_to_json(&ROWS[i], (const char *)settings + ROWS[i].offset));
    }
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        cJSON *controls = cJSON_AddObjectToObject(root, SCHEMES[scheme]);
        for (Action action = 0; action < ACTION_COUNT; action++) {
            cJSON_AddStringToObject(controls, ACTIONS[action].key,
                                    control_id(settings->bindings.controls[scheme][action]).text);
        }
    }
    return json_save(root, path, err);
}

void settings_take_personal(Settings *settings, const Settings *other)
{
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        char *field = (char *)settings + ROWS[i].offset;
        if (ROWS[i].is_personal) {
            take_change(&ROWS[i], field, field, (const char *)other + ROWS[i].offset);
        }
    }
    settings->bindings = other->bindings;
}
