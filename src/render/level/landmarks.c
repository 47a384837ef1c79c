#include "render/level/landmarks.h"

#include <limits.h>

#include "base/hash.h"
#include "base/memory.h"
#include "render/level/walls.h"

/* Dimmer than the figures and props, which matter more. */
#define STANDING_TINT 0xe0d8deffU
/* A figure in front of a landmark is as bad as this many tiles from the best place for it. */
#define FIGURE_COST 5.0

enum { LEAST_SHRUNK_COLUMNS = 3 }; /* for a wall that is a tile too short */

typedef struct {
    const Room *room;
    Rect carpet;
    Vec2 middle;       /* of the floor */
    bool *is_occupied; /* for each tile: somebody or something starts there */
    Landmarks placed;
} Survey;

static void occupy(bool *is_occupied, const Room *room, Vec2 at)
{
    if (room_holds(room, cell_at(at))) {
        is_occupied[room_index(room, cell_at(at))] = true;
    }
}

/* The caller frees the result. */
static bool *find_occupied(const Room *room)
{
    bool *is_occupied = NEW(bool, room->width * room->height);
    FOR_EACH_HERO (hero) {
        occupy(is_occupied, room, room->starts[hero]);
    }
    for (int i = 0; i < room->enemy_count; i++) {
        occupy(is_occupied, room, room->enemies[i].at);
    }
    for (int i = 0; i < room->prop_count; i++) {
        occupy(is_occupied, room, room->props[i].at);
    }
    return is_occupied;
}

static Vec2 middle_of_floor(const Room *room)
{
    Vec2 sum = {0, 0};
    int count = 0;
    for (int i = 0; i < room->width * room->height; i++) {
        if (tile_is_open((Tile)room->tiles[i])) {
            sum = vec2_add(sum, cell_centre(room_cell(room, i)));
            count++;
        }
    }
    return vec2_scale(sum, 1.0 / int_max(count, 1));
}

static Area cells_of(Rect tiles)
{
    return (Area){cell_at(vec2(tiles.x, tiles.y)),
                  cell_at(vec2(tiles.x + tiles.w - 1, tiles.y + tiles.h - 1))};
}

static bool takes_mount(const Survey *survey, Mount mount, Cell cell)
{
    const Room *room = survey->room;
    if (mount == MOUNT_WALL) {
        const Tile below = tile_of(room, cell.column, cell.row + 1);
        return wall_face_height(room, cell.column, cell.row) == 1 && below != TILE_DOOR &&
               below != TILE_EXIT;
    }
    if (mount == MOUNT_FLOOR) {
        return room_tile(room, cell) == TILE_FLOOR &&
               !rect_holds(survey->carpet, cell_centre(cell));
    }
    return room_tile(room, cell) == TILE_WALL && wall_face_height(room, cell.column, cell.row) == 0;
}

static bool fits(const Survey *survey, Landmark landmark)
{
    const Area area = cells_of(landmark.tiles);
    FOR_EACH_CELL (cell, area) {
        if (!takes_mount(survey, landmark.kind->mount, cell)) {
            return false;
        }
    }
    for (int i = 0; i < survey->placed.count; i++) {
        const Landmark *other = &survey->placed.items[i];
        const Rect shared = rect_overlap(rect_grow(other->tiles, 2), landmark.tiles);
        if (other->kind->mount == landmark.kind->mount && shared.w > 0 && shared.h > 0) {
            return false;
        }
    }
    return true;
}

/* How many would stand on it, or in front of it. */
static int count_in_the_way(const Survey *survey, Landmark landmark)
{
    const Room *room = survey->room;
    Area area = cells_of(landmark.tiles);
    area.high.row++;
    int count = 0;
    FOR_EACH_CELL (cell, area) {
        count += room_holds(room, cell) && (survey->is_occupied[room_index(room, cell)] ||
                                            room_tile(room, cell) == TILE_PORTCULLIS);
    }
    return count;
}

static double cost_of(const Survey *survey, Landmark landmark)
{
    const Vec2 centre = rect_centre(landmark.tiles);
    if (landmark.kind->wish.x > 0) {
        return vec2_distance(centre, landmark.kind->wish);
    }
    const Vec2 best = {survey->middle.x, landmark.kind->mount == MOUNT_WALL ? 0 : survey->middle.y};
    return vec2_distance(centre, best) + FIGURE_COST * count_in_the_way(survey, landmark);
}

