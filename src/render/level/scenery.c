#include "render/level/scenery.h"

#include <string.h>

#include "base/maths.h"
#include "gfx/canvas_layer.h"

enum { CHUNK_TILES = 8, LIGHT_SAMPLES_PER_TILE = 5 };

#define BACK_WALL_TOP 0.625
#define OUTLINE 0.055

typedef struct {
    const Scenery *scenery;
    const Room *room;
    Painter painter; /* its frame is the chunk */
    int column, row, columns, rows;
} Chunk;

static Rect tile_rect(int column, int row)
{
    return (Rect){column, row, 1, 1};
}

/* Where a pattern that repeats every `period` tiles starts, for the tile given. */
static double repeat_start(int tile, int period)
{
    return floor((double)tile / period) * period;
}

static bool is_wall(const Room *room, int column, int row)
{
    return tile_of(room, column, row) == TILE_WALL;
}

static void paint_floor(const Chunk *chunk)
{
    const Scenery *scenery = chunk->scenery;
    const Phrase floor = phrase("floor_%s", scenery->decor.theme->name);
    for (int row = 0; row < chunk->rows; row += 4) {
        for (int column = 0; column < chunk->columns; column += 4) {
            paint_sprite(&chunk->painter,
                         (SpriteDraw){.name = floor.text,
                                      .at = vec2(chunk->column + column, chunk->row + row)});
        }
    }
    const Colour cloth = scenery->decor.theme->carpet;
    if (cloth != 0 && scenery->carpet.w > 0) {
        paint_rect(&chunk->painter, scenery->carpet, colour_mix(cloth, COLOUR_INK, 0.4));
        paint_rect(&chunk->painter, rect_grow(scenery->carpet, -0.05), cloth);
        paint_rect(&chunk->painter, rect_grow(scenery->carpet, -0.16),
                   colour_mix(cloth, COLOUR_GOLD, 0.6));
        paint_rect(&chunk->painter, rect_grow(scenery->carpet, -0.22), cloth);
    }
}

static void paint_moat(const Chunk *chunk, int column, int row)
{
    const Painter *painter = &chunk->painter;
    paint_fill(painter, tile_rect(column, row),
               (SpriteDraw){.name = "moat", .at = {repeat_start(column, 2), repeat_start(row, 2)}});
    const Tile north = tile_of(chunk->room, column, row - 1);
    if (north != TILE_MOAT && north != TILE_WALL) {
        paint_rect(painter, (Rect){column, row, 1, 0.45}, colour_fade(COLOUR_INK, 0.35));
        paint_rect(painter, (Rect){column, row, 1, 0.28}, COLOUR_SLATE);
        paint_rect(painter, (Rect){column, row + 0.28, 1, 0.04}, colour_fade(COLOUR_ICE, 0.45));
    }
    const struct {
        int across, down;
        Rect kerb;
    } banks[] = {{0, -1, {column, row, 1, 0.09}},
                 {0, 1, {column, row + 0.91, 1, 0.09}},
                 {-1, 0, {column, row, 0.09, 1}},
                 {1, 0, {column + 0.91, row, 0.09, 1}}};
    for (int i = 0; i < COUNT_OF(banks); i++) {
        const Tile beside = tile_of(chunk->room, column + banks[i].across, row + banks[i].down);
        if (beside != TILE_MOAT && tile_is_open(beside)) {
            paint_rect(painter, banks[i].kerb, COLOUR_PARCHMENT);
        }
    }
}

static void paint_ground(const Chunk *chunk, int column, int row)
{
    const Tile tile = tile_of(chunk->room, column, row);
    const Vec2 centre = {column + 0.5, row + 0.5};
    const double roll = noise_at(column, row, chunk->room->width);
    if (tile == TILE_MOAT) {
        paint_moat(chunk, column, row);
    } else if (tile == TILE_FLOOR && roll < 0.07 &&
               !rect_holds(rect_grow(chunk->scenery->carpet, 0.4), centre)) {
        const int which = (int)(pow(noise_at(column, row, 1), 2) * THEME_LITTER);
        paint_sprite(&chunk->painter,
                     (SpriteDraw){.name = chunk->scenery->decor.theme->litter[which],
                                  .at = centre,
                                  .flip_x = noise_at(column, row, 2) < 0.5});
    }
}

