#include "expedition/save_file.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "base/wall_clock.h"
#include "expedition/expedition_json.h"

Path save_file_stem(const ExpeditionRun *run)
{
    const Phrase stamp = wall_stamp(gmtime(&(time_t){(time_t)run->began}));
    return path_format("%s_%s-%" PRIu64, stamp.text, EXPEDITION_NAMES[run->kind], run->seed);
}

bool save_file_write(const char *path, const ExpeditionRun *run, const RoomCache *cache, Error *err)
{
    cJSON *root = json_create(SAVE_FILE_FORMAT);
    expedition_to_json(run, cache->tables->rules, root);
    cJSON *list = cJSON_AddArrayToObject(root, "rooms");
    for (int i = 0; i < cache->held.count; i++) {
        const CachedRoom *room = &cache->held.rooms[i];
        if (room->source.text != NULL) {
            cJSON *item = json_append_object(list);
            seed_to_json(item, "seed", room->request.seed);
            cJSON_AddStringToObject(item, "text", room->source.text);
        }
    }
    return json_save(root, path, err);
}

static void read_rooms(Json list, CachedRooms *held)
{
    json_list(list, ROOM_CACHE_CAPACITY, "rooms");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        const char *text = json_string(json_get(item, "text"));
        held->rooms[held->count++] = (CachedRoom){{.seed = seed_from_json(json_get(item, "seed"))},
                                                  source_from("saved room", text, strlen(text))};
    }
}

bool save_file_read(const char *path, const Rules *rules, ExpeditionRun *run, CachedRooms *held,
                    Error *err)
{
    JsonFile file;
    const Json root = json_load(&file, path, SAVE_FILE_FORMAT, NULL, err);
    *run = expedition_from_json(root, rules);
    if (held != NULL) {
        *held = (CachedRooms){0};
        read_rooms(json_get(root, "rooms"), held);
    }
    return json_close(&file);
}
