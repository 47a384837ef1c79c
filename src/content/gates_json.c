#include "content/gates_json.h"

#include "content/inventory_json.h"
#include "content/room_file_internal.h"

static const char *const LOOK_NAMES[GATE_LOOK_COUNT] = {"door", "chest", "lift"};

static int item_or_none(Json json, const Rules *rules)
{
    return json_exists(json) ? item_from_json(json, rules) : NO_ITEM;
}

static void read_gate(Json json, const Rules *rules, const Room *room, Gate *gate)
{
    static const char *const KEYS[] = {"at",     "look", "title", "danger", "rating", "foes",
                                       "reward", "item", "price", "pass",   "shut"};
    const Json foes = json_get(json, "foes");
    json_object(json, KEYS, COUNT_OF(KEYS));
    gate->at = room_read_place(json_get(json, "at"), room, "gate");
    gate->look = (GateLook)json_choice_or(json_get(json, "look"), GATE_DOOR, "look", LOOK_NAMES,
                                          GATE_LOOK_COUNT);
    room_read_optional_text(json_get(json, "title"), gate->title, sizeof gate->title);
    room_read_optional_text(json_get(json, "danger"), gate->danger, sizeof gate->danger);
    room_read_optional_text(json_get(json, "reward"), gate->reward, sizeof gate->reward);
    gate->rating = json_int_or(json_get(json, "rating"), 0, 0, GATE_RATING_LIMIT);
    gate->foe_count = json_list_or_none(foes, GATE_FOE_CAPACITY, "foes");
    for (Json foe = json_first(foes); json_more(foe); foe = json_next(foe)) {
        gate->foes[foe.index] = enemy_kind_from_json(foe, rules);
    }
    gate->item = item_or_none(json_get(json, "item"), rules);
    gate->pass = item_or_none(json_get(json, "pass"), rules);
    gate->price = json_int_or(json_get(json, "price"), 0, 0, PRICE_LIMIT);
    gate->shut = json_bool_or(json_get(json, "shut"), false);
}

void gates_from_json(Json list, const Rules *rules, Room *room)
{
    room->gate_count = json_list_or_none(list, GATE_CAPACITY, "gates");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        read_gate(item, rules, room, &room->gates[item.index]);
    }
}

cJSON *gate_to_json(const Gate *gate, const Rules *rules)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "at", json_from_point(gate->at));
    cJSON_AddStringToObject(json, "look", LOOK_NAMES[gate->look]);
    cJSON_AddStringToObject(json, "title", gate->title);
    cJSON_AddStringToObject(json, "danger", gate->danger);
    cJSON_AddNumberToObject(json, "rating", gate->rating);
    cJSON *foes = cJSON_AddArrayToObject(json, "foes");
    for (int i = 0; i < gate->foe_count; i++) {
        cJSON_AddItemToArray(foes, cJSON_CreateString(rules->enemy_kinds[gate->foes[i]].name));
    }
    cJSON_AddStringToObject(json, "reward", gate->reward);
    if (gate->item != NO_ITEM) {
        cJSON_AddStringToObject(json, "item", rules->gear.items[gate->item].name);
    }
    if (gate->pass != NO_ITEM) {
        cJSON_AddStringToObject(json, "pass", rules->gear.items[gate->pass].name);
    }
    cJSON_AddNumberToObject(json, "price", gate->price);
    cJSON_AddBoolToObject(json, "shut", gate->shut);
    return json;
}
