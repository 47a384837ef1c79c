#include "expedition/high_scores.h"

#include <limits.h>
#include <string.h>

#include "expedition/expedition_json.h"

Ending ending_of(const Journey *journey, int players)
{
    return (Ending){.seed = journey->seed,
                    .began = journey->began,
                    .won = journey->here.stage == STAGE_WON,
                    .assisted = journey->assisted,
                    .depth = journey->depth,
                    .rooms = journey->rooms,
                    .kills = journey->kills,
                    .gold = journey->baggage.gold,
                    .ticks = journey->ticks,
                    .players = players};
}

static Ending ending_from_json(Json json)
{
    Ending ending = {.seed = seed_from_json(json_get(json, "seed"))};
    ending.began = json_date(json_get(json, "began"));
    ending.won = json_bool_or(json_get(json, "won"), false);
    ending.assisted = json_bool_or(json_get(json, "assisted"), false);
    ending.depth = json_int(json_get(json, "depth"), 0, INT_MAX);
    ending.rooms = json_int(json_get(json, "rooms"), 0, INT_MAX);
    ending.kills = json_int(json_get(json, "kills"), 0, INT_MAX);
    ending.gold = json_int(json_get(json, "gold"), 0, INT_MAX);
    ending.ticks = json_int(json_get(json, "ticks"), 0, INT_MAX);
    ending.players = json_int(json_get(json, "players"), 0, HERO_COUNT);
    return ending;
}

static cJSON *ending_to_json(const Ending *ending)
{
    cJSON *json = cJSON_CreateObject();
    seed_to_json(json, "seed", ending->seed);
    cJSON_AddNumberToObject(json, "began", (double)ending->began);
    cJSON_AddBoolToObject(json, "won", ending->won);
    cJSON_AddBoolToObject(json, "assisted", ending->assisted);
    cJSON_AddNumberToObject(json, "depth", ending->depth);
    cJSON_AddNumberToObject(json, "rooms", ending->rooms);
    cJSON_AddNumberToObject(json, "kills", ending->kills);
    cJSON_AddNumberToObject(json, "gold", ending->gold);
    cJSON_AddNumberToObject(json, "ticks", ending->ticks);
    cJSON_AddNumberToObject(json, "players", ending->players);
    return json;
}

bool annals_load(Annals *annals, const char *path, Error *err)
{
    JsonFile file;
    const Json root = json_load_if_any(&file, path, ANNALS_FORMAT, NULL, err);
    for (Venture venture = 0; venture < VENTURE_COUNT; venture++) {
        Endings *endings = &annals->ventures[venture];
        const Json list = json_get(root, VENTURE_NAMES[venture]);
        endings->count = json_exists(root) ? json_list(list, ANNALS_CAPACITY, "records") : 0;
        for (Json item = json_first(list); json_more(item); item = json_next(item)) {
            endings->items[item.index] = ending_from_json(item);
        }
    }
    if (!json_close(&file)) {
        memset(annals, 0, sizeof *annals);
        return false;
    }
    return true;
}

bool annals_save(const Annals *annals, const char *path, Error *err)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "format", ANNALS_FORMAT);
    for (Venture venture = 0; venture < VENTURE_COUNT; venture++) {
        const Endings *endings = &annals->ventures[venture];
        cJSON *list = cJSON_AddArrayToObject(root, VENTURE_NAMES[venture]);
        for (int i = 0; i < endings->count; i++) {
            cJSON_AddItemToArray(list, ending_to_json(&endings->items[i]));
        }
    }
    return json_save(root, path, err);
}

static bool is_better(const Ending *a, const Ending *b)
{
    if (a->assisted != b->assisted) {
        return b->assisted;
    }
    if (a->won != b->won) {
        return a->won;
    }
    return a->depth != b->depth ? a->depth > b->depth : a->ticks < b->ticks;
}

const Ending *endings_find(const Endings *endings, uint64_t seed)
{
    for (int i = 0; i < endings->count; i++) {
        if (endings->items[i].seed == seed) {
            return &endings->items[i];
        }
    }
    return NULL;
}

int endings_add(Endings *endings, const Ending *ending)
{
    const Ending *rival = endings_find(endings, ending->seed);
    if (rival == NULL && endings->count == ANNALS_CAPACITY) {
        rival = &endings->items[ANNALS_CAPACITY - 1];
    }
    if (rival != NULL && !is_better(ending, rival)) {
        return -1;
    }
    int place = rival != NULL ? (int)(rival - endings->items) : endings->count++;
    for (; place > 0 && is_better(ending, &endings->items[place - 1]); place--) {
        endings->items[place] = endings->items[place - 1];
    }
    endings->items[place] = *ending;
    return place;
}
