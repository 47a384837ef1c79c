#include "expedition/expedition_json.h"

#include <inttypes.h>

#include "base/text.h"
#include "content/inventory_json.h"
#include "content/room_file.h"

const char *const EXPEDITION_NAMES[EXPEDITION_KIND_COUNT] = {"castle", "daily", "endless"};
static const char *const STAGE_NAMES[STAGE_COUNT] = {"landing", "room",    "king", "lift",
                                                     "floor",   "counter", "won",  "lost"};
static const char *const FLOOR_NAMES[FLOOR_COUNT] = {"red", "blue", "green", "gold"};

enum { COUNT_LIMIT = 1 << 30 };

void seed_to_json(cJSON *object, const char *key, uint64_t seed)
{
    cJSON_AddStringToObject(object, key, phrase("%" PRIu64, seed).text);
}

uint64_t seed_from_json(Json json)
{
    uint64_t seed = 0;
    if (!text_to_u64(json_string(json), &seed)) {
        json_fail(json, "expected a seed: up to 20 digits, in quotes");
    }
    return seed;
}

static void dest_to_json(const Destination *dest, const Rules *rules, cJSON *json)
{
    cJSON_AddStringToObject(json, "stage", STAGE_NAMES[dest->stage]);
    cJSON_AddStringToObject(json, "floor", FLOOR_NAMES[dest->floor]);
    cJSON_AddStringToObject(json, "encounter", dest->encounter);
    cJSON_AddStringToObject(json, "reward", REWARD_NAMES[dest->reward]);
    if (dest->gift != NO_ITEM) {
        cJSON_AddStringToObject(json, "gift", rules->gear.items[dest->gift].name);
    }
}

/* A run that is over has no room, and no save. */
static Destination dest_from_json(Json json, const Rules *rules)
{
    const Json gift = json_get(json, "gift");
    Destination dest = {0};
    dest.stage = (StageKind)json_choice(json_get(json, "stage"), "stage", STAGE_NAMES, STAGE_WON);
    dest.floor = (Floor)json_choice(json_get(json, "floor"), "floor", FLOOR_NAMES, FLOOR_COUNT);
    json_text(json_get(json, "encounter"), dest.encounter, sizeof dest.encounter);
    dest.reward =
        (Reward)json_choice(json_get(json, "reward"), "reward", REWARD_NAMES, REWARD_COUNT);
    dest.gift = json_exists(gift) ? item_from_json(gift, rules) : NO_ITEM;
    return dest;
}

void expedition_to_json(const ExpeditionRun *run, const Rules *rules, cJSON *root)
{
    cJSON_DeleteItemFromObject(root, "expedition");
    json_set(root, "party", inventory_to_json(&run->inventory, rules));
    cJSON *json = cJSON_AddObjectToObject(root, "expedition");
    cJSON_AddStringToObject(json, "venture", EXPEDITION_NAMES[run->kind]);
    seed_to_json(json, "seed", run->seed);
    cJSON_AddNumberToObject(json, "began", (double)run->began);
    cJSON_AddBoolToObject(json, "assisted", run->assisted);
    dest_to_json(&run->here, rules, json);
    cJSON_AddNumberToObject(json, "step", run->step);
    cJSON_AddNumberToObject(json, "depth", run->depth);
    cJSON_AddNumberToObject(json, "bank_depth", run->bank_depth);
    cJSON_AddItemToObject(json, "floors_entered",
                          json_from_names(run->floors_entered, FLOOR_NAMES, FLOOR_COUNT));
    cJSON_AddNumberToObject(json, "kings", run->kings);
    cJSON_AddItemToObject(json, "fallen", json_from_names(run->fallen, HERO_NAMES, HERO_COUNT));
    cJSON_AddNumberToObject(json, "rooms", run->rooms);
    cJSON_AddNumberToObject(json, "kills", run->kills);
    cJSON_AddNumberToObject(json, "ticks", run->ticks);
}

ExpeditionRun expedition_from_json(Json root, const Rules *rules)
{
    const Json json = json_get(root, "expedition");
    ExpeditionRun run = {.inventory = inventory_from_json(json_get(root, "party"), rules)};
    run.kind = (ExpeditionKind)json_choice(json_get(json, "venture"), "venture", EXPEDITION_NAMES,
                                           EXPEDITION_KIND_COUNT);
    run.seed = seed_from_json(json_get(json, "seed"));
    run.began = json_date(json_get(json, "began"));
    run.assisted = json_bool_or(json_get(json, "assisted"), false);
    run.here = dest_from_json(json, rules);
    run.step = json_int(json_get(json, "step"), 0, COUNT_LIMIT);
    run.depth = json_int(json_get(json, "depth"), run.here.stage != STAGE_LANDING, DEPTH_LIMIT);
    run.bank_depth = json_int(json_get(json, "bank_depth"), 0, run.depth);
    run.floors_entered =
        json_choices(json_get(json, "floors_entered"), "floor", "names", FLOOR_NAMES, FLOOR_COUNT);
    run.kings = json_int(json_get(json, "kings"), 0, COUNT_LIMIT);
    run.fallen = json_choices(json_get(json, "fallen"), "class", "names", HERO_NAMES, HERO_COUNT);
    run.rooms = json_int(json_get(json, "rooms"), 0, COUNT_LIMIT);
    run.kills = json_int(json_get(json, "kills"), 0, COUNT_LIMIT);
    run.ticks = json_int(json_get(json, "ticks"), 0, COUNT_LIMIT);
    return run;
}

bool expedition_run_of_room(const Source *room, const Rules *rules, ExpeditionRun *run)
{
    JsonFile file;
    *run = expedition_from_json(json_open(&file, room, ROOM_FORMAT, NULL, IGNORE_ERROR), rules);
    return json_close(&file);
}
