#include "expedition/save_file.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "base/wall_clock.h"
#include "expedition/expedition_json.h"

Path bookmark_stem(const Journey *journey)
{
    const Phrase stamp = wall_stamp(gmtime(&(time_t){(time_t)journey->began}));
    Path stem;
    text_format(stem.text, sizeof stem.text, "%s_%s-%" PRIu64, stamp.text,
                VENTURE_NAMES[journey->venture], journey->seed);
    return stem;
}

bool bookmark_save(const char *path, const Journey *journey, const Guide *guide, Error *err)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "format", BOOKMARK_FORMAT);
    journey_to_json(journey, guide->almanac->rules, root);
    cJSON *list = cJSON_AddArrayToObject(root, "rooms");
    for (int i = 0; i < guide->held.count; i++) {
        const HeldRoom *room = &guide->held.rooms[i];
        if (room->source.text != NULL) {
            cJSON *item = cJSON_CreateObject();
            seed_to_json(item, "seed", room->request.seed);
            cJSON_AddStringToObject(item, "text", room->source.text);
            cJSON_AddItemToArray(list, item);
        }
    }
    return json_save(root, path, err);
}

static void read_rooms(Json list, Holdings *held)
{
    json_list(list, GUIDE_CAPACITY, "rooms");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        const char *text = json_string(json_get(item, "text"));
        held->rooms[held->count++] = (HeldRoom){{.seed = seed_from_json(json_get(item, "seed"))},
                                                source_from("saved room", text, strlen(text))};
    }
}

bool bookmark_load(const char *path, const Rules *rules, Journey *journey, Holdings *held,
                   Error *err)
{
    JsonFile file;
    const Json root = json_load(&file, path, BOOKMARK_FORMAT, NULL, err);
    *journey = journey_from_json(root, rules);
    if (held != NULL) {
        *held = (Holdings){0};
        read_rooms(json_get(root, "rooms"), held);
    }
    return json_close(&file);
}
