#include "render/view.h"

#include <assert.h>

#include "base/memory.h"
#include "render/actors/characters.h"
#include "render/actors/king.h"
#include "render/actors/loot.h"
#include "render/actors/projectiles.h"
#include "render/fx/effects.h"
#include "render/fx/fx.h"
#include "render/fx/kill_effects.h"
#include "render/level/doors.h"
#include "render/level/dynamic_tiles.h"
#include "render/level/gates.h"
#include "render/level/props.h"
#include "render/level/scenery.h"
#include "render/overlays/countdown.h"
#include "render/overlays/danger_zones.h"
#include "render/overlays/duties.h"
#include "render/overlays/pings.h"
#include "render/overlays/sight.h"
#include "render/overlays/telegraphs.h"

/* The share of the way to its goal that a following camera goes in a tick. */
#define CAMERA_CHASE 0.12

/* Whatever stands upright, and so hides what is north of it. */
typedef struct {
    double depth;
    Actor actor;
} Upright;

struct View {
    Scenery scenery;
    MotionHistory history;
    Effects effects;
    Sight sight;
    int world_tick;

    /* As of the last frame. The painter's camera is the steady one. */
    Painter painter;
    double fraction;
    bool has_focus;
    Vec2 focus;

    Upright uprights[HERO_COUNT + ENEMY_CAPACITY + PROP_CAPACITY];
};

View *view_create(void)
{
    View *view = NEW(View, 1);
    view->painter.camera.tile = 1;
    return view;
}

void view_destroy(View *view)
{
    if (view != NULL) {
        scenery_free(&view->scenery);
        sight_clear(&view->sight);
        free(view);
    }
}

void view_enter(View *view, const World *world)
{
    scenery_free(&view->scenery);
    view->scenery = scenery_plan(world->room);
    sight_clear(&view->sight);
    history_start(&view->history, world);
    effects_enter(&view->effects, world);
    view->world_tick = world->tick;
    view->has_focus = false;
}

void view_tick(View *view, const World *world)
{
    view->effects.clock++;
    history_follow(&view->history, world);
    if (world->tick == view->world_tick) {
        return;
    }
    view->world_tick = world->tick;
    effects_start(&view->effects, world);
    for (int i = 0; i < world->events.count; i++) {
        history_note(&view->history, &world->events.items[i], view->effects.clock);
    }
}

bool view_king_enters(const View *view, const World *world)
{
    return king_begins_entrance(&view->history, world);
}

/* The box round the steered heroes, or else round the living, or else round the whole party. */
static Rect area_of_interest(const Scene *scene)
{
    const HeroSet party = ALL_HEROES & ~world_heroes_with(scene->world, LIFE_ABSENT);
    HeroSet set = scene->steered & party;
    set = set != 0 ? set : world_heroes_with(scene->world, LIFE_ALIVE);
    set = set != 0 ? set : party;
    Vec2 low = {ROOM_SIDE_LIMIT, ROOM_SIDE_LIMIT};
    Vec2 high = {0, 0};
    FOR_EACH_HERO_IN (seat, set) {
        const Vec2 at = scene_place(scene, actor_hero(seat));
        low = vec2(real_min(low.x, at.x), real_min(low.y, at.y));
        high = vec2(real_max(high.x, at.x), real_max(high.y, at.y));
    }
    return set != 0 ? (Rect){low.x, low.y, high.x - low.x, high.y - low.y} : (Rect){0};
}

static Camera aim_camera(View *view, const Scene *scene, Rect frame)
{
    const Rect interest = area_of_interest(scene);
    const double ticks = real_max(0, scene->clock - view->painter.seconds * TICKS_PER_SECOND);
    const double share = view->has_focus ? 1 - pow(1 - CAMERA_CHASE, ticks) : 1;
    view->focus = vec2_lerp(view->focus, rect_centre(interest), share);
    view->has_focus = true;
    const Room *room = scene->world->room;
    return camera_frame(frame, vec2(room->width, room->height),
                        rect_around(view->focus, interest.w, interest.h));
}

static int compare_depths(const void *first, const void *second)
{
    const Upright *a = first;
    const Upright *b = second;
    if (a->depth != b->depth) {
        return a->depth < b->depth ? -1 : 1;
    }
    return a->actor.kind != b->actor.kind ? (int)b->actor.kind - (int)a->actor.kind
                                          : a->actor.index - b->actor.index;
}

static int gather_uprights(const Scene *scene, Upright *uprights)
{
    const World *world = scene->world;
    const int counts[ACTOR_KIND_COUNT] = {0, HERO_COUNT, world->enemy_count, world->prop_count};
    int count = 0;
    for (ActorKind kind = ACTOR_HERO; kind < ACTOR_KIND_COUNT; kind++) {
        for (Actor actor = {kind, 0}; actor.index < counts[kind]; actor.index++) {
            const Vec2 at = scene_place(scene, actor);
            const bool fallen = kind == ACTOR_ENEMY && !character_is_upright(scene, actor.index);
            if (world_has(world, actor) && !fallen && paint_shows(&scene->painter, at, 3)) {
                uprights[count++] = (Upright){at.y, actor};
            }
        }
    }
    qsort(uprights, (size_t)count, sizeof(Upright), compare_depths);
    return count;
}

static void draw_uprights(const Scene *scene, Upright *uprights)
{
    const int count = gather_uprights(scene, uprights);
    loot_draw_between(scene, -INFINITY, count > 0 ? uprights[0].depth : INFINITY);
    for (int i = 0; i < count; i++) {
        const Actor actor = uprights[i].actor;
        if (actor.kind == ACTOR_HERO) {
            character_draw_hero(scene, (HeroClass)actor.index);
        } else if (actor.kind == ACTOR_ENEMY) {
            character_draw_enemy(scene, actor.index);
        } else {
            prop_draw(scene, actor.index);
        }
        loot_draw_between(scene, uprights[i].depth,
                          i + 1 < count ? uprights[i + 1].depth : INFINITY);
    }
}

