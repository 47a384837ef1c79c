#include "render/actors/mimic.h"

#include "render/actors/item_icons.h"
#include "render/actors/loot.h"
#include "sim/loot/gear.h"
#include "sim/loot/mimic.h"

enum { OPENING_TICKS = 20, SNAP_TICKS = 16 };

/* How far its lid is lifted, in tiles. */
#define GAPE_AT_REST 0.3
#define GAPE_WIDEST 0.85

/* Of its wind-up, while it has one. */
static const Weapon *move_of(const World *world, const Enemy *mimic)
{
    return &world->rules->weapons[mimic->windup.weapon];
}

static double progress_of(const Scene *scene, const Enemy *mimic, const Weapon *move)
{
    return scene_progress(scene, mimic->windup.release_tick, move->windup_ticks);
}

bool mimic_is_staggered(const World *world, const Enemy *mimic)
{
    return enemy_is_staggered(world, mimic) &&
           world->tick >= mimic->alert_tick + world->rules->gear.mimic.waking_ticks;
}

static double gape_of(const Scene *scene, int index)
{
    const Enemy *mimic = &scene->world->enemies[index];
    const Weapon *move = move_of(scene->world, mimic);
    if (enemy_is_winding_up(mimic) && move->heals > 0) {
        return GAPE_AT_REST * (1 + paint_wave(&scene->painter, 4.5, 0));
    }
    if (enemy_is_winding_up(mimic)) {
        const double widest = move->guard_ticks > 0 ? 0 : GAPE_WIDEST;
        return GAPE_AT_REST + (widest - GAPE_AT_REST) * ease_out(progress_of(scene, mimic, move));
    }
    const Motion *motion = motion_of(scene->history, actor_enemy(index));
    const double resting = GAPE_AT_REST + 0.05 * paint_wave(&scene->painter, 1.1, 0);
    if (motion->attack_tick != 0) {
        return resting * real_min((scene->clock - motion->attack_tick) / SNAP_TICKS, 1);
    }
    const double age = scene_since(scene, mimic->alert_tick);
    const double roar =
        sin(PI * real_clamp(age / scene->world->rules->gear.mimic.waking_ticks, 0, 1));
    return (resting + (GAPE_WIDEST - GAPE_AT_REST) * roar) * ease_out(age / OPENING_TICKS);
}

static void draw_parts(const Painter *painter, SpriteDraw part, double gape)
{
    const Vec2 feet = part.at;
    const Vec2 up = vec2_from_radians(part.radians - PI / 2);
    part.name = "mimic_throat";
    part.at = vec2_along(feet, up, gape - 0.62);
    if (!part.additive) {
        paint_sprite(painter, part);
    }
    part.name = "mimic_jaw";
    part.at = feet;
    paint_sprite(painter, part);
    if (gape > GAPE_AT_REST / 2) {
        part.name = "mimic_tongue";
        paint_sprite(painter, part);
    }
    part.name = "mimic_lid";
    part.at = vec2_along(feet, up, gape);
    paint_sprite(painter, part);
}

/* A move that came of its meal shows the meal: raised to strike, held up to parry, or chewed. */
static void draw_meal(const Scene *scene, const Enemy *mimic, Vec2 at)
{
    const World *world = scene->world;
    const Weapon *move = move_of(world, mimic);
    if (!enemy_is_winding_up(mimic) || mimic_meal(world) == NO_ITEM) {
        return;
    }
    const MovePool *pools = world->rules->gear.mimic.meals[item_of(world, mimic_meal(world))->kind];
    bool learnt = false;
    for (const MovePool *pool = pools; pool < pools + RANGE_COUNT; pool++) {
        for (int i = 0; i < pool->count; i++) {
            learnt = learnt || pool->weapons[i] == mimic->windup.weapon;
        }
    }
    SpriteDraw meal = {.at = raised(at, 0.45), .scale = 0.95};
    if (move->guard_ticks > 0) {
        meal.at = vec2_along(raised(at, 0.1), mimic->facing, 0.5);
        meal.zoom = mimic_guards_at(world, mimic, world->tick) ? 1.5 : 0.9;
    } else if (move->delivery == DELIVERY_SWEEP && move->heals == 0) {
        const double drawn = ease_out(progress_of(scene, mimic, move));
        const double side = mimic->facing.x < 0 ? -1 : 1;
        meal.at = vec2_add(at, vec2(side * (1.3 - 0.2 * drawn), -0.4 - 0.8 * drawn));
        meal.flip_x = side < 0;
        meal.radians = side * (0.6 - 1.3 * drawn);
        meal.zoom = 1 + 0.8 * drawn;
    }
    if (learnt) {
        loot_draw_item(scene, mimic_meal(world), meal);
    }
}

