#include "render/level/wall_paint.h"

#include "render/level/outside.h"

#define BACK_WALL_TOP 0.625
#define OUTLINE 0.055

static bool is_wall(const Room *room, int column, int row)
{
    return tile_of(room, column, row) == TILE_WALL;
}

void wall_paint_shadow(const Painter *painter, const Room *room, int column, int row)
{
    const Colour shadow = colour_fade(COLOUR_INK, 0.3);
    const double depth = 0.3;
    const bool north = is_wall(room, column, row - 1) && tile_of(room, column, row) != TILE_DOOR;
    const double top = north ? depth : 0;
    if (north) {
        paint_rect(painter, (Rect){column, row, 1, depth}, shadow);
    }
    if (is_wall(room, column - 1, row)) {
        paint_rect(painter, (Rect){column, row + top, depth, 1 - top}, shadow);
    } else if (!north && is_wall(room, column - 1, row - 1)) {
        paint_rect(painter, (Rect){column, row, depth, depth}, shadow);
    }
}

void wall_paint_face(const Painter *painter, const Decor *decor, int column, int row)
{
    const Room *room = decor->room;
    if (wall_face_height(room, column, row) == 0) {
        return;
    }
    paint_fill(painter, (Rect){column, row, 1, 1},
               (SpriteDraw){.name = phrase("wall_%s", decor->theme->name).text,
                            .at = {repeat_start(column, 2), row + 1}});
    paint_rect(painter, (Rect){column, row, 1, 1}, colour_fade(COLOUR_INK, 0.25));
    paint_rect(painter, (Rect){column, row + 1 - OUTLINE, 1, OUTLINE}, COLOUR_INK);
    if (!is_wall(room, column - 1, row)) {
        paint_rect(painter, (Rect){column, row, OUTLINE, 1}, COLOUR_INK);
    }
    if (!is_wall(room, column + 1, row)) {
        paint_rect(painter, (Rect){column + 1 - OUTLINE, row, OUTLINE, 1}, COLOUR_INK);
    }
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

static Colour rim_colour(const Theme *theme)
{
    return colour_mix(theme->wall_top, COLOUR_MIST, 0.4);
}

/* Paints the ink and the moonlit rim down one side of a top, where no other adjoins it. */
static void paint_side(const Painter *painter, const Decor *decor, Cell cell, int side)
{
    const Span top = wall_top_in(decor->room, cell.column, cell.row);
    const Span other = wall_top_in(decor->room, cell.column + side, cell.row);
    const Span bare[] = {{top.from, real_min(top.to, other.from)},
                         {real_max(top.from, other.to), top.to}};
    for (int i = 0; i < COUNT_OF(bare); i++) {
        Rect edge = {cell.column + (side > 0 ? 1 - OUTLINE : 0), cell.row + bare[i].from, OUTLINE,
                     bare[i].to - bare[i].from};
        paint_rect(painter, edge, COLOUR_INK);
        edge.x -= side * OUTLINE;
        paint_rect(painter, edge, rim_colour(decor->theme));
    }
}

static bool is_open_air(const Room *room, int column, int row)
{
    return tile_of(room, column, row) == TILE_NOTHING && wall_top_in(room, column, row).to == 0;
}

/* Along those edges of a top that look out over the castle. */
static void paint_merlons(const Painter *painter, const Room *room, int column, int row)
{
    const Span top = wall_top_in(room, column, row);
    if (top.from > 0) {
        paint_sprite(painter, (SpriteDraw){.name = "merlon", {column + 0.5, row + top.from}});
    }
    if (is_open_air(room, column, row + 1)) {
        paint_sprite(painter, (SpriteDraw){.name = "merlon", {column + 0.5, row + 0.8}});
    }
    for (int side = -1; side <= 1 && top.to - top.from == 1; side += 2) {
        if (is_open_air(room, column + side, row)) {
            paint_sprite(painter, (SpriteDraw){.name = "merlon_side",
                                               {column + 0.5 + side * 0.36, row + 0.33}});
        }
    }
}

void wall_paint_top(const Painter *painter, const Decor *decor, int column, int row)
{
    const Room *room = decor->room;
    const Span top = wall_top_in(room, column, row);
    if (top.to == top.from) {
        return;
    }
    const Rect rect = {column, row + top.from, 1, top.to - top.from};
    paint_fill(painter, rect,
               (SpriteDraw){.name = "wall_top",
                            .at = {repeat_start(column, 2), repeat_start(row, 2)},
                            .tint = decor->theme->wall_top});
    const Colour rim = rim_colour(decor->theme);
    paint_side(painter, decor, (Cell){column, row}, -1);
    paint_side(painter, decor, (Cell){column, row}, 1);
    const Span below = wall_top_in(room, column, row + 1);
    if (top.from > 0 || wall_top_in(room, column, row - 1).to < 1) {
        paint_rect(painter, (Rect){column, rect.y, 1, OUTLINE}, COLOUR_INK);
        paint_rect(painter, (Rect){column, rect.y + OUTLINE, 1, OUTLINE}, rim);
    }
    if (top.to < 1 || below.from > 0 || below.to == 0) {
        paint_rect(painter, (Rect){column, row + top.to - OUTLINE, 1, OUTLINE}, COLOUR_INK);
        paint_rect(painter, (Rect){column, row + top.to - 2 * OUTLINE, 1, OUTLINE}, rim);
    }
    if (OUTSIDES[decor->theme->outside].wall_rows > 0) {
        paint_merlons(painter, room, column, row);
    }
}