static void draw_marks(RoomMarks marks, const Painter *painter)
{
    if (marks.draw != NULL) {
        marks.draw(marks.self, painter);
    }
}

/* Under every figure and warning. */
static void draw_low_effects(const Effects *effects, const Scene *scene)
{
    particles_draw(&effects->stains, scene);
    wreckage_draw(scene, &effects->dents, WRECKAGE_FLOOR);
    if (scene->flashes) {
        canvas_rect(scene->painter.canvas, scene->painter.camera.frame,
                    fx_gloom_at(effects, scene->clock));
    }
    particles_draw(&effects->floor, scene);
    doors_draw(scene, &effects->openings, WRECKAGE_FLOOR);
}

/* Over the figures, but under shots, badges and orders. */
static void draw_high_effects(const Effects *effects, const Scene *scene)
{
    particles_draw(&effects->air, scene);
    doors_draw(scene, &effects->openings, WRECKAGE_AIR);
    wreckage_draw(scene, &effects->dents, WRECKAGE_AIR);
    kill_effects_draw_streak(effects, scene);
    if (scene->flashes) {
        canvas_rect(scene->painter.canvas, scene->painter.camera.frame,
                    fx_flash_at(effects, scene->clock));
    }
}

/* From the floor up. */
static void draw_scene(View *view, const Scene *scene, const ViewDef *def)
{
    const Painter *painter = &scene->painter;
    scenery_draw(&view->scenery, painter);
    if (def->show_sight || def->watcher.kind == ACTOR_ENEMY) {
        sight_draw(&view->sight, scene, def->watcher);
    }
    draw_low_effects(&view->effects, scene);
    scenery_draw_flames(&view->scenery, painter);
    dynamic_tiles_draw(scene);
    gates_draw_ground(scene);
    characters_draw_ground(scene);
    props_draw_ground(scene);
    loot_draw_ground(scene);
    countdown_draw(scene, def->held_ticks);
    duties_draw_ground(scene);
    danger_zones_draw(scene);
    pings_draw_ground(scene);
    telegraphs_draw_ground(scene);
    draw_marks(def->marks, painter);
    draw_uprights(scene, view->uprights);
    draw_high_effects(&view->effects, scene);
    projectiles_draw(scene);
    gates_draw_above(scene);
    loot_draw_purse(scene);
    draw_marks(def->raised_marks, painter);
    duties_draw_above(scene);
    telegraphs_draw_above(scene);
    pings_draw_above(scene);
}

void view_draw(View *view, Canvas *canvas, const World *world, const ViewDef *def)
{
    assert(view->scenery.decor.room == world->room);
    Scene scene = {.world = world,
                   .theme = view->scenery.decor.theme,
                   .history = &view->history,
                   .fraction = def->fraction,
                   .clock = view->effects.clock + def->fraction,
                   .steered = def->steered,
                   .flashes = !def->no_flashes};
    scene.painter =
        (Painter){canvas, aim_camera(view, &scene, def->frame), scene.clock / TICKS_PER_SECOND};
    view->painter = scene.painter;
    view->fraction = def->fraction;
    if (!def->no_shake) {
        const Vec2 shaken = paint_pixel(&scene.painter, fx_shake_at(&view->effects, scene.clock));
        scene.painter.camera.origin = vec2(round(shaken.x), round(shaken.y));
    }
    canvas_clip(canvas, def->frame);
    draw_scene(view, &scene, def);
    canvas_clip(canvas, canvas_bounds(canvas));
}

Vec2 view_to_room(const View *view, Vec2 pixel)
{
    return camera_to_room(&view->painter.camera, pixel);
}

Vec2 view_to_pixel(const View *view, Vec2 point)
{
    return paint_pixel(&view->painter, point);
}

const Painter *view_painter(const View *view)
{
    return &view->painter;
}

double view_tile_pixels(const View *view)
{
    return view->painter.camera.tile;
}

Vec2 view_place_of(const View *view, Actor actor)
{
    const Motion *motion = motion_of(&view->history, actor);
    return vec2_lerp(motion->before, motion->now, view->fraction);
}

void view_draw_mark(const View *view, Vec2 at, HeroClass hero)
{
    ping_draw_target_ring(&view->painter, at, hero_bit(hero));
    ping_draw_target_emblems(&view->painter, at, hero_bit(hero));
}

void view_draw_spot(const View *view, Vec2 at, HeroClass hero)
{
    ping_draw_spot(&view->painter, at, hero);
}

void view_draw_cursor(const View *view, Vec2 at, HeroClass hero)
{
    paint_sprite(
        &view->painter,
        (SpriteDraw){.name = "cursor", .at = at, .scale = 0.7, .tint = colour_of_hero(hero)});
    ping_draw_emblem(&view->painter, vec2_add(at, vec2(0.42, 0.42)), hero, 0.36);
}

void view_draw_route(const View *view, const Vec2 *points, int count, HeroClass hero)
{
    ping_draw_route(&view->painter, points, count, hero);
}

void view_draw_ghost(const View *view, Vec2 at, Vec2 facing, HeroClass hero)
{
    paint_sprite(&view->painter, (SpriteDraw){.name = HERO_NAMES[hero],
                                              .at = feet_of(at),
                                              .flip_x = facing.x < 0,
                                              .tint = colour_fade(COLOUR_ICE, 0.4)});
}