/* Walls throw their shadows south and east, where the moon does not reach. */
static void paint_shadow(const Chunk *chunk, int column, int row)
{
    const Colour shadow = colour_fade(COLOUR_INK, 0.3);
    const double depth = 0.3;
    const bool north =
        is_wall(chunk->room, column, row - 1) && tile_of(chunk->room, column, row) != TILE_DOOR;
    const double top = north ? depth : 0;
    if (north) {
        paint_rect(&chunk->painter, (Rect){column, row, 1, depth}, shadow);
    }
    if (is_wall(chunk->room, column - 1, row)) {
        paint_rect(&chunk->painter, (Rect){column, row + top, depth, 1 - top}, shadow);
    } else if (!north && is_wall(chunk->room, column - 1, row - 1)) {
        paint_rect(&chunk->painter, (Rect){column, row, depth, depth}, shadow);
    }
}

static void paint_masonry(const Chunk *chunk, Rect rect, const Theme *theme)
{
    const Phrase masonry = phrase("wall_%s", theme->name);
    paint_fill(
        &chunk->painter, rect,
        (SpriteDraw){.name = masonry.text, .at = {repeat_start((int)rect.x, 2), rect.y + 1}});
}

static void paint_face(const Chunk *chunk, int column, int row)
{
    if (wall_face_height(chunk->room, column, row) == 0) {
        return;
    }
    const Painter *painter = &chunk->painter;
    paint_masonry(chunk, tile_rect(column, row), chunk->scenery->decor.theme);
    paint_rect(painter, tile_rect(column, row), colour_fade(COLOUR_INK, 0.25));
    paint_rect(painter, (Rect){column, row + 1 - OUTLINE, 1, OUTLINE}, COLOUR_INK);
    if (!is_wall(chunk->room, column - 1, row)) {
        paint_rect(painter, (Rect){column, row, OUTLINE, 1}, COLOUR_INK);
    }
    if (!is_wall(chunk->room, column + 1, row)) {
        paint_rect(painter, (Rect){column + 1 - OUTLINE, row, OUTLINE, 1}, COLOUR_INK);
    }
}

/* Outside is night, into which the keep's south wall falls away. */
static void paint_outside(const Chunk *chunk, int column, int row)
{
    const Painter *painter = &chunk->painter;
    paint_rect(painter, tile_rect(column, row), COLOUR_NIGHT);
    if (tile_of(chunk->room, column, row - 1) == TILE_NOTHING) {
        return;
    }
    const double depth = 0.5;
    const Vec2 corner = paint_pixel(painter, vec2(column, row));
    paint_masonry(chunk, (Rect){column, row, 1, depth}, theme_find("gatehouse"));
    canvas_gradient(painter->canvas,
                    (Rect){corner.x, corner.y, painter->camera.tile, depth * painter->camera.tile},
                    colour_fade(COLOUR_NIGHT, 0.6), COLOUR_NIGHT);
}

/* The rows of a tile, as fractions of it, in which the top of a wall shows. */
typedef struct {
    double from, to;
} Span;

static Span wall_top_in(const Room *room, int column, int row)
{
    if (is_wall(room, column, row)) {
        return (Span){0, 1 - wall_face_height(room, column, row)};
    }
    const bool behind_wall = tile_of(room, column, row) == TILE_NOTHING &&
                             tile_of(room, column, row + 1) != TILE_NOTHING;
    const bool between_walls = tile_of(room, column, row - 1) != TILE_NOTHING;
    return behind_wall ? (Span){between_walls ? 0 : 1 - BACK_WALL_TOP, 1} : (Span){0, 0};
}

static Colour rim_colour(const Chunk *chunk)
{
    return colour_mix(chunk->scenery->decor.theme->wall_top, COLOUR_MIST, 0.4);
}

/* Paints the ink and the moonlit rim down one side of a top, where `other` does not adjoin it. */
static void paint_side(const Chunk *chunk, Vec2 corner, double inwards, Span top, Span other)
{
    const Span bare[] = {{top.from, real_min(top.to, other.from)},
                         {real_max(top.from, other.to), top.to}};
    for (int i = 0; i < COUNT_OF(bare); i++) {
        Rect edge = {corner.x + real_min(inwards, 0) * OUTLINE, corner.y + bare[i].from, OUTLINE,
                     bare[i].to - bare[i].from};
        paint_rect(&chunk->painter, edge, COLOUR_INK);
        edge.x += inwards * OUTLINE;
        paint_rect(&chunk->painter, edge, rim_colour(chunk));
    }
}