/* One without a kind if it fits nowhere. */
static Landmark find_best(const Survey *survey, const LandmarkKind *kind, int columns,
                          int figure_limit)
{
    const Room *room = survey->room;
    Landmark best = {0};
    double least_cost = INFINITY;
    for (int row = 0; row + kind->rows <= room->height; row++) {
        for (int column = 0; column + columns <= room->width; column++) {
            const Landmark landmark = {kind, {column, row, columns, kind->rows}};
            if (!fits(survey, landmark) || count_in_the_way(survey, landmark) > figure_limit) {
                continue;
            }
            const double cost = cost_of(survey, landmark);
            if (cost < least_cost) {
                least_cost = cost;
                best = landmark;
            }
        }
    }
    return best;
}

/* Returns false if it fits nowhere with at most so many figures in its way. */
static bool place(Survey *survey, const LandmarkKind *kind, int figure_limit)
{
    Landmark best = find_best(survey, kind, kind->columns, figure_limit);
    if (best.kind == NULL && kind->mount == MOUNT_WALL && kind->columns > LEAST_SHRUNK_COLUMNS) {
        best = find_best(survey, kind, kind->columns - 1, figure_limit);
    }
    if (best.kind == NULL || survey->placed.count == LANDMARK_CAPACITY) {
        return false;
    }
    survey->placed.items[survey->placed.count++] = best;
    return true;
}

/* Returns whether one of them stands upright. */
static bool place_by_title(Survey *survey)
{
    bool stands = false;
    for (int i = 0; i < LANDMARK_KIND_COUNT; i++) {
        const LandmarkKind *kind = &LANDMARK_KINDS[i];
        if (landmark_kind_suits(kind, survey->room->name) && place(survey, kind, INT_MAX)) {
            stands = stands || kind->mount != MOUNT_FLOOR;
        }
    }
    return stands;
}

/* The room's name settles which is tried first. */
static bool place_one_of(Survey *survey, const char *const names[THEME_LANDMARKS], int figure_limit)
{
    const int first = (int)(hash_of_text(survey->room->name).value % THEME_LANDMARKS);
    for (int i = 0; i < THEME_LANDMARKS; i++) {
        const char *name = names[(first + i) % THEME_LANDMARKS];
        if (name != NULL && place(survey, landmark_kind_named(name), figure_limit)) {
            return true;
        }
    }
    return false;
}

Landmarks landmarks_plan(const Room *room, const Theme *theme, Rect carpet)
{
    Survey survey = {room, carpet, middle_of_floor(room), .is_occupied = find_occupied(room)};
    if (!place_by_title(&survey) && !place_one_of(&survey, theme->landmarks, INT_MAX)) {
        place(&survey, landmark_kind_named("crest"), INT_MAX);
    }
    place_one_of(&survey, theme->trophies, 0);
    free(survey.is_occupied);
    return survey.placed;
}

bool landmarks_cover(const Landmarks *landmarks, Vec2 point)
{
    for (int i = 0; i < landmarks->count; i++) {
        if (rect_holds(landmarks->items[i].tiles, point)) {
            return true;
        }
    }
    return false;
}

Vec2 landmark_anchor(const Landmark *landmark)
{
    return raised(rect_centre(landmark->tiles), landmark->kind->mount == MOUNT_WALL ? -0.5 : 0);
}

static void paint_those(const Landmarks *landmarks, const Painter *painter, bool flat)
{
    for (int i = 0; i < landmarks->count; i++) {
        const Landmark *landmark = &landmarks->items[i];
        const Rect shown =
            rect_overlap(rect_grow(landmark->tiles, 1.5), camera_visible(&painter->camera));
        if ((landmark->kind->mount == MOUNT_FLOOR) == flat && shown.w > 0 && shown.h > 0) {
            paint_sprite(painter,
                         (SpriteDraw){.name = phrase("landmark_%s", landmark->kind->name).text,
                                      .at = landmark_anchor(landmark),
                                      .scale = landmark->tiles.w / landmark->kind->columns,
                                      .tint = flat ? COLOUR_WHITE : STANDING_TINT});
        }
    }
}

void landmarks_paint_flat(const Landmarks *landmarks, const Painter *painter)
{
    paint_those(landmarks, painter, true);
}

void landmarks_paint_standing(const Landmarks *landmarks, const Painter *painter)
{
    paint_those(landmarks, painter, false);
}
