#include "render/level/outside.h"

#include "render/level/walls.h"

enum { PATTERN_TILES = 4, BORDER_ROWS = 6, TOWER_ROW = 3, TOWER_SPACING = 9, PLOT_TILES = 3 };
enum { PIECE_REACH = 5 }; /* no piece is drawn further than this from its foot */

#define SHADOW_REACH 1.4

static const Belt YARDS = {"snow",
                           0.8,
                           {"hall", "stable", "door_stack", "hall", "pine", "door_cart"},
                           {"well", "barrels", "lamp"}};
static const Belt WOODS = {"snow",
                           0.75,
                           {"pine", "pines", "pine", "pines", "cottage", "pines"},
                           {"bush", "boulder", "bush"}};
static const Belt VILLAGE = {"snow",
                             0.9,
                             {"cottage", "pine", "cottage", "pines", "stable", "cottage"},
                             {"bush", "snowman", "well"}};
static const Belt ROOFS = {"slates",
                           0.45,
                           {"gable", "turret", "hall", "gable", "dome", "hall"},
                           {"chimney", "dormer", "chimney"}};
static const Belt SKY = {"stars",
                         0.12,
                         {"cloud", "cloud", "cloud", "cloud", "cloud", "cloud"},
                         {"star", "star", "star"}};
static const Belt CLOUDS = {
    "mist", 0.55, {"cloud", "crag", "cloud", "cloud", "crag", "cloud"}, {"wisp", "wisp", "wisp"}};
static const Belt ROCK = {"rock",
                          0.6,
                          {"vault", "cell", "stairs", "vault", "fossil", "door_store"},
                          {"stones", "skull", "stones"}};
static const Belt ICE = {"rock",
                         0.6,
                         {"ice_cave", "vault", "ice_cave", "stairs", "door_store", "fossil"},
                         {"crystals", "stones", "crystals"}};
static const Belt MINE = {"rock",
                          0.6,
                          {"gallery", "vault", "fossil", "gallery", "stairs", "door_store"},
                          {"ore", "stones", "ore"}};

const Outside OUTSIDES[OUTSIDE_KIND_COUNT] = {
    [OUTSIDE_WARD] = {&YARDS, &WOODS, "curtain", "tower", 0.42, "drift", .wall_rows = 2},
    [OUTSIDE_VILLAGE] = {&VILLAGE, &VILLAGE, .wall_rows = 1, .wall_foot = "drift"},
    [OUTSIDE_ROOFS] = {&ROOFS, &ROOFS, .wall_rows = 2, .wall_foot = "drift"},
    [OUTSIDE_SPIRES] = {&SKY, &ROOFS, "skyline", "turret", 0.25, "drift", 3, .has_moon = true},
    [OUTSIDE_CRAG] = {&SKY, &CLOUDS, "valley", "peak", 0.3, "wisp", 5, .has_moon = true},
    [OUTSIDE_ROCK] = {.north = &ROCK, .south = &ROCK},
    [OUTSIDE_ICE] = {.north = &ICE, .south = &ICE},
    [OUTSIDE_MINE] = {.north = &MINE, .south = &MINE},
};

typedef struct {
    const Outside *outside;
    const Room *room;
    const Painter *painter;
    Area shown;
    int border_row, south_row; /* the first of each */
} Landscape;

static void paint_piece(const Landscape *land, const char *name, Vec2 at, bool flipped)
{
    paint_sprite(land->painter,
                 (SpriteDraw){.name = phrase("outside_%s", name).text, at, .flip_x = flipped});
}

/* Repeats a pattern of `period` rows, the first of which is `origin`, over the rows of `band`. */
static void paint_band(const Landscape *land, const char *name, Rect band, int origin, int period)
{
    const Phrase pattern = phrase("outside_%s", name);
    for (int row = origin + repeat_start((int)band.y - origin, period); row < band.y + band.h;
         row += period) {
        for (int column = repeat_start((int)band.x, PATTERN_TILES); column < band.x + band.w;
             column += PATTERN_TILES) {
            paint_fill(land->painter, band, (SpriteDraw){.name = pattern.text, {column, row}});
        }
    }
}