void mimic_draw(const Scene *scene, int index)
{
    const Enemy *mimic = &scene->world->enemies[index];
    const Motion *motion = motion_of(scene->history, actor_enemy(index));
    const double pace = real_min(vec2_distance(motion->before, motion->now) * 30, 1);
    const double waddle = pace * sin(motion->walked * 5);
    const bool struck_out =
        motion->attack_tick != 0 && weapon_is_melee(&scene->world->rules->weapons[motion->weapon]);
    const double lunge =
        struck_out ? 1 - ease_out((scene->clock - motion->attack_tick) / SNAP_TICKS) : 0;
    const Vec2 at = vec2_along(scene_place(scene, actor_enemy(index)), mimic->facing, 0.6 * lunge);
    const bool staggered = mimic_is_staggered(scene->world, mimic);
    SpriteDraw part = {.at = raised(feet_of(at), 0.14 * fabs(waddle)),
                       .radians = 0.08 * (staggered ? paint_wave(&scene->painter, 2.5, 0) : waddle),
                       .tint = staggered ? 0xb8d0ffff : COLOUR_WHITE};
    const double gape = gape_of(scene, index);
    draw_parts(&scene->painter, part, gape);
    const double hurt = 1 - (scene->clock - motion->hurt_tick) / HURT_TICKS;
    if (motion->hurt_tick != 0 && hurt > 0 && scene->flashes) {
        part.additive = true;
        part.tint = colour_fade(COLOUR_WHITE, hurt);
        draw_parts(&scene->painter, part, gape);
    }
    draw_meal(scene, mimic, at);
}

static void draw_move(const Scene *scene, const Enemy *mimic, const Weapon *move, Vec2 centre)
{
    const Painter *painter = &scene->painter;
    const Vec2 at = vec2_add(centre, vec2(1.05, -1.75));
    const char *advice = "";
    Colour colour = colour_of_threat(move);
    if (move->heals > 0) {
        advice = "Hit it!";
        colour = COLOUR_SUCCESS;
    } else if (move->guard_ticks > 0) {
        advice = "Hold!";
        colour = COLOUR_WHITE;
    }
    if (advice[0] != '\0') {
        const bool open =
            move->heals > 0 || mimic_guards_at(scene->world, mimic, scene->world->tick);
        paint_ring(painter, raised(centre, 0.2), 1.3,
                   (Stroke){open ? 0.12 : 0.04, colour_fade(colour, 0.85)});
        paint_text(painter, advice, vec2(at.x + 0.72, at.y),
                   (TextStyle){FONT_BLACK, 0.52, colour, .edge = EDGE_OUTLINE});
    }
    paint_disc(painter, at, 0.52, COLOUR_SLATE);
    paint_gauge(painter, at, 0.56, 1 - progress_of(scene, mimic, move), colour);
    paint_sprite(painter, (SpriteDraw){phrase("move_%s", move->name).text, at, .scale = 0.88});
}

static void draw_health(const Scene *scene, const Enemy *mimic)
{
    const World *world = scene->world;
    Canvas *canvas = scene->painter.canvas;
    const Rect frame = scene->painter.camera.frame;
    const double side = round(frame.h / 17);
    const Rect plate = {rect_centre(frame).x - 5 * side, frame.y + 0.2 * side, 13 * side, side};
    const double middle = rect_centre(plate).y;
    const double left = (double)mimic->health / enemy_profile(world, mimic)->health;
    Rect bar = {plate.x + 3.6 * side, middle - 0.2 * side, 8.1 * side, 0.4 * side};
    canvas_panel(canvas, plate, side / 2, (Stroke){side / 20, COLOUR_CRIMSON});
    canvas_text(canvas, "The Mimic", vec2(plate.x + 0.45 * side, middle),
                (TextStyle){FONT_BLACK, 0.5 * side, .colour = COLOUR_PARCHMENT});
    canvas_rect(canvas, rect_grow(bar, side / 20), COLOUR_INK);
    bar.w *= real_clamp(left, 0, 1);
    canvas_gradient(canvas, bar, COLOUR_DANGER, COLOUR_CRIMSON);
    if (mimic_meal(world) != NO_ITEM) {
        item_draw_icon(canvas, item_of(world, mimic_meal(world)),
                       (SpriteDraw){.at = {plate.x + 12.35 * side, middle}, .height = 0.9 * side});
    }
}

void mimic_draw_above(const Scene *scene, int index)
{
    const Enemy *mimic = &scene->world->enemies[index];
    const Weapon *move = move_of(scene->world, mimic);
    draw_health(scene, mimic);
    if (enemy_is_winding_up(mimic)) {
        draw_move(scene, mimic, move, scene_place(scene, actor_enemy(index)));
    }
}
