#include "render/level/scenery.h"

#include "base/maths.h"
#include "gfx/canvas_layer.h"
#include "render/level/outside.h"
#include "render/level/wall_paint.h"

enum { CHUNK_TILES = 8, FLOOR_TILES = 4, LIGHT_SAMPLES_PER_TILE = 5, LIGHT_SAMPLE_PIXELS = 6 };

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

static void paint_floor(const Chunk *chunk, int column, int row)
{
    if (tile_of(chunk->room, column, row) == TILE_NOTHING) {
        return;
    }
    paint_fill(
        &chunk->painter, tile_rect(column, row),
        (SpriteDraw){.name = phrase("floor_%s", chunk->scenery->decor.theme->name).text,
                     .at = {repeat_start(column, FLOOR_TILES), repeat_start(row, FLOOR_TILES)}});
}

static void paint_carpet(const Chunk *chunk)
{
    const Colour cloth = chunk->scenery->decor.theme->carpet;
    const Rect carpet = chunk->scenery->decor.carpet;
    if (carpet.w > 0) {
        paint_rect(&chunk->painter, carpet, colour_mix(cloth, COLOUR_INK, 0.4));
        paint_rect(&chunk->painter, rect_grow(carpet, -0.05), cloth);
        paint_rect(&chunk->painter, rect_grow(carpet, -0.16), colour_mix(cloth, COLOUR_GOLD, 0.6));
        paint_rect(&chunk->painter, rect_grow(carpet, -0.22), cloth);
    }
}

static void paint_moat(const Chunk *chunk, int column, int row)
{
    const Painter *painter = &chunk->painter;
    const char *water = chunk->scenery->decor.theme->moat;
    paint_fill(painter, tile_rect(column, row),
               (SpriteDraw){.name = water != NULL ? water : "moat",
                            .at = {repeat_start(column, 2), repeat_start(row, 2)}});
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
    const Decor *decor = &chunk->scenery->decor;
    const Tile tile = tile_of(chunk->room, column, row);
    const Vec2 centre = {column + 0.5, row + 0.5};
    const double roll = noise_at(column, row, chunk->room->width);
    if (tile == TILE_MOAT) {
        paint_moat(chunk, column, row);
    } else if (tile == TILE_FLOOR && roll < 0.07 && !landmarks_cover(&decor->landmarks, centre) &&
               !rect_holds(rect_grow(decor->carpet, 0.4), centre)) {
        const int which = (int)(pow(noise_at(column, row, 1), 2) * THEME_LITTER);
        paint_sprite(&chunk->painter,
                     (SpriteDraw){.name = phrase("litter_%s", decor->theme->litter[which]).text,
                                  .at = centre,
                                  .flip_x = noise_at(column, row, 2) < 0.5});
    }
}

static void paint_hangings(const Chunk *chunk)
{
    const Decor *decor = &chunk->scenery->decor;
    for (int i = 0; i < decor->count; i++) {
        const Fixture *fixture = &decor->fixtures[i];
        if (fixture->hanging != NULL && paint_shows(&chunk->painter, fixture->at, 0.6)) {
            paint_sprite(&chunk->painter,
                         (SpriteDraw){.name = phrase("hanging_%s", fixture->hanging).text,
                                      .at = fixture->at,
                                      .scale = 0.88,
                                      .tint = 0xe8e0ecff});
        }
    }
}

static void paint_torches(const Chunk *chunk)
{
    const Decor *decor = &chunk->scenery->decor;
    for (int i = 0; i < decor->count; i++) {
        const Fixture *fixture = &decor->fixtures[i];
        if (fixture->kind == FIXTURE_TORCH && paint_shows(&chunk->painter, fixture->at, 1.5)) {
            paint_sprite(&chunk->painter,
                         (SpriteDraw){.name = "torch", .at = fixture->at, .scale = 0.88});
            paint_glow(&chunk->painter, raised(fixture->at, 0.2), 1.3,
                       colour_fade(COLOUR_EMBER, 0.55));
        }
    }
}

static void paint_light(const Chunk *chunk)
{
    /* One sample more all round lets the light run on smoothly into the next chunk. */
    enum { SIDE = CHUNK_TILES * LIGHT_SAMPLES_PER_TILE + 2 };
    const Camera *camera = &chunk->painter.camera;
    const int samples =
        int_clamp((int)camera->tile / LIGHT_SAMPLE_PIXELS, 2, LIGHT_SAMPLES_PER_TILE);
    const double margin = 1.0 / samples;
    const int columns = chunk->columns * samples + 2;
    const int rows = chunk->rows * samples + 2;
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
        wall_paint_shadow(&chunk->painter, chunk->room, column, row);
    } else {
        wall_paint_face(&chunk->painter, &chunk->scenery->decor, column, row);
    }
}

static void paint_top(const Chunk *chunk, int column, int row)
{
    wall_paint_top(&chunk->painter, &chunk->scenery->decor, column, row);
}

static void for_each_tile(const Chunk *chunk, void (*paint)(const Chunk *, int column, int row))
{
    for (int row = chunk->row; row < chunk->row + chunk->rows; row++) {
        for (int column = chunk->column; column < chunk->column + chunk->columns; column++) {
            paint(chunk, column, row);
        }
    }
}