/* What shows of the rows from `first` up to `end`. */
static Rect rows_shown(const Landscape *land, int first, int end)
{
    const Area shown = land->shown;
    const int top = int_max(first, shown.low.row);
    return (Rect){shown.low.column, top, shown.high.column + 1 - shown.low.column,
                  int_min(end, shown.high.row + 1) - top};
}

static void paint_ground(const Landscape *land)
{
    const Outside *outside = land->outside;
    paint_band(land, outside->north->ground,
               rows_shown(land, land->shown.low.row, land->border_row), land->border_row,
               PATTERN_TILES);
    paint_band(land, outside->south->ground,
               rows_shown(land, land->south_row, land->shown.high.row + 1), land->south_row,
               PATTERN_TILES);
    if (outside->has_moon) {
        paint_piece(land, "moon", vec2(-2.2, 1.2), false);
    }
    if (outside->border != NULL) {
        paint_band(land, outside->border, rows_shown(land, land->border_row, land->south_row),
                   land->border_row, BORDER_ROWS);
    }
}

/* How many rows below the room a tile of its outer wall is, from 1; or 0 for any other tile. */
static int outer_wall_row(const Landscape *land, int column, int row)
{
    for (int down = 0; down <= land->outside->wall_rows; down++) {
        if (tile_of(land->room, column, row - down) != TILE_NOTHING) {
            return down;
        }
    }
    return 0;
}

static void paint_outer_wall(const Landscape *land, int column, int row)
{
    const int down = outer_wall_row(land, column, row);
    if (down == 0) {
        return;
    }
    const Painter *painter = land->painter;
    paint_fill(painter, (Rect){column, row, 1, 1},
               (SpriteDraw){.name = "outside_wall", {repeat_start(column, 2), row}});
    if (down % 2 == 1 && column % 3 == 1) {
        paint_piece(land, noise_at(column, row, 3) < 0.6 ? "window" : "slit",
                    vec2(column + 0.5, row + 0.5), false);
    }
    for (int side = -1; side <= 1; side += 2) {
        if (outer_wall_row(land, column + side, row) != down) {
            paint_rect(painter, (Rect){column + (side > 0 ? 0.93 : 0), row, 0.07, 1}, COLOUR_INK);
        }
    }
}

static void paint_outer_walls(const Landscape *land)
{
    FOR_EACH_CELL (cell, land->shown) {
        paint_outer_wall(land, cell.column, cell.row);
    }
    const Area near = {{land->shown.low.column - 1, land->shown.low.row - 1},
                       {land->shown.high.column + 1, land->shown.high.row}};
    FOR_EACH_CELL (cell, near) {
        const int down = outer_wall_row(land, cell.column, cell.row);
        if (down > 0 && down == land->outside->wall_rows) {
            paint_piece(land, land->outside->wall_foot, vec2(cell.column + 0.5, cell.row + 1),
                        noise_at(cell.column, cell.row, 4) < 0.5);
        }
    }
}

/* Whether most of a piece of that size would be seen. */
static bool has_space(const Landscape *land, Vec2 foot, Vec2 size)
{
    const Area area = {cell_at(vec2(foot.x - size.x / 2, foot.y - size.y)),
                       cell_at(vec2(foot.x + size.x / 2, foot.y))};
    FOR_EACH_CELL (cell, area) {
        if (room_tile(land->room, cell) != TILE_NOTHING) {
            return false;
        }
    }
    return outer_wall_row(land, area.low.column, area.high.row) == 0 &&
           outer_wall_row(land, area.high.column, area.high.row) == 0;
}

