#include "content/inventory_json.h"

int item_from_json(Json json, const Rules *rules)
{
    const char *names[ITEM_CAPACITY] = {""};
    const int count = rules->gear.item_count - FIRST_ITEM;
    for (int i = 0; i < count; i++) {
        names[i] = rules->gear.items[FIRST_ITEM + i].name;
    }
    return FIRST_ITEM + json_choice(json, "item", names, count);
}

int enemy_kind_from_json(Json json, const Rules *rules)
{
    const char *kinds[ENEMY_KIND_CAPACITY] = {""};
    for (int i = 0; i < rules->enemy_kind_count; i++) {
        kinds[i] = rules->enemy_kinds[i].name;
    }
    return json_choice(json, "enemy kind", kinds, rules->enemy_kind_count);
}

static void read_weapons(Json list, const Rules *rules, HeroClass seat, Loadout *loadout)
{
    json_list(list, WEAPON_SLOTS, "weapons");
    for (Json name = json_first(list); json_more(name); name = json_next(name)) {
        loadout->weapons[name.index] = item_from_json(name, rules);
        const Item *item = &rules->gear.items[loadout->weapons[name.index]];
        if (!item_kind_is_weapon(item->kind) || item->hero != seat) {
            json_fail(name, "\"%s\" is no weapon of the %s", item->name, HERO_NAMES[seat]);
        }
    }
}

static int read_item_of_kind(Json json, const Rules *rules, ItemKind kind)
{
    const int index = item_from_json(json, rules);
    const Item *item = &rules->gear.items[index];
    if (item->kind != kind) {
        json_fail(json, "\"%s\" is no %s", item->name, ITEM_KIND_NAMES[kind]);
    }
    return index;
}

static void read_loadout(Json json, const Rules *rules, HeroClass seat, Loadout *loadout)
{
    static const char *const KEYS[] = {"weapons", "charms", "consumable"};
    const Json weapons = json_get(json, "weapons");
    const Json charms = json_get(json, "charms");
    const Json consumable = json_get(json, "consumable");
    json_object(json, KEYS, COUNT_OF(KEYS));
    if (json_exists(weapons)) {
        read_weapons(weapons, rules, seat, loadout);
    }
    json_list_or_none(charms, CHARM_SLOTS, "charms");
    for (Json name = json_first(charms); json_more(name); name = json_next(name)) {
        loadout->charms[name.index] = read_item_of_kind(name, rules, ITEM_CHARM);
    }
    if (json_exists(consumable)) {
        loadout->consumable = item_from_json(consumable, rules);
        const Item *item = &rules->gear.items[loadout->consumable];
        if (!item_kind_is_consumable(item->kind)) {
            json_fail(consumable, "\"%s\" is no consumable", item->name);
        }
    }
}

Inventory inventory_from_json(Json json, const Rules *rules)
{
    static const char *const KEYS[] = {"gold", "passes", "mage", "hunter", "warrior", "rogue"};
    const Json passes = json_get(json, "passes");
    json_object(json, KEYS, COUNT_OF(KEYS));
    if (rules->gear.item_count == 0) {
        json_fail(json, "gold and gear need the rules of gear.json, which is missing");
    }
    Inventory inventory = {.gold = json_int_or(json_get(json, "gold"), 0, 0, GOLD_LIMIT)};
    json_list_or_none(passes, ITEM_CAPACITY, "passes");
    for (Json name = json_first(passes); json_more(name); name = json_next(name)) {
        inventory.passes |= item_bit(read_item_of_kind(name, rules, ITEM_PASS));
    }
    FOR_EACH_HERO (seat) {
        const Json loadout = json_get(json, HERO_NAMES[seat]);
        if (json_exists(loadout)) {
            read_loadout(loadout, rules, seat, &inventory.loadouts[seat]);
        }
    }
    return inventory;
}

static void add_name(cJSON *list, const Rules *rules, int item)
{
    if (item != NO_ITEM) {
        cJSON_AddItemToArray(list, cJSON_CreateString(rules->gear.items[item].name));
    }
}

static cJSON *loadout_to_json(const Loadout *loadout, const Rules *rules, HeroClass seat)
{
    cJSON *json = cJSON_CreateObject();
    cJSON *weapons = cJSON_AddArrayToObject(json, "weapons");
    cJSON *charms = cJSON_AddArrayToObject(json, "charms");
    for (int slot = 0; slot < WEAPON_SLOTS; slot++) {
        const bool implied = slot == 0 && loadout->weapons[slot] == NO_ITEM;
        add_name(weapons, rules,
                 implied ? rules->gear.class_weapons[seat] : loadout->weapons[slot]);
    }
    for (int slot = 0; slot < CHARM_SLOTS; slot++) {
        add_name(charms, rules, loadout->charms[slot]);
    }
    if (loadout->consumable != NO_ITEM) {
        cJSON_AddStringToObject(json, "consumable", rules->gear.items[loadout->consumable].name);
    }
    return json;
}

cJSON *inventory_to_json(const Inventory *inventory, const Rules *rules)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "gold", inventory->gold);
    cJSON *passes = cJSON_AddArrayToObject(json, "passes");
    for (int item = FIRST_ITEM; item < rules->gear.item_count; item++) {
        add_name(passes, rules, (inventory->passes & item_bit(item)) != 0 ? item : NO_ITEM);
    }
    FOR_EACH_HERO (seat) {
        cJSON_AddItemToObject(json, HERO_NAMES[seat],
                              loadout_to_json(&inventory->loadouts[seat], rules, seat));
    }
    return json;
}
