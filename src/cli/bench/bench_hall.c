/* Rooms far larger than the castle's, made as text so that they load as a player's would. */

#include "base/memory.h"
#include "base/random.h"
#include "cli/bench/bench.h"
#include "content/json.h"

enum { ANTECHAMBER_SIDE = 5 };

static char tile_at(Cell cell, int side)
{
    const bool is_outer = cell.column % (side - 1) == 0 || cell.row % (side - 1) == 0;
    if (cell.row == 2 && cell.column > 0 && (is_outer || cell.column == ANTECHAMBER_SIDE)) {
        return is_outer ? 'E' : 'D';
    }
    return is_outer || int_max(cell.column, cell.row) == ANTECHAMBER_SIDE ? '#' : '.';
}

static void add_tiles(cJSON *root, int side)
{
    cJSON *rows = cJSON_AddArrayToObject(root, "tiles");
    for (int row = 0; row < side; row++) {
        char letters[ROOM_SIDE_LIMIT + 1] = "";
        for (int column = 0; column < side; column++) {
            letters[column] = tile_at((Cell){column, row}, side);
        }
        cJSON_AddItemToArray(rows, cJSON_CreateString(letters));
    }
}

static void scatter(cJSON *list, const char *kind, int side, bool *taken, Random *random)
{
    Cell cell = {0};
    while (int_max(cell.column, cell.row) <= ANTECHAMBER_SIDE ||
           taken[cell.row * side + cell.column]) {
        cell.column = random_int(random, 1, side - 2);
        cell.row = random_int(random, 1, side - 2);
    }
    taken[cell.row * side + cell.column] = true;
    cJSON *thing = json_append_object(list);
    cJSON_AddStringToObject(thing, "kind", kind);
    cJSON_AddItemToObject(thing, "at", json_from_point(cell_centre(cell)));
}

RoomSet *bench_hall(const Rules *rules, HallDef def, Error *err)
{
    cJSON *root = json_create(ROOM_FORMAT);
    add_tiles(root, def.side);
    cJSON *starts = cJSON_AddObjectToObject(root, "starts");
    FOR_EACH_HERO (seat) {
        cJSON_AddItemToObject(starts, HERO_NAMES[seat],
                              json_from_point(vec2(4.5 - (int)seat, 2.5)));
    }
    bool *taken = NEW(bool, def.side *def.side);
    Random random = {1};
    cJSON *enemies = cJSON_AddArrayToObject(root, "enemies");
    for (int i = 0; i < def.enemies; i++) {
        scatter(enemies, i % 4 == 0 ? "archer" : "swordsman", def.side, taken, &random);
    }
    cJSON *props = cJSON_AddArrayToObject(root, "props");
    for (int i = 0; i < def.props; i++) {
        scatter(props, def.prop_kind, def.side, taken, &random);
    }
    free(taken);

    return room_set_of_json("Great Hall", "Great Hall", root, rules, err);
}
