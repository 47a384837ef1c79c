#include "content/room_file.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "content/gates_json.h"
#include "content/inventory_json.h"
#include "content/room_file_internal.h"
#include "content/room_lint.h"
#include "content/tiled_map.h"

static const struct {
    const char *letters;
    const char *name;
} LEGEND[TILE_COUNT] = {
    [TILE_NOTHING] = {" ", "outside the room"},
    [TILE_WALL] = {"#", "inside a wall"},
    [TILE_FLOOR] = {".", "on the floor"},
    [TILE_MOAT] = {"~", "in a moat"},
    [TILE_DOOR] = {"Dd", "in a door"},
    [TILE_EXIT] = {"Ee", "in the exit"},
    [TILE_SPIKES] = {"^", "on spikes"},
    [TILE_FIRE] = {"*", "in a fire"},
    [TILE_PORTCULLIS] = {"Pp", "in a portcullis"},
};

static void read_row(Json json, Room *room)
{
    const char *letters = json_string(json);
    for (int column = 0; letters[column] != '\0'; column++) {
        int tile = 0;
        while (tile < TILE_COUNT && (LEGEND[tile].letters == NULL ||
                                     strchr(LEGEND[tile].letters, letters[column]) == NULL)) {
            tile++;
        }
        if (tile == TILE_COUNT) {
            json_fail(json,
                      "unknown tile \"%.*s\" in column %d; expected # . D E ~ ^ * P or a space",
                      (int)text_character(letters + column).size, letters + column, column);
            return;
        }
        room->tiles[room_index(room, (Cell){column, json.index})] = (uint8_t)tile;
    }
}

static void check_row_is_enclosed(Json json, const Room *room)
{
    for (Cell cell = {0, json.index}; cell.column < room->width; cell.column++) {
        const Tile tile = room_tile(room, cell);
        const bool is_indoors = tile == TILE_PORTCULLIS || (TILE_BIT(tile) & TILES_UNWALKABLE) == 0;
        for (int i = 0; i < COUNT_OF(CELL_SIDES) && is_indoors; i++) {
            const Cell side = {cell.column + CELL_SIDES[i].column, cell.row + CELL_SIDES[i].row};
            if (room_tile(room, side) == TILE_NOTHING) {
                json_fail(json, "the outer wall is open at column %d, row %d", cell.column,
                          cell.row);
            }
        }
    }
}

static void read_tiles(Json json, Room *room)
{
    room->height = json_list(json, ROOM_SIDE_LIMIT, "rows");
    for (Json row = json_first(json); json_more(row); row = json_next(row)) {
        const int length = (int)strlen(json_string(row));
        if (length > ROOM_SIDE_LIMIT) {
            json_fail(row, "%d tiles wide, over the limit of %d", length, ROOM_SIDE_LIMIT);
        } else {
            room->width = int_max(room->width, length);
        }
    }
    if (room->width == 0) {
        json_fail(json, "the room is empty; expected rows such as \"#..#\"");
    }
    room->tiles = NEW(uint8_t, room->width * room->height);
    for (Json row = json_first(json); json_more(row); row = json_next(row)) {
        read_row(row, room);
    }
    for (Json row = json_first(json); json_more(row); row = json_next(row)) {
        check_row_is_enclosed(row, room);
    }
}

Vec2 room_read_place(Json json, const Room *room, const char *what)
{
    const Vec2 at = json_point(json);
    const Tile tile = room_tile(room, cell_at(at));
    if (tile != TILE_FLOOR) {
        json_fail(json, "the %s at [%g, %g] is %s", what, at.x, at.y, LEGEND[tile].name);
    }
    return at;
}

static void read_starts(Json json, Room *room)
{
    json_object(json, HERO_NAMES, HERO_COUNT);
    FOR_EACH_HERO (seat) {
        const Json start = json_get(json, HERO_NAMES[seat]);
        if (!json_exists(start)) {
            json_fail(start, "missing: every class needs a start, as [x, y]");
        }
        room->starts[seat] = room_read_place(start, room, HERO_NAMES[seat]);
    }
}

