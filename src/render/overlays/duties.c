#include "render/overlays/duties.h"

#include "sim/actors/sentry.h"
#include "sim/level/bell.h"

enum { SWING_TICKS = 150 };

#define FOOTPRINT_GAP 0.65
#define TRACK_OFFSET 0.17 /* to the right, so that the way back lies beside the way out */

static void draw_leg(const Painter *painter, Vec2 from, Vec2 to)
{
    const Vec2 way = vec2_towards(from, to);
    const int count = (int)(vec2_distance(from, to) / FOOTPRINT_GAP);
    const Vec2 aside = vec2_scale(vec2_perpendicular(way), TRACK_OFFSET);
    paint_line(painter, vec2_add(from, aside), vec2_add(to, aside),
               (Stroke){0.2, colour_fade(COLOUR_CRIMSON, 0.55)});
    for (int i = 1; i < count; i++) {
        const Vec2 at = vec2_lerp(from, to, (double)i / count);
        if (paint_shows(painter, at, 1)) {
            paint_sprite(painter, (SpriteDraw){.name = "chevron",
                                               .at = vec2_add(at, aside),
                                               .scale = 0.42,
                                               .radians = radians_of(way),
                                               .tint = COLOUR_PARCHMENT});
        }
    }
}

/* When the sentry is there, counted from GO. */
static Phrase times_at(const EnemySpawn *sentry, int corner)
{
    const double arrival = (double)round_arrival_ticks(sentry, corner) / TICKS_PER_SECOND;
    const double pause = (double)sentry->round.pause_ticks / TICKS_PER_SECOND;
    return pause > 0 ? phrase("%.1f–%.1f s", arrival, arrival + pause) : phrase("%.1f s", arrival);
}

/* A round may come by one place more than once. */
static int earlier_visits(const EnemySpawn *sentry, int corner)
{
    int visits = 0;
    for (int i = 1; i < corner; i++) {
        visits += vec2_within(round_corner(sentry, i), round_corner(sentry, corner), 0.5);
    }
    return visits;
}

static void draw_round(const Painter *painter, const EnemySpawn *sentry)
{
    const TextStyle style = {FONT_BLACK, 0.3, COLOUR_PARCHMENT, ALIGN_CENTRE, .edge = EDGE_OUTLINE};
    for (int corner = 1; corner <= sentry->round.stop_count + 1; corner++) {
        draw_leg(painter, round_corner(sentry, corner - 1), round_corner(sentry, corner));
    }
    for (int corner = 1; corner <= sentry->round.stop_count + 1; corner++) {
        const Vec2 at = round_corner(sentry, corner);
        if (paint_shows(painter, at, 2)) {
            paint_ring(painter, at, 0.24, (Stroke){0.12, colour_fade(COLOUR_INK, 0.6)});
            paint_ring(painter, at, 0.24, (Stroke){0.06, COLOUR_ALARM});
            paint_text(painter, times_at(sentry, corner).text,
                       raised(at, -0.85 - 0.34 * earlier_visits(sentry, corner)), style);
        }
    }
}

void duties_draw_ground(const Scene *scene)
{
    const World *world = scene->world;
    for (int i = 0; i < world->enemy_count; i++) {
        const Prop *bell = bell_of(world, i);
        if (world->enemies[i].state == ENEMY_IDLE && enemy_has_round(world, i)) {
            draw_round(&scene->painter, &world->room->enemies[i]);
        }
        if (bell != NULL) {
            const Vec2 ringer = scene_place(scene, actor_enemy(i));
            paint_line(&scene->painter, ringer, bell->at,
                       (Stroke){0.1, colour_fade(COLOUR_INK, 0.35)});
            paint_dashes(&scene->painter, ringer, bell->at, (Stroke){0.055, COLOUR_EMBER});
        }
    }
}

/* How near the ringer is to ringing: 0..1, and 0 unless it is hauling. */
static double haul_of(const Scene *scene, int ringer)
{
    const Prop *bell = bell_of(scene->world, ringer);
    const int ring_tick = scene->world->enemies[ringer].ring_tick;
    return bell != NULL && ring_tick != 0
               ? scene_progress(scene, ring_tick, prop_profile(scene->world, bell)->ring_ticks)
               : 0;
}

void duties_draw_above(const Scene *scene)
{
    const Painter *painter = &scene->painter;
    for (int i = 0; i < scene->world->enemy_count; i++) {
        const Prop *bell = bell_of(scene->world, i);
        if (bell == NULL) {
            continue;
        }
        const Vec2 ringer = scene_place(scene, actor_enemy(i));
        const double haul = haul_of(scene, i);
        if (haul > 0) {
            const Vec2 yoke = raised(bell->at, 0.8);
            paint_line(painter, ringer, yoke, (Stroke){0.11, COLOUR_INK});
            paint_line(painter, ringer, yoke, (Stroke){0.05, COLOUR_PARCHMENT});
            paint_gauge(painter, raised(bell->at, 0.35), 0.85, haul, COLOUR_EMBER);
        }
        paint_sprite(painter, (SpriteDraw){.name = "bell_body",
                                           .at = vec2_add(ringer, vec2(-0.42, -1.25)),
                                           .scale = 0.62});
    }
}

double duties_bell_tilt(const Scene *scene, const Prop *bell)
{
    if (bell_was_rung(bell)) {
        const double age = scene_since(scene, bell->due_tick);
        return 0.7 * real_max(1 - age / SWING_TICKS, 0) * cos(age * PI / 23);
    }
    double haul = 0;
    for (int i = 0; i < scene->world->enemy_count; i++) {
        haul = bell_of(scene->world, i) == bell ? real_max(haul, haul_of(scene, i)) : haul;
    }
    return 0.7 * haul;
}