static bool shows_outside(const Chunk *chunk)
{
    for (int row = chunk->row; row < chunk->row + chunk->rows; row++) {
        for (int column = chunk->column; column < chunk->column + chunk->columns; column++) {
            if (tile_of(chunk->room, column, row) == TILE_NOTHING) {
                return true;
            }
        }
    }
    return false;
}

static void paint_chunk(Canvas *canvas, const void *subject)
{
    const Chunk *chunk = subject;
    const Decor *decor = &chunk->scenery->decor;
    canvas_rect(canvas, chunk->painter.camera.frame, COLOUR_SLATE);
    if (shows_outside(chunk)) {
        outside_paint(&OUTSIDES[decor->theme->outside], chunk->room, &chunk->painter);
    }
    for_each_tile(chunk, paint_floor);
    paint_carpet(chunk);
    landmarks_paint_flat(&decor->landmarks, &chunk->painter);
    for_each_tile(chunk, paint_lit);
    paint_hangings(chunk);
    paint_light(chunk);
    for_each_tile(chunk, paint_top);
    landmarks_paint_standing(&decor->landmarks, &chunk->painter);
    paint_torches(chunk);
}

static void draw_chunk(const Scenery *scenery, const Painter *painter, Rect tiles)
{
    const double tile = painter->camera.tile;
    const Camera own = {
        {0, 0, tiles.w * tile, tiles.h * tile}, {-tiles.x * tile, -tiles.y * tile}, tile};
    const Chunk chunk = {scenery,      scenery->decor.room, {painter->canvas, own, 0},
                         (int)tiles.x, (int)tiles.y,        (int)tiles.w,
                         (int)tiles.h};
    const Vec2 corner = paint_pixel(painter, vec2(tiles.x, tiles.y));
    Hash key = scenery->look;
    hash_vec2(&key, own.origin);
    hash_vec2(&key, vec2(tiles.w, tiles.h));
    hash_real(&key, tile);
    canvas_layer(painter->canvas,
                 (Layer){key, {corner.x, corner.y, own.frame.w, own.frame.h}, paint_chunk, &chunk});
}

/* The whole tiles that the frame can come to show, as it follows the heroes or shakes. Chunks are
 * cut down to these, so as to keep no pixels that are never seen. */
static Rect tiles_in_reach(const Room *room, Rect shown)
{
    const Rect usual =
        rect_grow(rect_around(vec2(room->width / 2.0, room->height / 2.0),
                              real_max(shown.w, room->width), real_max(shown.h, room->height + 1)),
                  0.75);
    const double left = floor(real_min(usual.x, shown.x));
    const double top = floor(real_min(usual.y, shown.y));
    return (Rect){left, top, ceil(real_max(usual.x + usual.w, shown.x + shown.w)) - left,
                  ceil(real_max(usual.y + usual.h, shown.y + shown.h)) - top};
}

/* These are the slowest to make, and the first chunk would need them all at once. */
static void prepare_patterns(const Theme *theme, const Painter *painter)
{
    const Outside *outside = &OUTSIDES[theme->outside];
    const char *const names[] = {outside->north->ground, outside->south->ground, outside->border};
    const double scale = painter->camera.tile / SPRITE_UNITS;
    canvas_prepare_sprite(painter->canvas, phrase("floor_%s", theme->name).text, scale);
    for (int i = 0; i < COUNT_OF(names) && names[i] != NULL; i++) {
        canvas_prepare_sprite(painter->canvas, phrase("outside_%s", names[i]).text, scale);
    }
}

void scenery_draw(const Scenery *scenery, const Painter *painter)
{
    prepare_patterns(scenery->decor.theme, painter);
    const Rect shown = camera_visible(&painter->camera);
    const Rect reach = tiles_in_reach(scenery->decor.room, shown);
    /* Chunks start a row above the room, where the back wall's top is. */
    for (int row = repeat_start(real_floor(shown.y) + 1, CHUNK_TILES) - 1; row < shown.y + shown.h;
         row += CHUNK_TILES) {
        for (int column = repeat_start(real_floor(shown.x), CHUNK_TILES);
             column < shown.x + shown.w; column += CHUNK_TILES) {
            draw_chunk(scenery, painter,
                       rect_overlap((Rect){column, row, CHUNK_TILES, CHUNK_TILES}, reach));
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
        if (fixture->kind == FIXTURE_TORCH && paint_shows(painter, fixture->at, 1)) {
            flame_draw(painter, raised(fixture->at, 0.08), 0.85);
        }
    }
}

Scenery scenery_plan(const Room *room)
{
    const Decor decor = decor_plan(room);
    Hash look = hash_of_text(decor.theme->name);
    hash_int(&look, room->width);
    hash_bytes(&look, room->tiles, (size_t)room->width * (size_t)room->height);
    for (int i = 0; i < decor.landmarks.count; i++) {
        hash_int(&look, decor.landmarks.items[i].kind - LANDMARK_KINDS);
        hash_vec2(&look, landmark_anchor(&decor.landmarks.items[i]));
    }
    return (Scenery){decor, look};
}

void scenery_free(Scenery *scenery)
{
    decor_free(&scenery->decor);
}
