#include "content/room_lint.h"

#include "base/memory.h"
#include "sim/actors/sentry.h"
#include "sim/level/bell.h"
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

static void review_round(Json round, const World *world, int index)
{
    const EnemySpawn *sentry = &world->room->enemies[index];
    Shape body = world_shape_of(world, actor_enemy(index));
    HeroSet seen = 0;
    for (int corner = 0; corner <= sentry->round.stop_count; corner++) {
        const Vec2 from = body.centre = round_corner(sentry, corner);
        const Vec2 to = round_corner(sentry, corner + 1);
        if (!vision_is_walkable(world, &body, to, TILES_UNWALKABLE)) {
            json_warn(round, "a prop or a corner is in the way from [%g, %g] to [%g, %g]", from.x,
                      from.y, to.x, to.y);
        }
        const int looks = 1 + (int)(2 * vec2_distance(from, to));
        for (int look = 0; look < looks && sentry->alert != ALERT_NEVER; look++) {
            body.centre = vec2_lerp(from, to, (double)look / looks);
            FOR_EACH_HERO (seat) {
                const Shape hero = world_shape_of(world, actor_hero(seat));
                seen |= vision_sees(world, &body, &hero) ? hero_bit(seat) : 0;
            }
        }
    }
    if (seen != 0) {
        json_warn(round, "the %s's start is in sight from this round",
                  HERO_NAMES[__builtin_ctz(seen)]);
    }
}

static void review_ringer(Json rings, const World *world, PathFinder *finder, int index)
{
    const Enemy *ringer = &world->enemies[index];
    const EnemyProfile *profile = enemy_profile(world, ringer);
    const Prop *bell = bell_of(world, index);
    if (bell_is_in_reach(world, bell, ringer->at)) {
        return;
    }
    if (profile->speed == 0) {
        json_warn(rings, "the %s never runs, and stands more than %g from its bell", profile->name,
                  BELL_REACH);
        return;
    }
    const PathQuery query = bell_path_query(world, index);
    const Route route = path_find(finder, world, &query);
    if (route.count == 0 ||
        !bell_is_in_reach(world, bell, cell_centre(route.cells[route.count - 1]))) {
        json_warn(rings, "the %s has no way to its bell", profile->name);
    }
}

static void review_duties(Json root, const World *world)
{
    PathFinder *finder = path_finder_create(world->room);
    bool *has_ringer = NEW(bool, world->prop_count);
    for (Json item = json_first(json_get(root, "enemies")); json_more(item);
         item = json_next(item)) {
        if (enemy_has_round(world, item.index)) {
            review_round(json_get(item, "round"), world, item.index);
        }
        if (bell_of(world, item.index) != NULL) {
            has_ringer[bell_of(world, item.index) - world->props] = true;
            review_ringer(json_get(item, "rings"), world, finder, item.index);
        }
    }
    for (Json item = json_first(json_get(root, "props")); json_more(item); item = json_next(item)) {
        if (prop_is_bell(world, &world->props[item.index]) && !has_ringer[item.index]) {
            json_warn(item, "nobody rings this bell; give an enemy \"rings\", with its place");
        }
    }
    free(has_ringer);
    path_finder_destroy(finder);
}

void room_lint(Json root, const Room *room, const Rules *rules)
{
    World *world = world_create(&(WorldDef){.rules = rules, .room = room, .party = ALL_HEROES});
    FOR_EACH_HERO (seat) {
        review_start(json_get(json_get(root, "starts"), HERO_NAMES[seat]), world, seat);
    }
    review_reach(root, world);
    review_duties(root, world);
    world_destroy(world);
}
