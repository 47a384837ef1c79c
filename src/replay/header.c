#include "replay/header.h"

#include <limits.h>
#include <string.h>

#include "content/json.h"

const char *const ORIGIN_NAMES[ORIGIN_COUNT] = {"play", "takes", "script"};
const char *const REPLAY_FLAG_NAMES[REPLAY_FLAG_COUNT] = {"paused", "rewound", "assisted"};

void header_write(const ReplayHeader *header, Bytes *bytes)
{
    cJSON *json = json_create(REPLAY_FORMAT);
    cJSON_AddNumberToObject(json, "simulation", header->simulation);
    cJSON_AddStringToObject(json, "release", header->release);
    cJSON_AddStringToObject(json, "title", header->title);
    cJSON_AddStringToObject(json, "player", header->player);
    cJSON_AddStringToObject(json, "scope", header->scope);
    cJSON_AddNumberToObject(json, "date", (double)header->date);
    cJSON_AddStringToObject(json, "origin", ORIGIN_NAMES[header->origin]);
    cJSON_AddNumberToObject(json, "game_speed", header->game_speed != 0 ? header->game_speed : 100);
    cJSON_AddBoolToObject(json, "room_checkpoints", header->room_checkpoints);
    char *text = cJSON_PrintUnformatted(json);
    bytes_add_span(bytes, text, strlen(text));
    cJSON_free(text);
    cJSON_Delete(json);
}

bool header_read(ReplayHeader *header, Wire *wire, Error *err)
{
    const Wire text = unpack_span(wire);
    Source source = source_from("label", (const char *)text.in, text.size);
    JsonFile file;
    const Json root = json_open(&file, &source, REPLAY_FORMAT, NULL, err);
    header->simulation = json_int(json_get(root, "simulation"), 0, INT_MAX);
    json_text(json_get(root, "release"), header->release, sizeof header->release);
    json_text(json_get(root, "title"), header->title, sizeof header->title);
    json_text(json_get(root, "player"), header->player, sizeof header->player);
    json_text(json_get(root, "scope"), header->scope, sizeof header->scope);
    header->date = json_date(json_get(root, "date"));
    header->origin =
        (ReplayOrigin)json_choice(json_get(root, "origin"), "origin", ORIGIN_NAMES, ORIGIN_COUNT);
    header->game_speed = json_int(json_get(root, "game_speed"), 1, 1000);
    header->room_checkpoints = json_bool_or(json_get(root, "room_checkpoints"), false);
    source_free(&source);
    return json_close(&file);
}
