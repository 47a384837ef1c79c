#include "expedition/room_builder.h"

#include <string.h>

#include "content/gates_json.h"
#include "expedition/expedition_json.h"
#include "expedition/rolls.h"
#include "expedition/route_text.h"

/* After a King, the shop that the party has just been to is not opened again. */
static bool has_shop(const Journey *journey)
{
    const Way *here = &journey->here;
    return here->stage == STAGE_COUNTER ||
           (here->stage == STAGE_LANDING && here->reward == REWARD_SHOP) ||
           (journey_is_between_wings(journey) && journey->depth > journey->kings * CASTLE_ROOMS);
}

const Source *dressing_hall(const Journey *journey, const Almanac *almanac)
{
    switch (journey->here.stage) {
    case STAGE_LANDING:
        return &almanac->halls[has_shop(journey) ? HALL_SHOP : HALL_CROSSROADS];
    case STAGE_KING:
        return &almanac->halls[HALL_KING];
    case STAGE_LIFT:
        return &almanac->halls[HALL_LIFT];
    case STAGE_COUNTER:
        return &almanac->halls[HALL_COUNTER];
    case STAGE_FLOOR:
        return journey->here.floor == FLOOR_GREEN ? &almanac->halls[fortune_course(journey)] : NULL;
    default:
        return NULL;
    }
}

/* What lies there for the taking, or NO_ITEM. */
static int gift_of(const Journey *journey, const Almanac *almanac)
{
    const Way *here = &journey->here;
    if (here->stage == STAGE_LIFT) {
        const int pass = almanac->passes[FLOOR_RED];
        return (journey->baggage.passes & item_bit(pass)) == 0 ? pass : NO_ITEM;
    }
    if (here->stage == STAGE_COUNTER) {
        return here->floor < FLOOR_GREEN ? almanac->passes[here->floor + 1] : NO_ITEM;
    }
    return here->stage == STAGE_LANDING ? here->gift : NO_ITEM;
}

static Market market_of(const Journey *journey, const Almanac *almanac)
{
    Market market = {0};
    if (has_shop(journey)) {
        market = fortune_stock(journey, almanac);
    } else if (journey->here.stage == STAGE_FLOOR && journey->here.floor == FLOOR_GREEN) {
        market = fortune_prizes(journey, almanac->rules);
    }
    if (gift_of(journey, almanac) != NO_ITEM) {
        market.wares[market.ware_count++].item = gift_of(journey, almanac);
    }
    return market;
}

static int bounty_of(const Journey *journey, const Odds *odds)
{
    if (journey_is_in_bank(journey)) {
        return journey->here.floor == FLOOR_GOLD ? odds->gold_floor_bounty_percent
                                                 : odds->bank_bounty_percent;
    }
    return journey->here.reward == REWARD_PURSE ? odds->purse_bounty_percent : 100;
}

static void set_key(cJSON *object, const char *key, cJSON *value)
{
    cJSON_DeleteItemFromObject(object, key);
    cJSON_AddItemToObject(object, key, value);
}

static cJSON *wares_for(const Room *hall, const Journey *journey, const Almanac *almanac)
{
    const Market market = market_of(journey, almanac);
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < market.ware_count; i++) {
        cJSON *json = cJSON_CreateObject();
        cJSON_AddStringToObject(json, "item",
                                almanac->rules->gear.items[market.wares[i].item].name);
        cJSON_AddItemToObject(json, "at", json_from_point(hall->market.wares[i].at));
        cJSON_AddNumberToObject(json, "price", market.wares[i].price);
        cJSON_AddItemToArray(list, json);
    }
    return list;
}

/* Fewer gates than the hall has places for keep their spacing, and move to the middle. */
static cJSON *gates_for(const Room *hall, const Journey *journey, const Almanac *almanac)
{
    const Ways ways = journey_ways(journey, almanac);
    const int spare = hall->gate_count - ways.count;
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < ways.count && spare >= 0; i++) {
        Gate gate = signpost_gate(journey, almanac, &ways.items[i]);
        gate.at =
            vec2_lerp(hall->gates[i + spare / 2].at, hall->gates[i + (spare + 1) / 2].at, 0.5);
        cJSON_AddItemToArray(list, gate_to_json(&gate, almanac->rules));
    }
    return list;
}

static char *dressed_text(const Source *bare, const Room *room, const Journey *journey,
                          const Almanac *almanac)
{
    cJSON *root = cJSON_Parse(bare->text);
    set_key(root, "seed", cJSON_CreateNumber(fortune_room_seed(journey)));
    set_key(root, "bounty", cJSON_CreateNumber(bounty_of(journey, &almanac->odds)));
    if (room->gate_count > 0) {
        set_key(root, "wares", wares_for(room, journey, almanac));
        set_key(root, "gates", gates_for(room, journey, almanac));
    }
    if (journey->here.stage == STAGE_COUNTER && room->market.has_keeper) {
        set_key(cJSON_GetObjectItem(root, "keeper"), "mimic",
                cJSON_CreateBool(journey->here.floor == fortune_mimic_floor(journey)));
    }
    journey_to_json(journey, almanac->rules, root);
    char *text = cJSON_PrintUnformatted(root);
    cJSON_Delete(root);
    return text;
}

RoomSet *dressing_apply(const Source *bare, const Journey *journey, const Almanac *almanac,
                        Error *err)
{
    Room *room = room_parse(bare, almanac->rules, NULL, err);
    if (room == NULL) {
        return NULL;
    }
    char *text = dressed_text(bare, room, journey, almanac);
    Source source = source_from(path_name(bare->name), text, strlen(text));
    RoomSet *set = room_set_create(EXPEDITION_SET_ID);
    signpost_place(journey, set->name, sizeof set->name);
    if (!room_set_add(set, &source, almanac->rules, NULL, err)) {
        room_set_destroy(set);
        set = NULL;
    }
    source_free(&source);
    cJSON_free(text);
    room_destroy(room);
    return set;
}