static void read_enemies(Json list, const Rules *rules, Room *room)
{
    static const char *const KEYS[] = {"kind",        "at",    "alert",  "round", "pace",
                                       "pause_ticks", "rings", "armour", "phase"};
    const bool is_left_out = room->gate_count > 0 && !json_exists(list);
    room->enemy_count = is_left_out ? 0 : json_list(list, ENEMY_CAPACITY, "enemies");
    room->enemies = NEW(EnemySpawn, room->enemy_count);
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        EnemySpawn *enemy = &room->enemies[item.index];
        json_object(item, KEYS, COUNT_OF(KEYS));
        enemy->kind = enemy_kind_from_json(json_get(item, "kind"), rules);
        enemy->at =
            room_read_place(json_get(item, "at"), room, rules->enemy_kinds[enemy->kind].name);
        enemy->alert = (AlertLevel)json_choice_or(json_get(item, "alert"),
                                                  (int)rules->enemy_kinds[enemy->kind].alert,
                                                  "alert level", ALERT_NAMES, ALERT_LEVEL_COUNT);
        enemy->armour = json_int_or(json_get(item, "armour"), 0, 0, ARMOUR_LIMIT);
    }
}

static void read_opens(Json json, const Room *room, const PropProfile *profile, PropSpawn *prop)
{
    if (!json_exists(json)) {
        return;
    }
    prop->opens = json_point(json);
    const Tile tile = room_tile(room, cell_at(prop->opens));
    if (!profile->lever) {
        json_fail(json, "only a lever opens anything, and this is a %s", profile->name);
    } else if (tile != TILE_PORTCULLIS) {
        json_fail(json, "[%g, %g] is %s; expected a point in a portcullis (P)", prop->opens.x,
                  prop->opens.y, LEGEND[tile].name);
    }
}

static void read_props(Json list, const Rules *rules, Room *room)
{
    static const char *const KEYS[] = {"kind", "at", "opens"};
    const char *kinds[KIND_CAPACITY] = {""};
    for (int i = 0; i < rules->prop_kind_count; i++) {
        kinds[i] = rules->prop_kinds[i].name;
    }
    room->prop_count = json_list_or_none(list, PROP_CAPACITY, "props");
    room->props = NEW(PropSpawn, room->prop_count);
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        PropSpawn *prop = &room->props[item.index];
        json_object(item, KEYS, COUNT_OF(KEYS));
        prop->kind =
            json_choice(json_get(item, "kind"), "prop kind", kinds, rules->prop_kind_count);
        prop->at = room_read_place(json_get(item, "at"), room, kinds[prop->kind]);
        read_opens(json_get(item, "opens"), room, &rules->prop_kinds[prop->kind], prop);
    }
}

void room_read_optional_text(Json json, char *buffer, size_t size)
{
    if (json_exists(json)) {
        json_text(json, buffer, size);
        text_mend(buffer);
    }
}

Room *room_parse(const Source *source, const Rules *rules, Warnings *warnings, Error *err)
{
    static const char *const KEYS[] = {
        "format", "name",  "hint",   "theme", "tiles", "starts", "enemies", "props",
        "seed",   "party", "bounty", "coins", "wares", "keeper", "gates",   "expedition"};
    JsonFile file;
    const Json root = json_open(&file, source, ROOM_FORMAT, warnings, err);
    Room *room = NEW(Room, 1);
    json_object(root, KEYS, COUNT_OF(KEYS));
    text_copy(room->name, sizeof room->name, path_name(source->name));
    room_read_optional_text(json_get(root, "name"), room->name, sizeof room->name);
    room_read_optional_text(json_get(root, "hint"), room->hint, sizeof room->hint);
    room_read_optional_text(json_get(root, "theme"), room->theme, sizeof room->theme);
    room->seed = json_int_or(json_get(root, "seed"), 0, 0, INT32_MAX);
    room->permadeath = json_exists(json_get(root, "expedition"));
    read_tiles(json_get(root, "tiles"), room);
    read_starts(json_get(root, "starts"), room);
    gates_from_json(json_get(root, "gates"), rules, room);
    read_enemies(json_get(root, "enemies"), rules, room);
    read_props(json_get(root, "props"), rules, room);
    room_read_duties(json_get(root, "enemies"), rules, room);
    room_read_loot(root, rules, room);
    if (warnings != NULL && !file.failed) {
        room_lint(root, room, rules);
    }
    if (!json_close(&file)) {
        tiled_map_explain(source, err);
        room_destroy(room);
        return NULL;
    }
    return room;
}
