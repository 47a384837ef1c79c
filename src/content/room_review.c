#include "content/room_review.h"

#include "base/memory.h"
#include "sim/lever.h"
#include "sim/vision.h"

static void review_start(Json start, const World *world, HeroClass seat)
{
    const Shape hero = world_shape_of(world, actor_hero(seat));
    for (int i = 0; i < world->enemy_count; i++) {
        const Shape eye = world_shape_of(world, actor_enemy(i));
        if (world->enemies[i].alert != ALERT_NEVER && vision_sees(world, &eye, &hero)) {
            json_warn(start, "this start is in sight of enemies[%d], the %s", i,
                      enemy_profile(world, &world->enemies[i])->name);
            return;
        }
    }
}

static bool has_lever(const World *world, Cell cell)
{
    for (int i = 0; i < world->prop_count && world_tile(world, cell) == TILE_PORTCULLIS; i++) {
        if (lever_raises(world, i, cell)) {
            return true;
        }
    }
    return false;
}

bool *room_flood(const World *world, CellKinds barred)
{
    const Room *room = world->room;
    static const Cell SIDES[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    bool *reached = NEW(bool, room->width * room->height);
    Cell *queue = NEW(Cell, room->width * room->height + HERO_COUNT);
    int count = 0;
    FOR_EACH_HERO (seat) {
        queue[count++] = cell_at(room->starts[seat]);
    }
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < COUNT_OF(SIDES); i++) {
            const Cell cell = {queue[next].column + SIDES[i].column,
                               queue[next].row + SIDES[i].row};
            if (room_holds(room, cell) && !reached[room_index(room, cell)]) {
                reached[room_index(room, cell)] = true;
                if ((barred & TILE_BIT(room_tile(room, cell))) == 0 || has_lever(world, cell)) {
                    queue[count++] = cell;
                }
            }
        }
    }
    free(queue);
    return reached;
}

/* Whether the party can walk to within a long shot of the point, with no wall in between. */
static bool can_be_shot(const World *world, const bool *reached, Vec2 point)
{
    enum { LONG_SHOT = 24 };
    const Cell home = cell_at(point);
    const Grid feet = world_grid(world, TILES_UNWALKABLE);
    for (int row = home.row - LONG_SHOT; row <= home.row + LONG_SHOT; row++) {
        for (int column = home.column - LONG_SHOT; column <= home.column + LONG_SHOT; column++) {
            const Cell cell = {column, row};
            if (!grid_is_solid(&feet, cell) && reached[room_index(world->room, cell)] &&
                !vision_wall(world, point, cell_centre(cell)).found) {
                return true;
            }
        }
    }
    return false;
}

static void review_reach(Json root, const World *world)
{
    const Room *room = world->room;
    bool *reached = room_flood(world, TILES_UNWALKABLE);
    for (Json item = json_first(json_get(root, "enemies")); json_more(item);
         item = json_next(item)) {
        const EnemySpawn *enemy = &room->enemies[item.index];
        if (!reached[room_index(room, cell_at(enemy->at))] &&
            !can_be_shot(world, reached, enemy->at)) {
            json_warn(item, "the %s is unreachable: nobody can walk to it or shoot it",
                      world->rules->enemy_kinds[enemy->kind].name);
        }
    }
    bool has_way_out = room->gate_count > 0;
    for (int i = 0; i < room->width * room->height; i++) {
        has_way_out = has_way_out || (room->tiles[i] == TILE_EXIT && reached[i]);
    }
    if (!has_way_out) {
        json_warn(json_get(root, "tiles"), "there is no exit (E) that the party can reach");
    }
    free(reached);
}

void room_review(Json root, const Room *room, const Rules *rules)
{
    World *world = world_create(&(WorldDef){.rules = rules, .room = room, .party = ALL_HEROES});
    FOR_EACH_HERO (seat) {
        review_start(json_get(json_get(root, "starts"), HERO_NAMES[seat]), world, seat);
    }
    review_reach(root, world);
    world_destroy(world);
}
