#include "content/inventory_json.h"
#include "content/room_file_internal.h"

enum { BOUNTY_PERCENT_LIMIT = 1000 };

static void read_coins(Json list, Room *room)
{
    static const char *const KEYS[] = {"at", "gold"};
    room->coin_count = json_list_or_none(list, ROOM_COIN_CAPACITY, "coins");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        CoinSpawn *coin = &room->coins[item.index];
        json_object(item, KEYS, COUNT_OF(KEYS));
        coin->at = room_read_place(json_get(item, "at"), room, "coin");
        coin->gold = json_int_or(json_get(item, "gold"), 1, 1, PRICE_LIMIT);
    }
}

static void read_shop_items(Json list, const Rules *rules, Room *room)
{
    static const char *const KEYS[] = {"item", "at", "price"};
    room->shop.item_count = json_list_or_none(list, SHOP_ITEM_CAPACITY, "wares");
    for (Json json = json_first(list); json_more(json); json = json_next(json)) {
        ShopItem *shop_item = &room->shop.items[json.index];
        json_object(json, KEYS, COUNT_OF(KEYS));
        shop_item->item = item_from_json(json_get(json, "item"), rules);
        const Item *item = &rules->gear.items[shop_item->item];
        shop_item->at = room_read_place(json_get(json, "at"), room, item->name);
        shop_item->price = json_int_or(json_get(json, "price"), item->price, 0, PRICE_LIMIT);
        if (item->kind == ITEM_PASS && shop_item->price > 0) {
            json_fail(json_get(json, "price"), "a pass is taken by touch, and has no price");
        }
    }
}

static void read_keeper(Json json, Room *room)
{
    static const char *const KEYS[] = {"at", "mimic"};
    const Json mimic = json_get(json, "mimic");
    json_object(json, KEYS, COUNT_OF(KEYS));
    room->shop.has_keeper = true;
    room->shop.keeper = room_read_place(json_get(json, "at"), room, "keeper");
    room->shop.is_mimic = json_bool_or(mimic, false);
    if (room->shop.is_mimic && room->gate_count == 0) {
        json_fail(mimic, "a Mimic needs a room with gates: any other is won before it wakes");
    }
    if (room_enemy_limit(room) > ENEMY_CAPACITY) {
        json_fail(mimic, "with the Mimic, the enemies are over the limit of %d", ENEMY_CAPACITY);
    }
}

void room_read_loot(Json root, const Rules *rules, Room *room)
{
    static const char *const DEPENDANTS[] = {"bounty", "coins", "wares", "keeper"};
    room->has_inventory = json_exists(json_get(root, "party"));
    if (!room->has_inventory) {
        for (int i = 0; i < COUNT_OF(DEPENDANTS); i++) {
            if (json_exists(json_get(root, DEPENDANTS[i]))) {
                json_warn(json_get(root, DEPENDANTS[i]), "ignored, as the room has no \"party\"");
            }
        }
        return;
    }
    room->inventory = inventory_from_json(json_get(root, "party"), rules);
    room->bounty_percent = json_int_or(json_get(root, "bounty"), 100, 0, BOUNTY_PERCENT_LIMIT);
    read_coins(json_get(root, "coins"), room);
    read_shop_items(json_get(root, "wares"), rules, room);
    if (json_exists(json_get(root, "keeper"))) {
        read_keeper(json_get(root, "keeper"), room);
    }
}
