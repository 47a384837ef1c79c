#include "render/things.h"

#include "render/decor.h"

enum { EXIT_OPENING_TICKS = 30 };

static bool is_floor_at(const Room *room, Vec2 point)
{
    return room_tile(room, cell_at(point)) == TILE_FLOOR;
}

/* The way through a doorway, from the floor on one side of it. */
static Vec2 way_through(const Room *room, Cell cell)
{
    static const Vec2 WAYS[] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};
    const Vec2 centre = cell_centre(cell);
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        if (is_floor_at(room, vec2_sub(centre, WAYS[i]))) {
            return WAYS[i];
        }
    }
    return WAYS[0];
}

static void draw_door(const Scene *scene, Cell cell, bool open)
{
    const bool from_side = way_through(scene->world->room, cell).x != 0;
    const SpriteName name =
        sprite_name("door_%s%s", from_side ? "side" : "front", open ? "_open" : "");
    easel_sprite(&scene->easel, (SpriteDraw){.name = name.text, .at = cell_centre(cell)});
}

static void draw_exit(const Scene *scene, Cell cell, bool open)
{
    const Easel *easel = &scene->easel;
    const Vec2 at = cell_centre(cell);
    const Vec2 way = way_through(scene->world->room, cell);
    const double opened =
        open ? ease_out(scene_since(scene, world_end_tick(scene->world)) / EXIT_OPENING_TICKS) : 0;
    easel_glow(easel, at, 2.6 * opened, COLOUR_GOLD);
    easel_sprite(
        easel,
        (SpriteDraw){.name = open ? "exit_open" : "exit", .at = at, .radians = radians_of(way)});
    if (opened < 1) {
        easel_sprite(easel, (SpriteDraw){.name = "exit_gate",
                                         .at = raised(at, opened),
                                         .tint = colour_fade(COLOUR_WHITE, 2 - 2 * opened)});
    }

    for (int i = 0; open && i < 3; i++) {
        const double along = fmod(easel->seconds * 0.7 + i / 3.0, 1);
        easel_sprite(easel,
                     (SpriteDraw){.name = "chevron",
                                  .at = vec2_along(at, way, 1.8 * along - 2.2),
                                  .radians = radians_of(way),
                                  .tint = colour_fade(COLOUR_FLAME, opened * 2 * sin(PI * along))});
    }
}

void thing_draw_tile(const Scene *scene, Cell cell)
{
    const Tile tile = world_tile(scene->world, cell);
    if (tile == TILE_DOOR || tile == TILE_OPEN_DOOR) {
        draw_door(scene, cell, tile == TILE_OPEN_DOOR);
    } else if (tile == TILE_EXIT || tile == TILE_OPEN_EXIT) {
        draw_exit(scene, cell, tile == TILE_OPEN_EXIT);
    }
}

void thing_draw_prop(const Scene *scene, int index)
{
    const Prop *prop = &scene->world->props[index];
    const PropProfile *profile = &scene->world->rules->prop_kinds[prop->kind];
    Canvas *canvas = scene->easel.canvas;
    const SpriteName themed = sprite_name("%s_%s", profile->name, scene->theme->name);
    const char *name = canvas_has_sprite(canvas, themed.text) ? themed.text : profile->name;
    easel_sprite(&scene->easel,
                 (SpriteDraw){.name = canvas_has_sprite(canvas, name) ? name : "crate",
                              .at = scene_place(scene, actor_prop(index))});
}

static void draw_shot(const Scene *scene, const Attack *shot)
{
    const Easel *easel = &scene->easel;
    const Weapon *weapon = &scene->world->rules->weapons[shot->weapon];
    const double flown = vec2_distance(shot->origin, shot->at);
    const double behind = real_min(weapon->speed / TICKS_PER_SECOND * (1 - scene->fraction), flown);
    const Vec2 at = vec2_along(shot->at, shot->direction, -behind);
    const Actor owner = shot->id.owner;
    Colour colour =
        owner.kind == ACTOR_HERO ? colour_of_hero((HeroClass)owner.index) : COLOUR_DANGER;
    if (weapon->burst != NO_WEAPON) {
        colour = COLOUR_EMBER;
        easel_glow(easel, at, 1.4, colour_fade(colour, 0.8));
    }
    const double trail = real_min(weapon->speed / 10, flown - behind);
    easel_streak(easel, vec2_along(at, shot->direction, -trail), at,
                 (Stroke){0.15, colour_fade(colour, 0.6)});
    const SpriteName own = sprite_name("shot_%s", weapon->name);
    easel_sprite(
        easel,
        (SpriteDraw){.name = canvas_has_sprite(easel->canvas, own.text) ? own.text : "shot_bow",
                     .at = at,
                     .radians = radians_of(shot->direction)});
}

void things_draw_shots(const Scene *scene)
{
    for (int i = 0; i < scene->world->shot_count; i++) {
        const Attack *shot = &scene->world->shots[i];
        if (shot->held_tick == 0 && easel_shows(&scene->easel, shot->at, 3)) {
            draw_shot(scene, shot);
        }
    }
}
