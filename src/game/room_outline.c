#include "game/room_outline.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { FIRST_TILE_LETTER = 'a' };

static size_t tile_count(const Room *room)
{
    return (size_t)room->width * (size_t)room->height;
}

/* Gives it empty tiles and lists, of the sizes that it states. */
static Room *allocate(const Room *sizes)
{
    Room *room = NEW(Room, 1);
    *room = (Room){.width = sizes->width,
                   .height = sizes->height,
                   .tiles = NEW(uint8_t, tile_count(sizes)),
                   .enemy_count = sizes->enemy_count,
                   .prop_count = sizes->prop_count,
                   .enemies = NEW(EnemySpawn, sizes->enemy_count),
                   .props = NEW(PropSpawn, sizes->prop_count)};
    return room;
}

Room *outline_of(const Room *room)
{
    Room *outline = allocate(room);
    text_copy(outline->name, sizeof outline->name, room->name);
    memcpy(outline->tiles, room->tiles, tile_count(room));
    for (int i = 0; i < room->enemy_count; i++) {
        outline->enemies[i] = room->enemies[i];
    }
    for (int i = 0; i < room->prop_count; i++) {
        outline->props[i] = room->props[i];
    }
    return outline;
}

static void read_tiles(Json json, Room *room)
{
    const char *letters = json_string(json);
    bool valid = strlen(letters) == tile_count(room);
    for (size_t i = 0; valid && i < tile_count(room); i++) {
        room->tiles[i] = (uint8_t)(letters[i] - FIRST_TILE_LETTER);
        valid = room->tiles[i] < TILE_COUNT;
    }
    if (!valid) {
        json_fail(json, "expected a letter for each tile");
    }
}

static void read_spawn(Json json, int *kind, Vec2 *at)
{
    *kind = json_int(json_get(json, "kind"), 0, INT_MAX);
    *at = json_point(json_get(json, "at"));
}

Room *outline_from_json(Json json)
{
    const Json enemies = json_get(json, "enemies");
    const Json props = json_get(json, "props");
    Room *room = allocate(&(Room){.width = json_int(json_get(json, "width"), 1, ROOM_SIDE_LIMIT),
                                  .height = json_int(json_get(json, "height"), 1, ROOM_SIDE_LIMIT),
                                  .enemy_count = json_list(enemies, ENEMY_CAPACITY, "enemies"),
                                  .prop_count = json_list(props, PROP_CAPACITY, "props")});
    json_text(json_get(json, "name"), room->name, sizeof room->name);
    read_tiles(json_get(json, "tiles"), room);
    for (Json item = json_first(enemies); json_more(item); item = json_next(item)) {
        read_spawn(item, &room->enemies[item.index].kind, &room->enemies[item.index].at);
    }
    for (Json item = json_first(props); json_more(item); item = json_next(item)) {
        read_spawn(item, &room->props[item.index].kind, &room->props[item.index].at);
    }
    return room;
}

static void add_spawn(cJSON *list, int kind, Vec2 at)
{
    cJSON *json = json_append_object(list);
    cJSON_AddNumberToObject(json, "kind", kind);
    cJSON_AddItemToObject(json, "at", json_from_point(at));
}

cJSON *outline_to_json(const Room *room)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", room->name);
    cJSON_AddNumberToObject(json, "width", room->width);
    cJSON_AddNumberToObject(json, "height", room->height);
    char *letters = NEW(char, tile_count(room) + 1);
    for (size_t i = 0; i < tile_count(room); i++) {
        letters[i] = (char)(FIRST_TILE_LETTER + room->tiles[i]);
    }
    cJSON_AddStringToObject(json, "tiles", letters);
    free(letters);
    cJSON *enemies = cJSON_AddArrayToObject(json, "enemies");
    for (int i = 0; i < room->enemy_count; i++) {
        add_spawn(enemies, room->enemies[i].kind, room->enemies[i].at);
    }
    cJSON *props = cJSON_AddArrayToObject(json, "props");
    for (int i = 0; i < room->prop_count; i++) {
        add_spawn(props, room->props[i].kind, room->props[i].at);
    }
    return json;
}

static bool keeps_anything(const Room *before, const Room *after)
{
    bool keeps = false;
    for (int i = 0; !keeps && i < before->enemy_count * after->enemy_count; i++) {
        keeps = vec2_within(before->enemies[i / after->enemy_count].at,
                            after->enemies[i % after->enemy_count].at, 0);
    }
    for (int i = 0; !keeps && i < before->prop_count * after->prop_count; i++) {
        keeps = vec2_within(before->props[i / after->prop_count].at,
                            after->props[i % after->prop_count].at, 0);
    }
    return keeps;
}

static bool keeps_most_tiles(const Room *before, const Room *after)
{
    size_t changed = 0;
    for (size_t i = 0; i < tile_count(after); i++) {
        changed += before->tiles[i] != after->tiles[i];
    }
    return 10 * changed <= tile_count(after);
}

int outline_likeness(const Room *before, const Room *after)
{
    const bool same_size = before->width == after->width && before->height == after->height;
    return (strcmp(before->name, after->name) == 0) + same_size +
           2 * (same_size && keeps_most_tiles(before, after)) + 2 * keeps_anything(before, after);
}
