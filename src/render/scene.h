/* All that is needed to draw one frame of a world. */
#ifndef RENDER_SCENE_H
#define RENDER_SCENE_H

#include "render/hero_colour.h"
#include "render/motion_history.h"
#include "render/painter.h"
#include "render/theme.h"

/* A character stands this far south of its centre, which puts its chest where shots hit it. */
#define FEET_DROP 0.32

typedef struct {
    Painter painter;
    const World *world;
    const Theme *theme;
    const MotionHistory *history;
    double fraction;
    double clock; /* the view's, in ticks; unlike the world's, it never stops or goes back */
    HeroSet steered;
    bool flashes;
} Scene;

static inline Vec2 scene_place(const Scene *scene, Actor actor)
{
    const Motion *motion = motion_of(scene->history, actor);
    return vec2_lerp(motion->before, motion->now, scene->fraction);
}

static inline Vec2 scene_facing(const Scene *scene, Actor actor)
{
    const Motion *motion = motion_of(scene->history, actor);
    return vec2_unit(vec2_lerp(motion->faced, motion->facing, scene->fraction));
}

/* Ticks since a tick of the world's; negative for one to come. */
static inline double scene_since(const Scene *scene, int tick)
{
    return scene->world->tick + scene->fraction - tick;
}

/* How far along a wait of `ticks` is that ends on `end_tick`: 0..1. */
static inline double scene_progress(const Scene *scene, int end_tick, int ticks)
{
    return real_clamp(1 + scene_since(scene, end_tick) / int_max(ticks, 1), 0, 1);
}

typedef struct {
    Cell first, last;
} CellRange;

/* The room's cells that are in the frame, or near enough to reach into it. Never empty. */
static inline CellRange scene_cells(const Scene *scene)
{
    const Rect shown = rect_grow(camera_visible(&scene->painter.camera), 2);
    const Room *room = scene->world->room;
    return (CellRange){
        cell_at(room_confine(room, vec2(shown.x, shown.y), 0.5)),
        cell_at(room_confine(room, vec2(shown.x + shown.w, shown.y + shown.h), 0.5))};
}

/* Whether one can stand there, as things are. */
static inline bool tile_is_ground(Tile tile)
{
    return (TILE_BIT(tile) & TILES_UNWALKABLE) == 0 && (TILE_BIT(tile) & TILES_OPAQUE) == 0;
}

static inline Vec2 feet_of(Vec2 centre)
{
    return raised(centre, -FEET_DROP);
}

static inline Colour colour_of_actor(Actor actor)
{
    return actor.kind == ACTOR_HERO ? colour_of_hero((HeroClass)actor.index) : COLOUR_DANGER;
}

/* Red is kept for what kills: a blow that only stuns, drags or robs is amber or icy. */
static inline Colour colour_of_threat(const Weapon *weapon)
{
    if (weapon->damage > 0 || weapon->burst != NO_WEAPON) {
        return COLOUR_DANGER;
    }
    return weapon->stun_ticks > 0 ? COLOUR_ICE : COLOUR_GOLD;
}

/* The floor that a sweep covers. */
static inline Arc sweep_area(const Weapon *weapon, Vec2 at, Vec2 aim)
{
    const double half = weapon->arc_degrees * PI / 180;
    return (Arc){at, weapon->reach, radians_of(aim) - half,
                 weapon->arc_degrees >= 180 ? 2 * PI : 2 * half};
}

/* Starts fast and settles: 0..1 for 0..1, and clamped outside. */
static inline double ease_out(double fraction)
{
    const double left = 1 - real_clamp(fraction, 0, 1);
    return 1 - left * left * left;
}

#endif
