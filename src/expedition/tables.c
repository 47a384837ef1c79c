#include "expedition/tables.h"

#include "base/memory.h"
#include "content/json.h"
#include "content/room_file.h"
#include "records/course.h"
#include "sim/loot/gear.h"

const char *const REWARD_NAMES[REWARD_COUNT] = {"gift", "purse", "shop", "none"};

#define ODDS_FILE "expedition.json"

enum { BOUNTY_LIMIT = 1000, WEIGHT_LIMIT = 1000 };

static void read_bank(Json json, Odds *odds)
{
    static const char *const KEYS[] = {"chances", "bounty", "gold_floor_price",
                                       "gold_floor_bounty"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    const Json chances = json_get(json, "chances");
    odds->bank_chance_count = json_list(chances, BANK_CHANCE_CAPACITY, "chances");
    for (Json item = json_first(chances); json_more(item); item = json_next(item)) {
        odds->bank_chances_percent[item.index] = json_int(item, 0, 100);
    }
    if (odds->bank_chance_count == 0) {
        json_fail(chances, "the list is empty; expected [0] for a castle with no Bank");
    }
    odds->bank_bounty_percent = json_int(json_get(json, "bounty"), 0, BOUNTY_LIMIT);
    odds->gold_floor_price = json_int(json_get(json, "gold_floor_price"), 0, PRICE_LIMIT);
    odds->gold_floor_bounty_percent =
        json_int(json_get(json, "gold_floor_bounty"), 0, BOUNTY_LIMIT);
}

static bool load_odds(Odds *odds, const char *path, Warnings *warnings, Error *err)
{
    static const char *const KEYS[] = {"format",       "start_gold",         "three_ways_percent",
                                       "purse_bounty", "price_rise_percent", "reward_weights",
                                       "bank"};
    JsonFile file;
    const Json root = json_load(&file, path, ODDS_FORMAT, warnings, err);
    json_object(root, KEYS, COUNT_OF(KEYS));
    odds->start_gold = json_int(json_get(root, "start_gold"), 0, GOLD_LIMIT);
    odds->three_ways_percent = json_int(json_get(root, "three_ways_percent"), 0, 100);
    odds->purse_bounty_percent = json_int(json_get(root, "purse_bounty"), 0, BOUNTY_LIMIT);
    odds->price_rise_percent = json_int(json_get(root, "price_rise_percent"), 0, 100);
    const Json weights = json_get(root, "reward_weights");
    json_object(weights, REWARD_NAMES, REWARD_NONE);
    for (Reward reward = 0; reward < REWARD_NONE; reward++) {
        odds->reward_weights[reward] =
            json_int(json_get(weights, REWARD_NAMES[reward]), 0, WEIGHT_LIMIT);
    }
    read_bank(json_get(root, "bank"), odds);
    return json_close(&file);
}

static bool find_passes(ExpeditionTables *tables, Error *err)
{
    static const char *const NAMES[FLOOR_GOLD] = {"red_pass", "blue_pass", "green_pass"};
    for (Floor floor = 0; floor < FLOOR_GOLD; floor++) {
        tables->passes[floor] = item_find(tables->rules, NAMES[floor]);
        if (tables->rules->gear.items[tables->passes[floor]].kind != ITEM_PASS) {
            return error_set(err, "gear.json: the Bank needs a pass named \"%s\"", NAMES[floor]);
        }
    }
    return true;
}

/* A hall marks where its gates and shop items go, and must have places for the most that it is
 * given. */
static bool load_halls(ExpeditionTables *tables, const char *folder, Warnings *warnings, Error *err)
{
    static const struct {
        const char *file;
        int gates, shop_items;
    } NEEDS[HALL_COUNT] = {
        [HALL_CROSSROADS] = {"crossroads.json", 4, 1},
        [HALL_SHOP] = {"shop.json", 4, 8},
        [HALL_KING] = {"king.json", 0, 0},
        [HALL_LIFT] = {"lift.json", 4, 1},
        [HALL_COUNTER] = {"counter.json", 2, 8},
        [HALL_COURSE] = {"course-1.json", 2, 2},
        [HALL_COURSE + 1] = {"course-2.json", 2, 2},
    };
    bool sound = true;
    for (int hall = 0; hall < HALL_COUNT && sound; hall++) {
        const Path path = path_join(folder, NEEDS[hall].file);
        Source *source = &tables->halls[hall];
        Room *room = source_load(source, path.text, ROOM_SIZE_LIMIT, err)
                         ? room_parse(source, tables->rules, warnings, err)
                         : NULL;
        sound = room != NULL && ((room->gate_count >= NEEDS[hall].gates &&
                                  room->shop.item_count >= NEEDS[hall].shop_items) ||
                                 error_set(err, "%s: expected at least %d gates and %d wares",
                                           path.text, NEEDS[hall].gates, NEEDS[hall].shop_items));
        room_destroy(room);
    }
    return sound;
}

static bool find_edition(ExpeditionTables *tables, const char *data, Error *err)
{
    static const char *const TABLES[] = {ENCOUNTERS_FILE, ODDS_FILE};
    Hash hash = hash_start();
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        Source table;
        if (!source_load(&table, path_join(data, TABLES[i]).text, ROOM_SIZE_LIMIT, err)) {
            return false;
        }
        edition_add(&hash, &table);
        source_free(&table);
    }
    for (int hall = 0; hall < HALL_COUNT; hall++) {
        edition_add(&hash, &tables->halls[hall]);
    }
    tables->edition = hash.value;
    return true;
}

ExpeditionTables *expedition_tables_load(const char *folder, const Rules *rules, Warnings *warnings,
                                         Error *err)
{
    const Path data = path_join(folder, "assets/data");
    ExpeditionTables *tables = NEW(ExpeditionTables, 1);
    tables->rules = rules;
    tables->encounters = encounters_load(data.text, rules, warnings, err);
    if (tables->encounters == NULL || !find_passes(tables, err) ||
        !load_odds(&tables->odds, path_join(data.text, ODDS_FILE).text, warnings, err) ||
        !load_halls(tables, path_join(folder, "rooms/expedition").text, warnings, err) ||
        !find_edition(tables, data.text, err)) {
        expedition_tables_destroy(tables);
        return NULL;
    }
    return tables;
}

void expedition_tables_destroy(ExpeditionTables *tables)
{
    if (tables != NULL) {
        for (int hall = 0; hall < HALL_COUNT; hall++) {
            source_free(&tables->halls[hall]);
        }
        encounters_destroy(tables->encounters);
        free(tables);
    }
}

uint64_t expedition_edition(const ExpeditionTables *tables, const Rulebook *book)
{
    Hash hash = edition_of_rules(book);
    hash_int(&hash, (int64_t)tables->edition);
    return hash.value;
}
