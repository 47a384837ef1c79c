#include "sim/actors/flanking.h"

#include <string.h>

#include "sim/level/vision.h"
#include "sim/tick.h"

/* In tiles searched on one tick. Tolls make a search much wider, so in a great crowd the later ones
 * do without; and the last wait for another tick. */
enum { TOLLED_EFFORT_LIMIT = 300, EFFORT_LIMIT = 2500 };

enum {
    QUEUE_TOLL = 3 * PATH_STEP_COST, /* for each enemy that is making for a doorway */
    QUEUE_TOLL_LIMIT = 8 * QUEUE_TOLL,
    DEADLY_TOLL = UINT8_MAX,
    HIDING_RANGE = 3,
};

/* In tiles. A hero this near a doorway can be rushed; a death this near it warns of it. */
#define RUSH_RANGE 3.0
#define WARNING_RANGE 4.0

bool flanking_is_affordable(const World *world)
{
    return world->scratch->search_effort < EFFORT_LIMIT;
}

bool flanking_is_doorway(const World *world, Cell cell)
{
    const Grid grid = world_grid(world, TILES_UNWALKABLE);
    return (grid_is_solid(&grid, (Cell){cell.column - 1, cell.row}) &&
            grid_is_solid(&grid, (Cell){cell.column + 1, cell.row})) ||
           (grid_is_solid(&grid, (Cell){cell.column, cell.row - 1}) &&
            grid_is_solid(&grid, (Cell){cell.column, cell.row + 1}));
}

static bool crosses_doorway(const World *world, Vec2 from, Vec2 to)
{
    const int steps = real_floor(vec2_distance(from, to)) + 1;
    for (int step = 1; step < steps; step++) {
        if (flanking_is_doorway(world, cell_at(vec2_lerp(from, to, (double)step / steps)))) {
            return true;
        }
    }
    return false;
}

static Vec2 doorway_centre(const World *world, int doorway)
{
    return cell_centre(room_cell(world->room, doorway));
}

static bool was_shot_at_its_doorway(const World *world, const Enemy *enemy)
{
    return enemy->death.attack.owner.kind == ACTOR_HERO &&
           !weapon_is_melee(&world->rules->weapons[enemy->death.weapon]) &&
           vec2_within(enemy->at, doorway_centre(world, enemy->doorway), WARNING_RANGE);
}

static void change_queue(uint8_t *tolls, int doorway, int change)
{
    if (doorway != NO_DOORWAY && tolls[doorway] != DEADLY_TOLL) {
        tolls[doorway] =
            (uint8_t)int_clamp(tolls[doorway] + change * QUEUE_TOLL, 0, QUEUE_TOLL_LIMIT);
    }
}

static void add_tolls(World *world)
{
    uint8_t *tolls = world->scratch->tolls;
    memset(tolls, 0, (size_t)world->room->width * (size_t)world->room->height);
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_is_alive(enemy)) {
            change_queue(tolls, enemy->doorway, 1);
        } else if (enemy->doorway != NO_DOORWAY && was_shot_at_its_doorway(world, enemy)) {
            tolls[enemy->doorway] = DEADLY_TOLL;
        }
    }
}

static bool leads_into_an_ambush(const World *world, const Route *route, Vec2 hero)
{
    for (int i = 0; i < route->count; i++) {
        const Vec2 point = cell_centre(route->cells[i]);
        if (world->scratch->tolls[room_index(world->room, route->cells[i])] == DEADLY_TOLL &&
            !vec2_within(point, hero, RUSH_RANGE) && vision_is_clear(world, point, hero)) {
            return true;
        }
    }
    return false;
}

/* Finds the nearest place that the body can walk straight to, and that `hero` cannot see. */
static bool find_hiding(const World *world, const Shape *body, Vec2 hero, Vec2 *hiding)
{
    const Shape eye = shape_circle(hero, body->radius);
    double nearest = INFINITY;
    for (int down = -HIDING_RANGE; down <= HIDING_RANGE; down++) {
        for (int across = -HIDING_RANGE; across <= HIDING_RANGE; across++) {
            const Vec2 offset = vec2(across, down);
            const Shape spot = shape_circle(vec2_add(body->centre, offset), body->radius);
            if (vec2_length(offset) < nearest &&
                vision_is_walkable(world, body, spot.centre, TILES_UNWALKABLE | TILES_HAZARDOUS) &&
                !vision_sees(world, &eye, &spot)) {
                nearest = vec2_length(offset);
                *hiding = spot.centre;
            }
        }
    }
    return nearest < INFINITY;
}

/* One that has just come through a doorway remembers it, in case it is shot there. */
static void note_doorway(const World *world, Enemy *enemy, int doorway)
{
    if (doorway != NO_DOORWAY || enemy->doorway == NO_DOORWAY ||
        !vec2_within(enemy->at, doorway_centre(world, enemy->doorway), RUSH_RANGE)) {
        enemy->doorway = doorway;
    }
}

static Advance search(World *world, Enemy *enemy, const PathQuery *query)
{
    Scratch *scratch = world->scratch;
    if (scratch->search_effort == 0) {
        add_tolls(world);
    }
    change_queue(scratch->tolls, enemy->doorway, -1);
    Route route = path_find(scratch->paths, world, query);
    scratch->search_effort += route.effort;

    int before_doorway = 0;
    while (before_doorway < route.count &&
           !flanking_is_doorway(world, route.cells[before_doorway])) {
        before_doorway++;
    }
    const bool has_doorway = before_doorway < route.count;
    note_doorway(world, enemy,
                 has_doorway ? room_index(world->room, route.cells[before_doorway]) : NO_DOORWAY);
    change_queue(scratch->tolls, enemy->doorway, 1);

    Advance approach = {.waypoint = query->goal};
    approach.lurks = enemy_profile(world, enemy)->melee &&
                     leads_into_an_ambush(world, &route, query->goal) &&
                     find_hiding(world, &query->walker, query->goal, &approach.waypoint);
    if (!approach.lurks && route.count > 0) {
        /* Cutting corners beyond its own doorway could lead it through another. */
        route.count = int_min(route.count, before_doorway + 3);
        approach.waypoint = path_waypoint_on(world, query, &route);
    }
    return approach;
}

Advance flanking_plan(World *world, int index, Vec2 goal)
{
    Enemy *enemy = &world->enemies[index];
    const Scratch *scratch = world->scratch;
    const PathQuery query = {world_shape_of(world, actor_enemy(index)), goal, TILES_UNWALKABLE,
                             scratch->search_effort < TOLLED_EFFORT_LIMIT ? scratch->tolls : NULL};
    if (vision_is_walkable(world, &query.walker, goal, TILES_UNWALKABLE | TILES_HAZARDOUS) &&
        (vec2_within(enemy->at, goal, RUSH_RANGE) || !crosses_doorway(world, enemy->at, goal))) {
        note_doorway(world, enemy, NO_DOORWAY);
        return (Advance){.waypoint = goal};
    }
    return search(world, enemy, &query);
}
