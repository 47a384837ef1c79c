#include "content/room_lint.h"

#include "base/memory.h"
#include "sim/level/reachability.h"
#include "sim/level/vision.h"
#include "sim/world.h"

static void review_start(Json start, const World *world, HeroClass seat)
{
    const Shape hero = world_shape_of(world, actor_hero(seat));
    const int watcher = vision_watcher(world, &hero);
    if (watcher >= 0) {
        json_warn(start, "this start is in sight of enemies[%d], the %s", watcher,
                  enemy_profile(world, &world->enemies[watcher])->name);
    }
}

/* Whether the party can walk to within a long shot of the point, with no wall in between. */
static bool can_be_shot(const World *world, const bool *reached, Vec2 point)
{
    enum { LONG_SHOT = 24 };
    const Area area = area_near(cell_centre(cell_at(point)), LONG_SHOT);
    const Grid feet = world_grid(world, TILES_UNWALKABLE);
    FOR_EACH_CELL (cell, area) {
        if (!grid_is_solid(&feet, cell) && reached[room_index(world->room, cell)] &&
            !vision_wall(world, point, cell_centre(cell)).found) {
            return true;
        }
    }
    return false;
}

static void review_reach(Json root, const World *world)
{
    const Room *room = world->room;
    bool *reached = reach_flood(world, TILES_UNWALKABLE);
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

void room_lint(Json root, const Room *room, const Rules *rules)
{
    World *world = world_create(&(WorldDef){.rules = rules, .room = room, .party = ALL_HEROES});
    FOR_EACH_HERO (seat) {
        review_start(json_get(json_get(root, "starts"), HERO_NAMES[seat]), world, seat);
    }
    review_reach(root, world);
    world_destroy(world);
}