static void paint_top(const Chunk *chunk, int column, int row)
{
    const Room *room = chunk->room;
    const Painter *painter = &chunk->painter;
    const Span top = wall_top_in(room, column, row);
    if (top.to == top.from) {
        return;
    }
    const Rect rect = {column, row + top.from, 1, top.to - top.from};
    paint_fill(painter, rect,
               (SpriteDraw){.name = "wall_top",
                            .at = {repeat_start(column, 2), repeat_start(row, 2)},
                            .tint = chunk->scenery->decor.theme->wall_top});
    const Colour rim = rim_colour(chunk);
    paint_side(chunk, vec2(column, row), 1, top, wall_top_in(room, column - 1, row));
    paint_side(chunk, vec2(column + 1, row), -1, top, wall_top_in(room, column + 1, row));
    const Span below = wall_top_in(room, column, row + 1);
    if (top.from > 0 || wall_top_in(room, column, row - 1).to < 1) {
        paint_rect(painter, (Rect){column, rect.y, 1, OUTLINE}, COLOUR_INK);
        paint_rect(painter, (Rect){column, rect.y + OUTLINE, 1, OUTLINE}, rim);
    }
    if (top.to < 1 || below.from > 0 || below.to == 0) {
        paint_rect(painter, (Rect){column, row + top.to - OUTLINE, 1, OUTLINE}, COLOUR_INK);
        paint_rect(painter, (Rect){column, row + top.to - 2 * OUTLINE, 1, OUTLINE}, rim);
    }
}

static void paint_fixtures(const Chunk *chunk, bool burning)
{
    const Decor *decor = &chunk->scenery->decor;
    for (int i = 0; i < decor->count; i++) {
        const Fixture *fixture = &decor->fixtures[i];
        if (fixture->burns == burning && paint_shows(&chunk->painter, fixture->at, 1.5)) {
            paint_sprite(&chunk->painter,
                         (SpriteDraw){.name = fixture->sprite,
                                      .at = fixture->at,
                                      .scale = 0.88,
                                      .tint = burning ? COLOUR_WHITE : 0xd0c8d8ff});
            if (burning) {
                paint_glow(&chunk->painter, raised(fixture->at, 0.2), 1.3,
                           colour_fade(COLOUR_EMBER, 0.55));
            }
        }
    }
}

static void paint_light(const Chunk *chunk)
{
    /* One sample more all round lets the light run on smoothly into the next chunk. */
    enum { SIDE = CHUNK_TILES * LIGHT_SAMPLES_PER_TILE + 2 };
    const double margin = 1.0 / LIGHT_SAMPLES_PER_TILE;
    const Camera *camera = &chunk->painter.camera;
    const int columns = chunk->columns * LIGHT_SAMPLES_PER_TILE + 2;
    const int rows = chunk->rows * LIGHT_SAMPLES_PER_TILE + 2;
    Colour grid[SIDE * SIDE];
    decor_light(&chunk->scenery->decor, rect_grow(camera_visible(camera), margin), grid, columns,
                rows);
    canvas_shade(chunk->painter.canvas, rect_grow(camera->frame, margin * camera->tile), grid,
                 columns, rows);
}

static void paint_lit(const Chunk *chunk, int column, int row)
{
    if (tile_is_open(tile_of(chunk->room, column, row))) {
        paint_ground(chunk, column, row);
        paint_shadow(chunk, column, row);
    } else {
        paint_face(chunk, column, row);
    }
}

static void paint_unlit(const Chunk *chunk, int column, int row)
{
    if (tile_of(chunk->room, column, row) == TILE_NOTHING) {
        paint_outside(chunk, column, row);
    }
    paint_top(chunk, column, row);
}

static void for_each_tile(const Chunk *chunk, void (*paint)(const Chunk *, int column, int row))
{
    for (int row = chunk->row; row < chunk->row + chunk->rows; row++) {
        for (int column = chunk->column; column < chunk->column + chunk->columns; column++) {
            paint(chunk, column, row);
        }
    }
}

