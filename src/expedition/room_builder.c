#include "expedition/room_builder.h"

#include "content/gates_json.h"
#include "expedition/expedition_json.h"
#include "expedition/rolls.h"
#include "expedition/route_text.h"

/* After a King, the shop that the party has just been to is not opened again. */
static bool has_shop(const ExpeditionRun *run)
{
    const Destination *here = &run->here;
    return here->stage == STAGE_COUNTER ||
           (here->stage == STAGE_LANDING && here->reward == REWARD_SHOP) ||
           (expedition_run_is_between_wings(run) && run->depth > run->kings * CASTLE_ROOMS);
}

const Source *room_builder_hall(const ExpeditionRun *run, const ExpeditionTables *tables)
{
    switch (run->here.stage) {
    case STAGE_LANDING:
        return &tables->halls[has_shop(run) ? HALL_SHOP : HALL_CROSSROADS];
    case STAGE_KING:
        return &tables->halls[HALL_KING];
    case STAGE_LIFT:
        return &tables->halls[HALL_LIFT];
    case STAGE_COUNTER:
        return &tables->halls[HALL_COUNTER];
    case STAGE_FLOOR:
        return run->here.floor == FLOOR_GREEN ? &tables->halls[roll_course(run)] : NULL;
    default:
        return NULL;
    }
}

/* What lies there for the taking, or NO_ITEM. */
static int gift_of(const ExpeditionRun *run, const ExpeditionTables *tables)
{
    const Destination *here = &run->here;
    if (here->stage == STAGE_LIFT) {
        const int pass = tables->passes[FLOOR_RED];
        return (run->inventory.passes & item_bit(pass)) == 0 ? pass : NO_ITEM;
    }
    if (here->stage == STAGE_COUNTER) {
        return here->floor < FLOOR_GREEN ? tables->passes[here->floor + 1] : NO_ITEM;
    }
    return here->stage == STAGE_LANDING ? here->gift : NO_ITEM;
}

static Shop shop_of(const ExpeditionRun *run, const ExpeditionTables *tables)
{
    Shop shop = {0};
    if (has_shop(run)) {
        shop = roll_stock(run, tables);
    } else if (run->here.stage == STAGE_FLOOR && run->here.floor == FLOOR_GREEN) {
        shop = roll_prizes(run, tables->rules);
    }
    if (gift_of(run, tables) != NO_ITEM) {
        shop.items[shop.item_count++].item = gift_of(run, tables);
    }
    return shop;
}

static int bounty_of(const ExpeditionRun *run, const Odds *odds)
{
    if (expedition_run_is_in_bank(run)) {
        return run->here.floor == FLOOR_GOLD ? odds->gold_floor_bounty_percent
                                             : odds->bank_bounty_percent;
    }
    return run->here.reward == REWARD_PURSE ? odds->purse_bounty_percent : 100;
}

static cJSON *stock_for(const Room *hall, const ExpeditionRun *run, const ExpeditionTables *tables)
{
    const Shop shop = shop_of(run, tables);
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < shop.item_count; i++) {
        cJSON *json = json_append_object(list);
        cJSON_AddStringToObject(json, "item", tables->rules->gear.items[shop.items[i].item].name);
        cJSON_AddItemToObject(json, "at", json_from_point(hall->shop.items[i].at));
        cJSON_AddNumberToObject(json, "price", shop.items[i].price);
    }
    return list;
}

/* Fewer gates than the hall has places for keep their spacing, and move to the middle. */
static cJSON *gates_for(const Room *hall, const ExpeditionRun *run, const ExpeditionTables *tables)
{
    const Destinations dests = expedition_run_dests(run, tables);
    const int spare = hall->gate_count - dests.count;
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < dests.count && spare >= 0; i++) {
        Gate gate = route_gate(run, tables, &dests.items[i]);
        gate.at =
            vec2_lerp(hall->gates[i + spare / 2].at, hall->gates[i + (spare + 1) / 2].at, 0.5);
        cJSON_AddItemToArray(list, gate_to_json(&gate, tables->rules));
    }
    return list;
}

static cJSON *dressed(const Source *bare, const Room *room, const ExpeditionRun *run,
                      const ExpeditionTables *tables)
{
    cJSON *root = cJSON_Parse(bare->text);
    json_set(root, "seed", cJSON_CreateNumber(roll_room_seed(run)));
    json_set(root, "bounty", cJSON_CreateNumber(bounty_of(run, &tables->odds)));
    if (room->gate_count > 0) {
        json_set(root, "wares", stock_for(room, run, tables));
        json_set(root, "gates", gates_for(room, run, tables));
    }
    if (run->here.stage == STAGE_COUNTER && room->shop.has_keeper) {
        json_set(cJSON_GetObjectItem(root, "keeper"), "mimic",
                 cJSON_CreateBool(run->here.floor == roll_mimic_floor(run)));
    }
    expedition_to_json(run, tables->rules, root);
    return root;
}

RoomSet *room_builder_build(const Source *bare, const ExpeditionRun *run,
                            const ExpeditionTables *tables, Error *err)
{
    Room *room = room_parse(bare, tables->rules, NULL, err);
    if (room == NULL) {
        return NULL;
    }
    RoomSet *set = room_set_of_json(EXPEDITION_SET_ID, path_name(bare->name),
                                    dressed(bare, room, run, tables), tables->rules, err);
    if (set != NULL) {
        route_place_text(run, set->name, sizeof set->name);
    }
    room_destroy(room);
    return set;
}
