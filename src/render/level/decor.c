#include "render/level/decor.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "render/level/outside.h"

#define TORCH_REACH 6.5
#define MOONLIGHT 0xd0e8ffffU

/* A straight stretch of wall, seen from the floor beside it. */
typedef struct {
    Vec2 start; /* the centre of its first wall tile */
    Vec2 along, outwards;
    int length;
} Stretch;

static bool stops_light(const Room *room, Vec2 point)
{
    return !tile_is_open(room_tile(room, cell_at(point)));
}

static bool is_bare_wall(const Decor *decor, Vec2 wall, Vec2 outwards)
{
    const Room *room = decor->room;
    const Tile beside = room_tile(room, cell_at(vec2_add(wall, outwards)));
    return room_tile(room, cell_at(wall)) == TILE_WALL &&
           (beside == TILE_FLOOR || beside == TILE_MOAT ||
            (TILE_BIT(beside) & TILES_HAZARDOUS) != 0) &&
           (outwards.y <= 0 || !landmarks_cover(&decor->landmarks, wall));
}

static void add_fixture(Decor *decor, Fixture fixture)
{
    APPEND(decor->fixtures, decor->count, decor->capacity) = fixture;
}

static void add_hanging(Decor *decor, Vec2 wall)
{
    const int row = real_floor(wall.y);
    if (wall_face_height(decor->room, real_floor(wall.x - 0.4), row) < 1 ||
        wall_face_height(decor->room, real_floor(wall.x + 0.4), row) < 1) {
        return;
    }
    const int serial = decor->room->width + decor->hanging_count++;
    const char *name = decor->theme->hangings[serial % THEME_HANGINGS];
    const bool is_window = strcmp(name, "window") == 0 || strcmp(name, "glass") == 0;
    add_fixture(decor, (Fixture){is_window ? FIXTURE_WINDOW : FIXTURE_HANGING, name,
                                 raised(wall, 0.02), raised(wall, -0.5)});
}

static void dress(Decor *decor, Stretch stretch)
{
    const bool faces_us = stretch.outwards.y > 0;
    const int torches = real_round(stretch.length / (faces_us ? 5.5 : 8.0));
    for (int i = 0; i < torches; i++) {
        const double spacing = (double)stretch.length / torches;
        const Vec2 wall = vec2_along(stretch.start, stretch.along, (i + 0.5) * spacing - 0.5);
        const bool thin = !stops_light(decor->room, vec2_sub(wall, stretch.outwards));
        if (thin && stretch.outwards.x + stretch.outwards.y < 0) {
            continue; /* A thin wall carries torches on one side only. */
        }
        const Vec2 bracket = vec2_along(wall, stretch.outwards, 0.3 * fabs(stretch.outwards.x));
        add_fixture(decor, (Fixture){FIXTURE_TORCH, .at = raised(bracket, 0.02),
                                     .foot = vec2_along(wall, stretch.outwards, 0.9)});
        for (int side = 0; faces_us && spacing >= 3 && side < 2; side++) {
            add_hanging(decor, vec2_along(wall, stretch.along, (side - 0.5) * spacing * 0.6));
        }
    }
    if (faces_us && stretch.length == 2) {
        add_hanging(decor, vec2_along(stretch.start, stretch.along, 0.5));
    }
}

static void dress_walls(Decor *decor, Vec2 outwards)
{
    const Room *room = decor->room;
    const Vec2 along = {fabs(outwards.y), fabs(outwards.x)};
    for (int i = 0; i < room->width * room->height; i++) {
        Stretch stretch = {cell_centre(room_cell(room, i)), along, outwards, 0};
        if (is_bare_wall(decor, vec2_sub(stretch.start, along), outwards)) {
            continue;
        }
        while (is_bare_wall(decor, vec2_along(stretch.start, along, stretch.length), outwards)) {
            stretch.length++;
        }
        dress(decor, stretch);
    }
}

/* A runner that leads up to the exit, as far back as the floor is wide enough for it. */
static Rect lay_carpet(const Room *room, int column, int row)
{
    static const int WAYS[][2] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        const int across = WAYS[i][0];
        const int down = WAYS[i][1];
        int length = 0;
        for (bool clear = true; clear; length += clear) {
            for (int side = -1; side <= 1; side++) {
                clear = clear && tile_of(room, column + across * (length + 1) + down * side,
                                         row + down * (length + 1) + across * side) == TILE_FLOOR;
            }
        }
        if (length >= 4) {
            const Vec2 middle =
                vec2_along(vec2(column + 0.5, row + 0.5), vec2(across, down), length / 2.0 + 0.25);
            return rect_around(middle, across != 0 ? length - 0.9 : 2.2,
                               across != 0 ? 2.2 : length - 0.9);
        }
    }
    return (Rect){0};
}