static void paint_chunk(Canvas *canvas, const void *subject)
{
    const Chunk *chunk = subject;
    canvas_rect(canvas, chunk->painter.camera.frame, COLOUR_SLATE);
    paint_floor(chunk);
    for_each_tile(chunk, paint_lit);
    paint_fixtures(chunk, false);
    paint_light(chunk);
    for_each_tile(chunk, paint_unlit);
    paint_fixtures(chunk, true);
}

static void draw_chunk(const Scenery *scenery, const Painter *painter, int column, int row)
{
    const double tile = painter->camera.tile;
    const Room *room = scenery->decor.room;
    const int columns = int_min(CHUNK_TILES, room->width - column);
    const int rows = int_min(CHUNK_TILES, room->height + 1 - row);
    const Camera own = {{0, 0, columns * tile, rows * tile}, {-column * tile, -row * tile}, tile};
    const Chunk chunk = {scenery, room, {painter->canvas, own, 0}, column, row, columns, rows};
    const Vec2 corner = paint_pixel(painter, vec2(column, row));
    Hash key = scenery->look;
    hash_vec2(&key, own.origin);
    hash_real(&key, tile);
    canvas_layer(painter->canvas,
                 (Layer){key, {corner.x, corner.y, own.frame.w, own.frame.h}, paint_chunk, &chunk});
}

static void draw_night_around(const Painter *painter, Rect keep)
{
    const Rect all = rect_grow(camera_visible(&painter->camera), 1);
    const Vec2 end = {keep.x + keep.w, keep.y + keep.h};
    paint_rect(painter, (Rect){all.x, all.y, all.w, keep.y - all.y}, COLOUR_NIGHT);
    paint_rect(painter, (Rect){all.x, end.y, all.w, all.y + all.h - end.y}, COLOUR_NIGHT);
    paint_rect(painter, (Rect){all.x, keep.y, keep.x - all.x, keep.h}, COLOUR_NIGHT);
    paint_rect(painter, (Rect){end.x, keep.y, all.x + all.w - end.x, keep.h}, COLOUR_NIGHT);
}

void scenery_draw(const Scenery *scenery, const Painter *painter)
{
    const Room *room = scenery->decor.room;
    const Rect shown = camera_visible(&painter->camera);

    /* From the row above the room, for the back wall's top, to the one below, for the outer face.
     */
    draw_night_around(painter, (Rect){0, -1, room->width, room->height + 2});
    for (int row = -1; row <= room->height && row < shown.y + shown.h; row += CHUNK_TILES) {
        for (int column = 0; column < room->width && column < shown.x + shown.w;
             column += CHUNK_TILES) {
            if (column + CHUNK_TILES > shown.x && row + CHUNK_TILES > shown.y) {
                draw_chunk(scenery, painter, column, row);
            }
        }
    }
}

void flame_draw(const Painter *painter, Vec2 at, double scale)
{
    const int frame = (int)(painter->seconds * 9 + at.x * 3.7 + at.y);
    const double flicker = floor(noise_at(frame, (int)at.x, (int)at.y) * 3);
    paint_sprite(painter, (SpriteDraw){.name = "flame",
                                       .at = at,
                                       .scale = scale * (0.9 + 0.1 * flicker),
                                       .flip_x = frame % 2 == 0});
}

void scenery_draw_flames(const Scenery *scenery, const Painter *painter)
{
    for (int i = 0; i < scenery->decor.count; i++) {
        const Fixture *fixture = &scenery->decor.fixtures[i];
        if (fixture->burns && paint_shows(painter, fixture->at, 1)) {
            flame_draw(painter, raised(fixture->at, 0.08), 0.85);
        }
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

Scenery scenery_plan(const Room *room)
{
    Scenery scenery = {.decor = decor_plan(room), .look = hash_start()};
    hash_bytes(&scenery.look, scenery.decor.theme->name, strlen(scenery.decor.theme->name));
    hash_int(&scenery.look, room->width);
    for (int row = 0; row < room->height; row++) {
        for (int column = 0; column < room->width; column++) {
            const uint8_t tile = (uint8_t)tile_of(room, column, row);
            hash_bytes(&scenery.look, &tile, 1);
            if (tile == TILE_EXIT && scenery.carpet.w == 0) {
                scenery.carpet = lay_carpet(room, column, row);
            }
        }
    }
    return scenery;
}

void scenery_free(Scenery *scenery)
{
    decor_free(&scenery->decor);
}
