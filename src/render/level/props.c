#include "render/level/props.h"

#include "render/level/scenery.h"
#include "render/overlays/duties.h"

#define DRUM_LENGTH 0.85
#define FORESHORTENING 0.35 /* of height, seen from above */

/* A pillar off its foot is a row of drums, so that it can be of any length and at any slant. */
static void draw_drums(const Scene *scene, const Prop *pillar, double fallen)
{
    const double height = prop_profile(scene->world, pillar)->height;
    const Vec2 foot = vec2_along(pillar->at, pillar->facing, -0.5 * fallen);
    const Vec2 tip =
        raised(vec2_along(pillar->at, pillar->facing, pillar->length * sin(fallen * PI / 2)),
               height * FORESHORTENING * cos(fallen * PI / 2));
    const Vec2 dir = vec2_towards(foot, tip);
    const double span = real_max(vec2_distance(foot, tip) - DRUM_LENGTH, 0);
    const int gaps = (int)ceil(span / DRUM_LENGTH);
    for (int i = 0; i <= gaps; i++) {
        const double along = DRUM_LENGTH / 2 + span * i / int_max(gaps, 1);
        paint_sprite(&scene->painter,
                     (SpriteDraw){.name = i == 0 || i == gaps ? "pillar_end" : "pillar_drum",
                                  .at = vec2_along(foot, dir, along),
                                  .radians = radians_of(dir),
                                  .flip_x = i == 0,
                                  .flip_y = dir.x < 0});
    }
}

void props_draw_ground(const Scene *scene)
{
    const World *world = scene->world;
    for (int i = 0; i < world->debris_count; i++) {
        const Debris *piece = &world->debris[i];
        const double behind = scene->fraction - 1;
        paint_sprite(
            &scene->painter,
            (SpriteDraw){.name = "plank",
                         .at = vec2_along(piece->at, piece->drift.velocity, behind),
                         .radians = radians_of(piece->facing) + piece->drift.spin * behind});
    }
    for (int i = 0; i < world->prop_count; i++) {
        const Prop *prop = &world->props[i];
        if (prop->state == PROP_FALLEN && paint_shows(&scene->painter, prop->at, prop->bound)) {
            draw_drums(scene, prop, 1);
        }
    }
}

static void draw_barrel(const Scene *scene, int index, const Phrase *carriage)
{
    const Prop *cannon = &scene->world->props[index];
    const PropProfile *profile = prop_profile(scene->world, cannon);
    const int reload = scene->world->rules->weapons[profile->weapon].cooldown_ticks;
    const double loaded =
        cannon->due_tick == 0 ? 1 : scene_progress(scene, cannon->due_tick, reload);
    const Vec2 dir = scene_facing(scene, actor_prop(index));
    paint_sprite(&scene->painter, (SpriteDraw){.name = phrase("%s_barrel", carriage->text).text,
                                               .at = vec2_along(raised(cannon->at, 0.12), dir,
                                                                -0.3 * (1 - ease_out(loaded))),
                                               .radians = radians_of(dir),
                                               .flip_y = dir.x < 0});
    const int shown = int_min(cannon->balls, 6);
    for (int i = 0; i < shown; i++) {
        const Vec2 offset = {(i - (shown - 1) / 2.0) * 0.27, 0.56};
        paint_sprite(
            &scene->painter,
            (SpriteDraw){.name = "shot_cannon", .at = vec2_add(cannon->at, offset), .scale = 0.65});
    }
    if (loaded < 1 && cannon->balls > 0) {
        paint_gauge(&scene->painter, raised(cannon->at, 0.85), 0.18, loaded, COLOUR_GOLD);
    }
}

static Phrase sprite_for(const Scene *scene, int index)
{
    Canvas *canvas = scene->painter.canvas;
    const Prop *prop = &scene->world->props[index];
    const char *kind = prop_profile(scene->world, prop)->name;
    const Phrase themed =
        phrase("%s_%s", kind, prop->state == PROP_PULLED ? "pulled" : scene->theme->name);
    if (!canvas_has_sprite(canvas, themed.text)) {
        return phrase("%s", canvas_has_sprite(canvas, kind) ? kind : "crate");
    }
    const Phrase second = phrase("%s_2", themed.text);
    return index % 2 == 1 && canvas_has_sprite(canvas, second.text) ? second : themed;
}

void prop_draw(const Scene *scene, int index)
{
    const Prop *prop = &scene->world->props[index];
    const PropProfile *profile = prop_profile(scene->world, prop);
    if (prop->state == PROP_FALLING) {
        const int ticks = scene->world->rules->weapons[profile->weapon].windup_ticks;
        draw_drums(scene, prop, pow(scene_progress(scene, prop->due_tick, ticks), 2));
        return;
    }
    if (prop->state == PROP_FALLEN || prop->state == PROP_BROKEN) {
        return;
    }
    const Phrase name = sprite_for(scene, index);
    SpriteDraw draw = {.name = name.text, .at = scene_place(scene, actor_prop(index))};
    if (profile->size.x > 0) {
        /* A square looks the same after a quarter turn, and its sprite must stay upright. */
        const double period = profile->size.x == profile->size.y ? PI / 2 : PI;
        draw.radians = remainder(radians_of(scene_facing(scene, actor_prop(index))), period);
    }
    draw.zoom = prop->state == PROP_LIT ? 1.2 : 1;
    paint_sprite(&scene->painter, draw);
    if (profile->ring_ticks > 0) {
        paint_sprite(&scene->painter, (SpriteDraw){.name = "bell_body",
                                                   .at = raised(draw.at, 0.8),
                                                   .radians = duties_bell_tilt(scene, prop)});
    }
    if (prop->state == PROP_LIT) {
        flame_draw(&scene->painter, raised(draw.at, 0.6), 1.15);
    } else if (prop->health < profile->health) {
        draw.name = "cracks";
        paint_sprite(&scene->painter, draw);
    }
    if (profile->balls > 0) {
        draw_barrel(scene, index, &name);
    }
}
