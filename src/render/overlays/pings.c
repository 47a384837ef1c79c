#include "render/overlays/pings.h"

#define TARGET_RADIUS 0.62

void mark_draw_emblem(const Easel *easel, Vec2 at, HeroClass hero, double scale)
{
    easel_sprite(
        easel,
        (SpriteDraw){.name = phrase("emblem_%s", HERO_NAMES[hero]).text, .at = at, .scale = scale});
}

void mark_draw_target_ring(const Easel *easel, Vec2 at, HeroSet heroes)
{
    const double share = 2 * PI / hero_set_size(heroes);
    Arc arc = {at, TARGET_RADIUS, easel->seconds * 0.8, share - 0.4};
    FOR_EACH_HERO (hero) {
        if (hero_in(heroes, hero)) {
            easel_arc(easel, arc, (Stroke){0.16, colour_fade(COLOUR_INK, 0.8)});
            easel_arc(easel, arc, (Stroke){0.09, colour_of_hero(hero)});
            arc.start += share;
        }
    }
}

void mark_draw_target_emblems(const Easel *easel, Vec2 at, HeroSet heroes)
{
    /* Round the ring's west side, where the badge of whoever stands below is not. */
    double degrees = 150 - 18 * (hero_set_size(heroes) - 1);
    FOR_EACH_HERO (hero) {
        if (hero_in(heroes, hero)) {
            mark_draw_emblem(easel, vec2_along(at, vec2_from_degrees(degrees), TARGET_RADIUS), hero,
                             0.48);
            degrees += 42;
        }
    }
}

void mark_draw_spot(const Easel *easel, Vec2 at, HeroClass hero)
{
    const Colour colour = colour_of_hero(hero);
    easel_disc(easel, at, 0.42, colour_fade(colour, 0.18));
    for (int i = 0; i < 4; i++) {
        const Arc arc = {at, 0.42, i * PI / 2 - easel->seconds * 0.8, PI / 3};
        easel_arc(easel, arc, (Stroke){0.07, colour});
    }
    mark_draw_emblem(easel, at, hero, 0.48);
}

void mark_draw_route(const Easel *easel, const Vec2 *points, int count, HeroClass hero)
{
    const Colour colour = colour_of_hero(hero);
    for (int i = 1; i < count; i++) {
        easel_dashes(easel, points[i - 1], points[i], (Stroke){0.065, colour_fade(colour, 0.85)});
    }
    if (count >= 2) {
        const Vec2 way = vec2_towards(points[count - 2], points[count - 1]);
        easel_sprite(easel, (SpriteDraw){.name = "chevron",
                                         .at = points[count - 1],
                                         .scale = 0.7,
                                         .radians = radians_of(way),
                                         .tint = colour});
    }
}

static void draw_targets(const Scene *scene, void (*draw)(const Easel *, Vec2, HeroSet))
{
    const World *world = scene->world;
    for (int i = 0; i < world->enemy_count; i++) {
        if (world->marks.enemies[i] != 0 && enemy_is_alive(&world->enemies[i])) {
            draw(&scene->easel, scene_place(scene, actor_enemy(i)), world->marks.enemies[i]);
        }
    }
}

void marks_draw_ground(const Scene *scene)
{
    const Marks *marks = &scene->world->marks;
    FOR_EACH_HERO (hero) {
        if (hero_in(marks->spotted, hero) && scene->world->outcome == OUTCOME_RUNNING) {
            mark_draw_spot(&scene->easel, marks->spots[hero], hero);
        }
    }
    draw_targets(scene, mark_draw_target_ring);
}

void marks_draw_above(const Scene *scene)
{
    draw_targets(scene, mark_draw_target_emblems);
}
