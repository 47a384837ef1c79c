#include "render/actors/projectiles.h"

#define TONGUE 0xff8aa8ffU
#define EMBER_GAP 0.35 /* tiles */

enum { EMBERS = 7 };

void projectiles_draw_chain(const Painter *painter, Vec2 from, Vec2 to)
{
    const Vec2 dir = vec2_towards(to, from);
    for (int link = 1; link * CHAIN_LINK_LENGTH < vec2_distance(from, to); link++) {
        paint_sprite(painter, (SpriteDraw){.name = "chain_link",
                                           .at = vec2_along(to, dir, link * CHAIN_LINK_LENGTH),
                                           .radians = radians_of(dir)});
    }
}

/* A shot that drags is on a chain, and an enemy's that stuns is on the end of its tongue. */
static void draw_tether(const Scene *scene, const Attack *shot, const Weapon *weapon, Vec2 tip)
{
    const Vec2 mouth = raised(scene_place(scene, shot->id.owner), 0.25);
    if (weapon->pull_speed > 0) {
        projectiles_draw_chain(&scene->painter, mouth, tip);
    } else {
        paint_line(&scene->painter, mouth, tip, (Stroke){0.28, COLOUR_INK});
        paint_line(&scene->painter, mouth, tip, (Stroke){0.18, TONGUE});
    }
}

/* They hang where they were shed, and dwindle as the shot draws away. */
static void draw_embers(const Painter *painter, const Attack *shot, Vec2 at, double flown)
{
    const int newest = real_floor(flown / EMBER_GAP);
    for (int i = int_max(newest - EMBERS + 1, 1); i <= newest; i++) {
        const double behind = flown - i * EMBER_GAP;
        const double life = behind / (EMBERS * EMBER_GAP);
        const double drift = (noise_at(i, shot->id.tick, 0) - 0.5) * life;
        const Vec2 place = vec2_along(vec2_along(at, shot->direction, -behind),
                                      vec2_perpendicular(shot->direction), drift);
        paint_sprite(painter, (SpriteDraw){.name = "blaze",
                                           .at = raised(place, 0.3 * life),
                                           .zoom = 0.02 + 0.36 * (1 - life)});
    }
}

static void draw_shot(const Scene *scene, const Attack *shot)
{
    const Painter *painter = &scene->painter;
    const Weapon *weapon = &scene->world->rules->weapons[shot->weapon];
    const double flown = vec2_distance(shot->origin, shot->at);
    const double behind = real_min(weapon->speed / TICKS_PER_SECOND * (1 - scene->fraction), flown);
    const Vec2 at = vec2_along(shot->at, shot->direction, -behind);
    const Actor owner = shot->id.owner;
    Colour colour = colour_of_actor(owner);
    if (weapon->burst != NO_WEAPON && owner.kind != ACTOR_ENEMY) {
        colour = COLOUR_EMBER;
        paint_glow(painter, at, 1.4, colour_fade(colour, 0.8));
        draw_embers(painter, shot, at, flown - behind);
    }
    const double trail = real_min(0.6 + weapon->speed / 12, flown - behind);
    if (owner.kind == ACTOR_ENEMY && (weapon->pull_speed > 0 || weapon->stun_ticks > 0)) {
        draw_tether(scene, shot, weapon, at);
    } else {
        paint_streak(painter, vec2_along(at, shot->direction, -trail), at,
                     (Stroke){0.15, colour_fade(colour, 0.6)});
    }
    const Phrase own = phrase("shot_%s", weapon->name);
    paint_sprite(
        painter,
        (SpriteDraw){.name = canvas_has_sprite(painter->canvas, own.text) ? own.text : "shot_bow",
                     .at = at,
                     .radians = radians_of(shot->direction)});
}

void projectiles_draw(const Scene *scene)
{
    for (int i = 0; i < scene->world->shot_count; i++) {
        const Attack *shot = &scene->world->shots[i];
        if (paint_shows(&scene->painter, shot->at, 3)) {
            draw_shot(scene, shot);
        }
    }
}