Decor decor_plan(const Room *room)
{
    static const Vec2 SIDES[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    Decor decor = {.room = room, .theme = theme_of_room(room)};
    for (int i = 0; decor.theme->carpet != 0 && i < room->width * room->height; i++) {
        if (room->tiles[i] == TILE_EXIT && decor.carpet.w == 0) {
            decor.carpet = lay_carpet(room, room_cell(room, i).column, room_cell(room, i).row);
        }
    }
    decor.landmarks = landmarks_plan(room, decor.theme, decor.carpet);
    for (int i = 0; i < decor.landmarks.count; i++) {
        const Landmark *landmark = &decor.landmarks.items[i];
        if (landmark->kind->mount == MOUNT_WALL) {
            add_fixture(&decor,
                        (Fixture){FIXTURE_LAMP, .foot = raised(landmark_anchor(landmark), -0.4)});
        }
    }
    for (int side = 0; side < COUNT_OF(SIDES); side++) {
        dress_walls(&decor, SIDES[side]);
    }
    return decor;
}

void decor_free(Decor *decor)
{
    free(decor->fixtures);
    *decor = (Decor){0};
}

static bool light_reaches(const Room *room, Vec2 from, Vec2 to)
{
    const bool into_doorway = room_tile(room, cell_at(to)) == TILE_DOOR;
    const int steps = (int)(vec2_distance(from, to) * 2) + 1;
    for (int i = 1; i < steps; i++) {
        const Tile tile = room_tile(room, cell_at(vec2_lerp(from, to, (double)i / steps)));
        if (tile == TILE_WALL || (tile == TILE_DOOR && !into_doorway)) {
            return false;
        }
    }
    return true;
}

/* A wall is lit like the floor next to it; its face, like the floor at its foot. */
static Vec2 lit_like(const Room *room, Vec2 point)
{
    static const Vec2 NUDGES[] = {{0, 0}, {0, -0.3}, {0.3, 0}, {-0.3, 0}};
    const Cell cell = cell_at(point);
    const bool on_face = point.y - cell.row > 1 - wall_face_height(room, cell.column, cell.row);
    for (int i = 0; i < COUNT_OF(NUDGES) && !on_face; i++) {
        if (!stops_light(room, vec2_add(point, NUDGES[i]))) {
            return vec2_add(point, NUDGES[i]);
        }
    }
    return vec2(point.x, floor(point.y) + 1.05);
}

static double torchlight_at(const Room *room, const Fixture *torch, Vec2 point, Vec2 floor_point)
{
    if (!vec2_within(torch->foot, point, TORCH_REACH) ||
        !light_reaches(room, torch->foot, floor_point)) {
        return 0;
    }
    const double nearness = 1 - vec2_distance(torch->foot, point) / TORCH_REACH;
    return nearness * nearness * (0.2 + 1.2 * nearness);
}

/* The slanting patch that a window throws on the floor. */
static double moonlight_at(const Room *room, const Fixture *window, Vec2 point)
{
    const Vec2 offset = vec2_sub(point, window->foot);
    const double edge = 0.42 + offset.y * 0.07 - fabs(offset.x - offset.y * 0.35);
    if (offset.y < 0 || edge < 0 || !light_reaches(room, window->foot, point)) {
        return 0;
    }
    return real_clamp(edge * 4, 0, 1) * real_clamp(1 - offset.y / 4, 0, 1) * 0.7;
}

/* Corners, and the foot of every wall, get less light than open floor. */
static double openness_at(const Room *room, Vec2 point)
{
    static const Vec2 AROUND[] = {{0.25, 0}, {-0.25, 0}, {0, 0.25}, {0, -0.25},
                                  {0.6, 0},  {-0.6, 0},  {0, 0.6},  {0, -0.6}};
    double openness = 1;
    for (int i = 0; i < COUNT_OF(AROUND); i++) {
        openness -= stops_light(room, vec2_add(point, AROUND[i])) ? 0.05 : 0;
    }
    return openness;
}

static Colour light_at(const Decor *near, Vec2 point)
{
    const Room *room = near->room;
    if (room_tile(room, cell_at(point)) == TILE_NOTHING) {
        return outside_light_at(room, point);
    }
    const Vec2 floor_point = lit_like(room, point);
    double fire = 0;
    double moon = 0;
    for (int i = 0; i < near->count; i++) {
        const Fixture *fixture = &near->fixtures[i];
        if (fixture->kind == FIXTURE_WINDOW) {
            moon += moonlight_at(room, fixture, point);
        } else {
            fire += torchlight_at(room, fixture, point, floor_point);
        }
    }
    const Colour warmed =
        colour_mix(near->theme->ambient, near->theme->torchlight, 1 - exp(-2 * fire));
    return colour_mix(COLOUR_INK, colour_mix(warmed, MOONLIGHT, moon),
                      openness_at(room, floor_point));
}

void decor_light(const Decor *decor, Rect area, Colour *grid, int columns, int rows)
{
    Decor near = {.room = decor->room, .theme = decor->theme};
    for (int i = 0; i < decor->count; i++) {
        const Fixture *fixture = &decor->fixtures[i];
        if (fixture->kind != FIXTURE_HANGING &&
            rect_holds(rect_grow(area, TORCH_REACH), fixture->foot)) {
            add_fixture(&near, *fixture);
        }
    }
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            grid[row * columns + column] =
                light_at(&near, vec2(area.x + (column + 0.5) * area.w / columns,
                                     area.y + (row + 0.5) * area.h / rows));
        }
    }
    decor_free(&near);
}
