#include "expedition/expedition_json.h"

#include <inttypes.h>

#include "base/text.h"
#include "content/inventory_json.h"
#include "content/room_file.h"

const char *const VENTURE_NAMES[VENTURE_COUNT] = {"castle", "daily", "endless"};
static const char *const STAGE_NAMES[STAGE_COUNT] = {"landing", "room",    "king", "lift",
                                                     "floor",   "counter", "won",  "lost"};
static const char *const FLOOR_NAMES[FLOOR_COUNT] = {"red", "blue", "green", "gold"};

enum { COUNT_LIMIT = 1 << 30 };

void seed_to_json(cJSON *object, const char *key, uint64_t seed)
{
    char digits[24];
    text_format(digits, sizeof digits, "%" PRIu64, seed);
    cJSON_AddStringToObject(object, key, digits);
}

uint64_t seed_from_json(Json json)
{
    uint64_t seed = 0;
    if (!text_to_u64(json_string(json), &seed)) {
        json_fail(json, "expected a seed: up to 20 digits, in quotes");
    }
    return seed;
}

static unsigned names_from_json(Json list, const char *what, const char *const *names, int count)
{
    unsigned bits = 0;
    json_list(list, count, "names");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        bits |= 1U << json_choice(item, what, names, count);
    }
    return bits;
}

static void way_to_json(const Way *way, const Rules *rules, cJSON *json)
{
    cJSON_AddStringToObject(json, "stage", STAGE_NAMES[way->stage]);
    cJSON_AddStringToObject(json, "floor", FLOOR_NAMES[way->floor]);
    cJSON_AddStringToObject(json, "encounter", way->encounter);
    cJSON_AddStringToObject(json, "reward", REWARD_NAMES[way->reward]);
    if (way->gift != NO_ITEM) {
        cJSON_AddStringToObject(json, "gift", rules->gear.items[way->gift].name);
    }
}

/* A run that is over has no room, and no save. */
static Way way_from_json(Json json, const Rules *rules)
{
    const Json gift = json_get(json, "gift");
    Way way = {0};
    way.stage = (StageKind)json_choice(json_get(json, "stage"), "stage", STAGE_NAMES, STAGE_WON);
    way.floor = (Floor)json_choice(json_get(json, "floor"), "floor", FLOOR_NAMES, FLOOR_COUNT);
    json_text(json_get(json, "encounter"), way.encounter, sizeof way.encounter);
    way.reward =
        (Reward)json_choice(json_get(json, "reward"), "reward", REWARD_NAMES, REWARD_COUNT);
    way.gift = json_exists(gift) ? item_from_json(gift, rules) : NO_ITEM;
    return way;
}

void journey_to_json(const Journey *journey, const Rules *rules, cJSON *root)
{
    cJSON_DeleteItemFromObject(root, "party");
    cJSON_DeleteItemFromObject(root, "expedition");
    cJSON_AddItemToObject(root, "party", baggage_to_json(&journey->baggage, rules));
    cJSON *json = cJSON_AddObjectToObject(root, "expedition");
    cJSON_AddStringToObject(json, "venture", VENTURE_NAMES[journey->venture]);
    seed_to_json(json, "seed", journey->seed);
    cJSON_AddNumberToObject(json, "began", (double)journey->began);
    cJSON_AddBoolToObject(json, "assisted", journey->assisted);
    way_to_json(&journey->here, rules, json);
    cJSON_AddNumberToObject(json, "step", journey->step);
    cJSON_AddNumberToObject(json, "depth", journey->depth);
    cJSON_AddNumberToObject(json, "bank_depth", journey->bank_depth);
    cJSON_AddItemToObject(json, "floors_entered",
                          json_from_names(journey->floors_entered, FLOOR_NAMES, FLOOR_COUNT));
    cJSON_AddNumberToObject(json, "kings", journey->kings);
    cJSON_AddItemToObject(json, "fallen", json_from_names(journey->fallen, HERO_NAMES, HERO_COUNT));
    cJSON_AddNumberToObject(json, "rooms", journey->rooms);
    cJSON_AddNumberToObject(json, "kills", journey->kills);
    cJSON_AddNumberToObject(json, "ticks", journey->ticks);
}

Journey journey_from_json(Json root, const Rules *rules)
{
    const Json json = json_get(root, "expedition");
    Journey journey = {.baggage = baggage_from_json(json_get(root, "party"), rules)};
    journey.venture =
        (Venture)json_choice(json_get(json, "venture"), "venture", VENTURE_NAMES, VENTURE_COUNT);
    journey.seed = seed_from_json(json_get(json, "seed"));
    journey.began = json_date(json_get(json, "began"));
    journey.assisted = json_bool_or(json_get(json, "assisted"), false);
    journey.here = way_from_json(json, rules);
    journey.step = json_int(json_get(json, "step"), 0, COUNT_LIMIT);
    journey.depth =
        json_int(json_get(json, "depth"), journey.here.stage != STAGE_LANDING, DEPTH_LIMIT);
    journey.bank_depth = json_int(json_get(json, "bank_depth"), 0, journey.depth);
    journey.floors_entered =
        names_from_json(json_get(json, "floors_entered"), "floor", FLOOR_NAMES, FLOOR_COUNT);
    journey.kings = json_int(json_get(json, "kings"), 0, COUNT_LIMIT);
    journey.fallen = names_from_json(json_get(json, "fallen"), "class", HERO_NAMES, HERO_COUNT);
    journey.rooms = json_int(json_get(json, "rooms"), 0, COUNT_LIMIT);
    journey.kills = json_int(json_get(json, "kills"), 0, COUNT_LIMIT);
    journey.ticks = json_int(json_get(json, "ticks"), 0, COUNT_LIMIT);
    return journey;
}

bool journey_of_room(const Source *room, const Rules *rules, Journey *journey)
{
    Error ignored;
    JsonFile file;
    *journey = journey_from_json(json_open(&file, room, ROOM_FORMAT, NULL, &ignored), rules);
    return json_close(&file);
}
