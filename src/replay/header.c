#include "replay/header.h"

#include <limits.h>
#include <string.h>

#include "content/json.h"

const char *const ORIGIN_NAMES[ORIGIN_COUNT] = {"play", "takes", "script"};
const char *const REMARK_NAMES[REMARK_COUNT] = {"paused", "rewound", "assisted"};

void label_write(const ReplayLabel *label, Bytes *bytes)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "format", REPLAY_FORMAT);
    cJSON_AddNumberToObject(json, "simulation", label->simulation);
    cJSON_AddStringToObject(json, "release", label->release);
    cJSON_AddStringToObject(json, "title", label->title);
    cJSON_AddStringToObject(json, "player", label->player);
    cJSON_AddStringToObject(json, "scope", label->scope);
    cJSON_AddNumberToObject(json, "date", (double)label->date);
    cJSON_AddStringToObject(json, "origin", ORIGIN_NAMES[label->origin]);
    cJSON_AddNumberToObject(json, "game_speed", label->game_speed != 0 ? label->game_speed : 100);
    cJSON_AddBoolToObject(json, "room_checkpoints", label->room_checkpoints);
    char *text = cJSON_PrintUnformatted(json);
    bytes_add_span(bytes, text, strlen(text));
    cJSON_free(text);
    cJSON_Delete(json);
}

bool label_read(ReplayLabel *label, Wire *wire, Error *err)
{
    const Wire text = unpack_span(wire);
    Source source = source_from("label", (const char *)text.in, text.size);
    JsonFile file;
    const Json root = json_open(&file, &source, REPLAY_FORMAT, NULL, err);
    label->simulation = json_int(json_get(root, "simulation"), 0, INT_MAX);
    json_text(json_get(root, "release"), label->release, sizeof label->release);
    json_text(json_get(root, "title"), label->title, sizeof label->title);
    json_text(json_get(root, "player"), label->player, sizeof label->player);
    json_text(json_get(root, "scope"), label->scope, sizeof label->scope);
    label->date = json_date(json_get(root, "date"));
    label->origin =
        (ReplayOrigin)json_choice(json_get(root, "origin"), "origin", ORIGIN_NAMES, ORIGIN_COUNT);
    label->game_speed = json_int(json_get(root, "game_speed"), 1, 1000);
    label->room_checkpoints = json_bool_or(json_get(root, "room_checkpoints"), false);
    source_free(&source);
    return json_close(&file);
}
