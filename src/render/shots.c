#include "render/shots.h"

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
    if (weapon->burst != NO_WEAPON && owner.kind != ACTOR_ENEMY) {
        colour = COLOUR_EMBER;
        easel_glow(easel, at, 1.4, colour_fade(colour, 0.8));
    }
    const double trail = real_min(0.6 + weapon->speed / 12, flown - behind);
    easel_streak(easel, vec2_along(at, shot->direction, -trail), at,
                 (Stroke){0.15, colour_fade(colour, 0.6)});
    const SpriteName own = sprite_name("shot_%s", weapon->name);
    easel_sprite(
        easel,
        (SpriteDraw){.name = canvas_has_sprite(easel->canvas, own.text) ? own.text : "shot_bow",
                     .at = at,
                     .radians = radians_of(shot->direction)});
}

void shots_draw(const Scene *scene)
{
    for (int i = 0; i < scene->world->shot_count; i++) {
        const Attack *shot = &scene->world->shots[i];
        if (shot->held_tick == 0 && easel_shows(&scene->easel, shot->at, 3)) {
            draw_shot(scene, shot);
        }
    }
}