/* Rows of plots are counted from the border: 0 is the first to its south. */
static void paint_plot(const Landscape *land, Cell plot)
{
    const Belt *belt = plot.row < 0 ? land->outside->north : land->outside->south;
    const int salt = 8 * (land->room->width + land->room->height);
    const double pick = noise_at(plot.column, plot.row, salt);
    const bool flipped = noise_at(plot.column, plot.row, salt + 1) < 0.5;
    const double stagger = (plot.row % 2 == 0 ? 0 : 1.5) + noise_at(plot.column, plot.row, 5) / 2;
    const Vec2 foot = {plot.column * PLOT_TILES + stagger,
                       (plot.row < 0 ? land->border_row : land->south_row) +
                           (plot.row + 1) * PLOT_TILES - 0.2};
    const Rect shown = camera_visible(&land->painter->camera);
    const Rect seen = rect_overlap((Rect){foot.x - 2.2, foot.y - 4, 4.4, 4.5}, shown);
    if (seen.w <= 0 || seen.h <= 0) {
        return;
    }
    if (noise_at(plot.column, plot.row, salt + 2) < belt->crowding &&
        has_space(land, foot, vec2(1.2, 2))) {
        /* Counting along the row keeps neighbours unlike. */
        const int turn = 2 * plot.column + 3 * plot.row + salt / 8 + (pick < 0.5);
        paint_piece(land, belt->large[turn - repeat_start(turn, BELT_LARGE_PIECES)], foot, flipped);
    } else if (has_space(land, foot, vec2(0.8, 0.7))) {
        paint_piece(land, belt->small[(int)(pick * BELT_SMALL_PIECES)], foot, flipped);
    }
}

static void paint_plots(const Landscape *land, bool north)
{
    const Area shown = land->shown;
    const int origin = north ? land->border_row : land->south_row;
    const int first = repeat_start(shown.low.row - origin - 1, PLOT_TILES) / PLOT_TILES;
    const int last = repeat_start(shown.high.row - origin + PIECE_REACH, PLOT_TILES) / PLOT_TILES;
    for (int row = north ? first : int_max(first, 0); row <= (north ? int_min(last, -1) : last);
         row++) {
        for (int column = repeat_start(shown.low.column - PIECE_REACH, PLOT_TILES);
             column <= shown.high.column + PIECE_REACH; column += PLOT_TILES) {
            paint_plot(land, (Cell){column / PLOT_TILES, row});
        }
    }
}

/* They are counted outwards from each side of the room, so that the nearest are in the frame. */
static void paint_towers(const Landscape *land)
{
    for (int column = land->shown.low.column - PIECE_REACH;
         land->outside->tower != NULL && column <= land->shown.high.column + PIECE_REACH;
         column++) {
        const int away = column < 0 ? -column : column - land->room->width;
        const Vec2 foot = {column, land->border_row + TOWER_ROW};
        if (away % TOWER_SPACING == 3 && paint_shows(land->painter, foot, PIECE_REACH)) {
            paint_piece(land, land->outside->tower, foot, false);
        }
    }
}

void outside_paint(const Outside *outside, const Room *room, const Painter *painter)
{
    const Rect frame = camera_visible(&painter->camera);
    const int border_row = real_round(outside->level * room->height);
    const Landscape land = {outside,
                            room,
                            painter,
                            {cell_at(vec2(frame.x + 0.5, frame.y + 0.5)),
                             cell_at(vec2(frame.x + frame.w - 0.5, frame.y + frame.h - 0.5))},
                            border_row,
                            border_row + (outside->border != NULL ? BORDER_ROWS : 0)};
    paint_ground(&land);
    paint_plots(&land, true);
    paint_towers(&land);
    paint_outer_walls(&land);
    paint_plots(&land, false);
}

Colour outside_light_at(const Room *room, Vec2 point)
{
    double gap = SHADOW_REACH;
    const Area near = area_near(point, SHADOW_REACH);
    FOR_EACH_CELL (cell, near) {
        if (room_tile(room, cell) != TILE_NOTHING) {
            gap = real_min(gap, vec2_distance(point, cell_nearest(cell, point)));
        }
    }
    return colour_mix(0x505060ff, 0xa0a0a8ff, gap / SHADOW_REACH);
}
