#include "bot/survey.h"

#include <string.h>

#include "base/memory.h"
#include "sim/level/actor_grid.h"
#include "sim/level/ray_cache.h"
#include "sim/level/vision.h"

/* Far beyond a screen. They keep the largest room quick to enter. */
enum { SIGHT_RANGE = 32, WATCHER_LIMIT = 64 };

static bool is_walkable(const Room *room, Cell cell)
{
    const Tile tile = room_tile(room, cell);
    return tile == TILE_PORTCULLIS ||
           (tile != TILE_FIRE && (TILE_BIT(tile) & TILES_UNWALKABLE) == 0);
}

static void open_doors(Survey *survey, const Room *room)
{
    const int size = room->width * room->height;
    survey->open_room = *room;
    survey->open_room.tiles = NEW(uint8_t, size);
    survey->doors = NEW(Cell, size);
    for (int i = 0; i < size; i++) {
        const bool is_door = room->tiles[i] == TILE_DOOR;
        survey->open_room.tiles[i] = is_door ? TILE_OPEN_DOOR : room->tiles[i];
        if (is_door) {
            survey->doors[survey->door_count++] = room_cell(room, i);
        }
    }
}

static void mark_reachable(Survey *survey, const Room *room)
{
    Cell *queue = NEW(Cell, room->width * room->height + HERO_COUNT);
    int count = 0;
    FOR_EACH_HERO (seat) {
        queue[count++] = cell_at(room->starts[seat]);
        survey->cells[room_index(room, queue[count - 1])].reachable = true;
    }
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < COUNT_OF(CELL_SIDES); i++) {
            const Cell cell = {queue[next].column + CELL_SIDES[i].column,
                               queue[next].row + CELL_SIDES[i].row};
            if (is_walkable(room, cell) && !survey->cells[room_index(room, cell)].reachable) {
                survey->cells[room_index(room, cell)].reachable = true;
                queue[count++] = cell;
            }
        }
    }
    free(queue);
}

static void mark_ways_in(Survey *survey, const World *world)
{
    const Room *room = world->room;
    for (int i = 0; i < survey->door_count; i++) {
        survey->cells[room_index(room, survey->doors[i])].is_way_in = true;
    }
    for (int i = 0; i < world->prop_count; i++) {
        const PropProfile *profile = prop_profile(world, &world->props[i]);
        if (profile->stops_sight && profile->material == MATERIAL_WOOD) {
            survey->cells[room_index(room, cell_at(world->props[i].at))].is_way_in = true;
        }
    }
}

static void mark_near_sight(Survey *survey, const Room *room, Cell seen)
{
    for (int i = 0; i < 9; i++) {
        const Cell cell = {seen.column + i % 3 - 1, seen.row + i / 3 - 1};
        if (room_holds(room, cell)) {
            survey->cells[room_index(room, cell)].near_sight = true;
        }
    }
}

static void mark_sight(Survey *survey, const World *shut, int enemy)
{
    const Room *room = shut->room;
    const Shape eye = world_shape_of(shut, actor_enemy(enemy));
    for (int i = 0; i < room->width * room->height; i++) {
        const Cell cell = room_cell(room, i);
        const Shape hero =
            shape_circle(cell_centre(cell), shut->rules->heroes[HERO_WARRIOR].radius);
        if (!survey->cells[i].reachable || !vec2_within(eye.centre, hero.centre, SIGHT_RANGE) ||
            !vision_sees(survey->open_world, &eye, &hero)) {
            continue;
        }
        survey->cells[i].seen_open |= enemy_bit(enemy);
        if (vision_sees(shut, &eye, &hero)) {
            survey->cells[i].seen_shut |= enemy_bit(enemy);
            mark_near_sight(survey, room, cell);
        }
    }
}

Survey *survey_create(const Rules *rules, const Room *room, const Halt *halt)
{
    Survey *survey = NEW(Survey, 1);
    survey->cells = NEW(SurveyCell, room->width * room->height);
    open_doors(survey, room);
    mark_reachable(survey, room);
    survey->open_world = world_create(&(WorldDef){.rules = rules, .room = &survey->open_room});
    World *shut = world_create(&(WorldDef){.rules = rules, .room = room});
    actor_grid_fill(survey->open_world);
    actor_grid_fill(shut);
    for (int i = 0; i < int_min(room->enemy_count, WATCHER_LIMIT) && !halt_is_due(halt); i++) {
        if (room->enemies[i].alert != ALERT_NEVER) {
            mark_sight(survey, shut, i);
        }
    }
    mark_ways_in(survey, shut);
    world_destroy(shut);
    return survey;
}

void survey_destroy(Survey *survey)
{
    world_destroy(survey->open_world);
    free(survey->open_room.tiles);
    free(survey->cells);
    free(survey->doors);
    free(survey);
}

const SurveyCell *survey_at(const Survey *survey, Vec2 point)
{
    const Room *room = &survey->open_room;
    return &survey->cells[room_index(room, cell_at(room_confine(room, point, 0.5)))];
}

bool survey_is_threshold(const Survey *survey, Cell cell)
{
    for (int i = 0; i < COUNT_OF(CELL_SIDES); i++) {
        const Cell side = {cell.column + CELL_SIDES[i].column, cell.row + CELL_SIDES[i].row};
        const SurveyCell *beside = survey_at(survey, cell_centre(side));
        if (beside->is_way_in || beside->seen_shut != 0) {
            return true;
        }
    }
    return false;
}

const World *survey_with_open_doors(Survey *survey, const World *world)
{
    memcpy(survey->open_world->props, world->props, (size_t)world->prop_count * sizeof(Prop));
    actor_grid_fill(survey->open_world);
    ray_cache_open(survey->open_world);
    return survey->open_world;
}
