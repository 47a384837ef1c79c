#include "render/overlays/sight.h"

#include "base/hash.h"
#include "base/memory.h"
#include "sim/level/vision.h"

enum { SIDE = 8, LOOKS_PER_FRAME = 12000 };

typedef struct {
    const World *world;
    int watcher;       /* who saw the last point, and so most likely sees the next */
    int watcher_count; /* to ask, from that one on */
    int looks;
} Survey;

uint64_t sight_hash(const World *world, Actor only)
{
    Hash hash = hash_start();
    hash_int(&hash, only.kind == ACTOR_ENEMY ? only.index : -1);
    hash_bytes(&hash, world->tiles, (size_t)world->room->width * (size_t)world->room->height);
    for (int i = 0; i < world->enemy_count; i++) {
        hash_vec2(&hash, enemy_is_watching(&world->enemies[i]) ? world->enemies[i].at : vec2(0, 0));
    }
    for (int i = 0; i < world->prop_count; i++) {
        hash_vec2(&hash, world->props[i].at);
        hash_vec2(&hash, world->props[i].facing);
        hash_int(&hash, world->props[i].state);
    }
    return hash.value;
}

static bool is_seen(Survey *survey, Cell cell, int point)
{
    const World *world = survey->world;
    const int row = point / SIDE;
    const Shape hero = vision_body_at(
        world, HERO_MAGE,
        vec2(cell.column + (point % SIDE + 0.5) / SIDE, cell.row + (row + 0.5) / SIDE));
    for (int i = 0; i < survey->watcher_count; i++) {
        const int index = (survey->watcher + i) % world->enemy_count;
        const Shape eye = world_shape_of(world, actor_enemy(index));
        survey->looks++;
        if (enemy_is_watching(&world->enemies[index]) && vision_sees(world, &eye, &hero)) {
            survey->watcher = index;
            return true;
        }
    }
    return false;
}

static uint64_t survey_tile(Survey *survey, Cell cell)
{
    static const int CORNERS[] = {0, SIDE - 1, SIDE * (SIDE - 1), SIDE * SIDE - 1};
    if (!tile_is_ground(world_tile(survey->world, cell))) {
        return 0;
    }
    int corners_seen = 0;
    for (int i = 0; i < COUNT_OF(CORNERS); i++) {
        corners_seen += is_seen(survey, cell, CORNERS[i]);
    }
    if (corners_seen % COUNT_OF(CORNERS) == 0) {
        return corners_seen > 0 ? UINT64_MAX : 0;
    }
    uint64_t seen = 0;
    for (int point = 0; point < SIDE * SIDE; point++) {
        seen |= (uint64_t)is_seen(survey, cell, point) << point;
    }
    return seen;
}

static void shade_tile(const Painter *painter, Cell cell, uint64_t seen)
{
    const SpriteDraw hatching = {.name = "sight", .at = {cell.column, cell.row}};
    if (seen == UINT64_MAX) {
        paint_sprite(painter, hatching);
        return;
    }
    const double step = 1.0 / SIDE;
    for (int row = 0; seen != 0; row++, seen >>= SIDE) {
        int start = 0;
        for (int column = 0; column <= SIDE; column++) {
            if (column == SIDE || (seen >> column & 1) == 0) {
                paint_fill(painter,
                           (Rect){cell.column + start * step, cell.row + row * step,
                                  (column - start) * step, step},
                           hatching);
                start = column + 1;
            }
        }
    }
}

void sight_draw(Sight *sight, const Scene *scene, Actor only)
{
    const Room *room = scene->world->room;
    if (sight->tiles == NULL) {
        sight->tiles = NEW(SightTile, room->width * room->height);
    }
    const CellRange shown = scene_cells(scene);
    const int columns = shown.last.column - shown.first.column + 1;
    const int count = columns * (shown.last.row - shown.first.row + 1);
    const uint64_t question = sight_hash(scene->world, only);
    Survey survey = {scene->world, only.index,
                     .watcher_count = only.kind == ACTOR_ENEMY ? 1 : scene->world->enemy_count};
    const int start = sight->next;
    for (int i = 0; i < count; i++) {
        const int place = (start + i) % count;
        const Cell cell = {shown.first.column + place % columns, shown.first.row + place / columns};
        SightTile *tile = &sight->tiles[room_index(room, cell)];
        if (tile->asked_of != question && survey.looks < LOOKS_PER_FRAME) {
            *tile = (SightTile){question, survey_tile(&survey, cell)};
            sight->next = place + 1;
        }
        shade_tile(&scene->painter, cell, tile->seen);
    }
}

void sight_clear(Sight *sight)
{
    free(sight->tiles);
    *sight = (Sight){0};
}
