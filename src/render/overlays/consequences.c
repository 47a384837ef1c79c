#include "render/overlays/consequences.h"

#include "render/scene.h"

/* A line stops this far short of the figure at each of its ends. */
#define LINE_GAP 0.62

static Vec2 place_of(const World *world, Actor actor)
{
    return world_shape_of(world, actor).centre;
}

void consequences_ring(const Painter *painter, const World *world, Actor actor, Colour colour)
{
    const Shape shape = world_shape_of(world, actor);
    const double radius = shape_bound(&shape) + 0.24;
    paint_ring(painter, shape.centre, radius, (Stroke){0.13, colour_fade(COLOUR_INK, 0.7)});
    paint_ring(painter, shape.centre, radius, (Stroke){0.07, colour});
}

static void draw_arrow(const Painter *painter, Vec2 from, Vec2 to, Colour colour)
{
    if (vec2_within(from, to, 2 * LINE_GAP)) {
        return;
    }
    const Vec2 way = vec2_towards(from, to);
    const Vec2 tail = vec2_along(from, way, LINE_GAP);
    const Vec2 tip = vec2_along(to, way, -LINE_GAP);
    paint_line(painter, tail, tip, (Stroke){0.05, colour});
    paint_sprite(painter, (SpriteDraw){.name = "chevron",
                                       .at = vec2_along(tip, way, -0.12),
                                       .scale = 0.4,
                                       .radians = radians_of(way),
                                       .tint = colour});
}

/* So many rings and lines could be neither read nor drawn in time. Returns whether it drew. */
static bool draw_as_a_crowd(const Painter *painter, const World *world, const Consequences *list,
                            Colour colour)
{
    enum { CROWD = 40 };
    for (int i = 0; i < list->count && list->count > CROWD; i++) {
        const Vec2 feet = vec2_add(place_of(world, list->items[i].who), vec2(0, 0.55));
        paint_rect(painter, rect_around(feet, 0.5, 0.16), colour);
    }
    return list->count > CROWD;
}

static void draw_list(const Painter *painter, const World *world, const Consequences *list,
                      Colour colour)
{
    if (draw_as_a_crowd(painter, world, list, colour)) {
        return;
    }
    for (int i = 0; i < list->count; i++) {
        const Consequence *item = &list->items[i];
        if (world_has(world, item->by)) {
            draw_arrow(painter, place_of(world, item->by), place_of(world, item->who),
                       colour_fade(colour, 0.8));
        }
        consequences_ring(painter, world, item->who, colour);
    }
}

static void draw_opened_tiles(const Painter *painter, const World *world, const World *after)
{
    for (int i = 0; i < world->room->width * world->room->height; i++) {
        if (world->tiles[i] == TILE_PORTCULLIS && after->tiles[i] != TILE_PORTCULLIS) {
            const Vec2 centre = cell_centre(room_cell(world->room, i));
            paint_rect(painter, rect_around(centre, 1, 1), colour_fade(COLOUR_SUCCESS, 0.45));
        }
    }
}

void consequences_draw(const Painter *painter, const World *world, const Forecast *forecast)
{
    draw_opened_tiles(painter, world, forecast->after);
    draw_list(painter, world, &forecast->alerted, COLOUR_FLAME);
    draw_list(painter, world, &forecast->set_off, COLOUR_EMBER);
    draw_list(painter, world, &forecast->killed, COLOUR_DANGER);
    for (int i = 0; i < forecast->killed.count; i++) {
        const Vec2 at = place_of(world, forecast->killed.items[i].who);
        paint_sprite(
            painter,
            (SpriteDraw){.name = "skull", .at = vec2_add(at, vec2(-0.55, 0.45)), .scale = 0.5});
    }
}

void consequences_draw_watchers(const Painter *painter, const World *world,
                                const Forecast *forecast, Vec2 at)
{
    if (draw_as_a_crowd(painter, world, &forecast->alerted, COLOUR_ALARM)) {
        return;
    }
    for (int i = 0; i < forecast->alerted.count; i++) {
        const Consequence *item = &forecast->alerted.items[i];
        const bool sees_now = item->by.kind == ACTOR_HERO;
        const Colour colour = colour_fade(sees_now ? COLOUR_ALARM : COLOUR_ICE, 0.65);
        const Vec2 eye = place_of(world, item->who);
        const Vec2 way = vec2_towards(eye, at);
        if (!vec2_within(eye, at, LINE_GAP + 0.3)) {
            (sees_now ? paint_line : paint_dashes)(painter, vec2_along(eye, way, LINE_GAP),
                                                   vec2_along(at, way, -0.3),
                                                   (Stroke){0.035, colour});
        }
        consequences_ring(painter, world, item->who, colour);
    }
}
