#include "render/level/dynamic_tiles.h"

#include "render/level/doors.h"
#include "render/level/scenery.h"
#include "sim/combat/hazard.h"
#include "sim/level/lever.h"

enum { EXIT_OPENING_TICKS = 30, SPIKE_WARNING_TICKS = 24 };

static void draw_exit(const Scene *scene, Cell cell, bool open)
{
    const Painter *painter = &scene->painter;
    const Vec2 at = cell_centre(cell);
    const Vec2 dir = doorway_direction(scene->world->room, cell);
    const double opened =
        open ? ease_out(scene_since(scene, world_end_tick(scene->world)) / EXIT_OPENING_TICKS) : 0;
    paint_glow(painter, at, 2.6 * opened, COLOUR_GOLD);
    paint_sprite(
        painter,
        (SpriteDraw){.name = open ? "exit_open" : "exit", .at = at, .radians = radians_of(dir)});
    if (opened < 1) {
        paint_sprite(painter, (SpriteDraw){.name = "exit_gate",
                                           .at = raised(at, opened),
                                           .tint = colour_fade(COLOUR_WHITE, 2 - 2 * opened)});
    }

    for (int i = 0; open && i < 3; i++) {
        const double along = fmod(painter->seconds * 0.7 + i / 3.0, 1);
        paint_sprite(painter,
                     (SpriteDraw){.name = "chevron",
                                  .at = vec2_along(at, dir, 1.8 * along - 2.2),
                                  .radians = radians_of(dir),
                                  .tint = colour_fade(COLOUR_FLAME, opened * 2 * sin(PI * along))});
    }
}

static bool is_portcullis(const Room *room, int column, int row)
{
    return tile_of(room, column, row) == TILE_PORTCULLIS;
}

/* A chain tells which lever works it. */
static void draw_chains(const Scene *scene, Cell cell)
{
    const World *world = scene->world;
    for (int i = 0; i < world->prop_count; i++) {
        if (!lever_raises(world, i, cell)) {
            continue;
        }
        const Vec2 lever = world->props[i].at;
        const Vec2 dir = vec2_towards(lever, cell_centre(cell));
        for (int link = 2; link * 0.3 < vec2_distance(lever, cell_centre(cell)); link++) {
            const Vec2 at = vec2_along(lever, dir, link * 0.3);
            if (paint_shows(&scene->painter, at, 1)) {
                paint_sprite(&scene->painter,
                             (SpriteDraw){.name = "link", .at = at, .radians = radians_of(dir)});
            }
        }
    }
}

static void draw_portcullis(const Scene *scene, Cell cell, bool open)
{
    const Room *room = scene->world->room;
    const Tile north = tile_of(room, cell.column, cell.row - 1);
    const Tile south = tile_of(room, cell.column, cell.row + 1);
    const bool from_side = !tile_is_ground(north) && !tile_is_ground(south) && north != TILE_MOAT;
    const Vec2 at = cell_centre(cell);
    if (!open && north != TILE_PORTCULLIS && !is_portcullis(room, cell.column - 1, cell.row)) {
        draw_chains(scene, cell);
    }
    paint_sprite(
        &scene->painter,
        (SpriteDraw){.name = "portcullis_open", .at = at, .radians = from_side ? PI / 2 : 0});
    if (!open) {
        paint_sprite(
            &scene->painter,
            (SpriteDraw){.name = from_side ? "portcullis_side" : "portcullis_front", .at = at});
    }
}

static void draw_spikes(const Scene *scene, Cell cell)
{
    const World *world = scene->world;
    const char *name = "spikes_down";
    if ((hazards_live(world) & TILE_BIT(TILE_SPIKES)) != 0) {
        name = "spikes";
    } else if (hazards_live(world) != 0 && hazard_ticks_to_spikes(world) <= SPIKE_WARNING_TICKS) {
        name = "spikes_rising";
    }
    paint_sprite(&scene->painter, (SpriteDraw){.name = name, .at = cell_centre(cell)});
}

static void draw_fire(const Scene *scene, Cell cell)
{
    const bool burning = hazards_live(scene->world) != 0;
    const Vec2 at = cell_centre(cell);
    paint_sprite(&scene->painter, (SpriteDraw){.name = burning ? "fire" : "fire_out", .at = at});
    if (burning) {
        const Vec2 offset = {noise_at(cell.column, cell.row, 1) - 0.5,
                             noise_at(cell.column, cell.row, 2)};
        flame_draw(&scene->painter, vec2_along(at, offset, 0.3), 1.3);
    }
}

static void draw_tile(const Scene *scene, Cell cell)
{
    const Tile tile = world_tile(scene->world, cell);
    if (tile == TILE_EXIT || tile == TILE_OPEN_EXIT) {
        draw_exit(scene, cell, tile == TILE_OPEN_EXIT);
    } else if (tile == TILE_PORTCULLIS || tile == TILE_OPEN_PORTCULLIS) {
        draw_portcullis(scene, cell, tile == TILE_OPEN_PORTCULLIS);
    } else if (tile == TILE_SPIKES) {
        draw_spikes(scene, cell);
    } else if (tile == TILE_FIRE) {
        draw_fire(scene, cell);
    }
}

void dynamic_tiles_draw(const Scene *scene)
{
    const CellRange shown = scene_cells(scene);
    const Area area = {shown.first, shown.last};
    FOR_EACH_CELL (cell, area) {
        draw_tile(scene, cell);
    }
}
