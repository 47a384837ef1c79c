#include "render/overlays/pings.h"

#define TARGET_RADIUS 0.62

void ping_draw_emblem(const Painter *painter, Vec2 at, HeroClass hero, double scale)
{
    paint_sprite(
        painter,
        (SpriteDraw){.name = phrase("emblem_%s", HERO_NAMES[hero]).text, .at = at, .scale = scale});
}

void ping_draw_target_ring(const Painter *painter, Vec2 at, HeroSet heroes)
{
    const double share = 2 * PI / hero_set_size(heroes);
    Arc arc = {at, TARGET_RADIUS, painter->seconds * 0.8, share - 0.4};
    FOR_EACH_HERO (hero) {
        if (hero_in(heroes, hero)) {
            paint_arc(painter, arc, (Stroke){0.16, colour_fade(COLOUR_INK, 0.8)});
            paint_arc(painter, arc, (Stroke){0.09, colour_of_hero(hero)});
            arc.start += share;
        }
    }
}

void ping_draw_target_emblems(const Painter *painter, Vec2 at, HeroSet heroes)
{
    /* Round the ring's west side, where the badge of whoever stands below is not. */
    double degrees = 150 - 18 * (hero_set_size(heroes) - 1);
    FOR_EACH_HERO (hero) {
        if (hero_in(heroes, hero)) {
            ping_draw_emblem(painter, vec2_along(at, vec2_from_degrees(degrees), TARGET_RADIUS),
                             hero, 0.48);
            degrees += 42;
        }
    }
}

void ping_draw_spot(const Painter *painter, Vec2 at, HeroClass hero)
{
    const Colour colour = colour_of_hero(hero);
    paint_disc(painter, at, 0.42, colour_fade(colour, 0.18));
    for (int i = 0; i < 4; i++) {
        const Arc arc = {at, 0.42, i * PI / 2 - painter->seconds * 0.8, PI / 3};
        paint_arc(painter, arc, (Stroke){0.07, colour});
    }
    ping_draw_emblem(painter, at, hero, 0.48);
}

void ping_draw_route(const Painter *painter, const Vec2 *points, int count, HeroClass hero)
{
    const Colour colour = colour_of_hero(hero);
    for (int i = 1; i < count; i++) {
        paint_dashes(painter, points[i - 1], points[i], (Stroke){0.065, colour_fade(colour, 0.85)});
    }
    if (count >= 2) {
        const Vec2 dir = vec2_towards(points[count - 2], points[count - 1]);
        paint_sprite(painter, (SpriteDraw){.name = "chevron",
                                           .at = points[count - 1],
                                           .scale = 0.7,
                                           .radians = radians_of(dir),
                                           .tint = colour});
    }
}

static void draw_targets(const Scene *scene, void (*draw)(const Painter *, Vec2, HeroSet))
{
    const World *world = scene->world;
    for (int i = 0; i < world->enemy_count; i++) {
        if (world->pings.enemies[i] != 0 && enemy_is_alive(&world->enemies[i])) {
            draw(&scene->painter, scene_place(scene, actor_enemy(i)), world->pings.enemies[i]);
        }
    }
}

void pings_draw_ground(const Scene *scene)
{
    const Pings *pings = &scene->world->pings;
    FOR_EACH_HERO (hero) {
        if (hero_in(pings->spotted, hero) && scene->world->outcome == OUTCOME_RUNNING) {
            ping_draw_spot(&scene->painter, pings->spots[hero], hero);
        }
    }
    draw_targets(scene, ping_draw_target_ring);
}

void pings_draw_above(const Scene *scene)
{
    draw_targets(scene, ping_draw_target_emblems);
}
