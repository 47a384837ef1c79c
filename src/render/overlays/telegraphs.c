#include "render/overlays/telegraphs.h"

#include "render/actors/characters.h"
#include "render/actors/mimic.h"
#include "render/actors/projectiles.h"
#include "render/overlays/pings.h"
#include "render/overlays/wards.h"
#include "sim/actors/retinue.h"
#include "sim/level/cannon.h"
#include "sim/level/vision.h"
#include "sim/loot/gear.h"
#include "sim/loot/mimic.h"

enum { DEATH_SHOWN_TICKS = 240 };

#define AIM_LINE_LENGTH 7.0

static void draw_aim_line(const Scene *scene, Vec2 at, Vec2 dir, Colour colour)
{
    const Vec2 far = vec2_along(at, dir, AIM_LINE_LENGTH);
    const double length = AIM_LINE_LENGTH * vision_obstacle(scene->world, at, far).fraction;
    for (int dot = 4; dot * 0.4 < length; dot++) {
        paint_sprite(&scene->painter,
                     (SpriteDraw){.name = "dot",
                                  .at = vec2_along(at, dir, dot * 0.4),
                                  .tint = colour_fade(colour, 1.4 - dot * 0.4 / AIM_LINE_LENGTH)});
    }
}

static void draw_aim(const Scene *scene, HeroClass seat)
{
    const World *world = scene->world;
    const Hero *hero = &world->heroes[seat];
    const Weapon *weapon = &world->rules->weapons[gear_weapon(world, seat)];
    const Vec2 at = scene_place(scene, actor_hero(seat));
    const Vec2 dir = scene_facing(scene, actor_hero(seat));
    const Colour colour =
        colour_fade(colour_of_hero(seat), world->tick >= hero->ready_tick ? 0.95 : 0.35);
    if (hero->cannon != NO_PROP) {
        draw_aim_line(scene, world->props[hero->cannon].at, cannon_heading(world, hero),
                      COLOUR_EMBER);
    } else if (weapon->delivery == DELIVERY_SWEEP) {
        paint_arc(&scene->painter, sweep_area(weapon, at, dir), (Stroke){0.045, colour});
    } else {
        draw_aim_line(scene, at, dir, colour);
    }
}

static void draw_hero_ground(const Scene *scene, HeroClass seat)
{
    const Vec2 at = scene_place(scene, actor_hero(seat));
    const Vec2 dir = scene_facing(scene, actor_hero(seat));
    const Colour colour = colour_of_hero(seat);
    const bool hidden = scene->world->heroes[seat].hidden;
    paint_sprite(&scene->painter, (SpriteDraw){.name = hidden ? "hero_ring_hidden" : "hero_ring",
                                               .at = feet_of(at),
                                               .tint = colour});
    paint_sprite(&scene->painter, (SpriteDraw){.name = "chevron",
                                               .at = vec2_along(at, dir, dir.y < -0.7 ? 1.3 : 1.08),
                                               .scale = 0.45,
                                               .radians = radians_of(dir),
                                               .tint = colour});
    if (hero_in(scene->steered, seat)) {
        draw_aim(scene, seat);
    }
}

void telegraphs_draw_ground(const Scene *scene)
{
    const World *world = scene->world;
    for (int i = 0; i < world->enemy_count; i++) {
        wards_draw_ground(scene, i);
    }
    FOR_EACH_HERO (seat) {
        if (world->heroes[seat].life == LIFE_ALIVE) {
            draw_hero_ground(scene, seat);
        }
    }
}

static void draw_stars(const Painter *painter, Vec2 head)
{
    for (int i = 0; i < 3; i++) {
        const Vec2 orbit = vec2_from_radians(painter->seconds * 6 + i * 2 * PI / 3);
        paint_sprite(painter,
                     (SpriteDraw){.name = "star",
                                  .at = vec2_add(head, vec2(orbit.x * 0.36, orbit.y * 0.12)),
                                  .scale = 0.3});
    }
}

/* One little shield for each point of health, or a bar when there are too many to count. */
static void draw_health(const Painter *painter, Vec2 at, int health, int full)
{
    if (full > 6) {
        const Rect bar = rect_around(at, 1.5, 0.13);
        paint_rect(painter, rect_grow(bar, 0.05), COLOUR_INK);
        paint_rect(painter, (Rect){bar.x, bar.y, bar.w * health / full, bar.h}, COLOUR_DANGER);
        return;
    }
    for (int i = 0; i < full; i++) {
        paint_sprite(painter, (SpriteDraw){.name = "armour",
                                           .at = vec2(at.x + (i - (full - 1) / 2.0) * 0.22, at.y),
                                           .scale = 0.65,
                                           .tint = i < health ? COLOUR_WHITE : COLOUR_SLATE});
    }
}

static void draw_badge(const Scene *scene, const Enemy *enemy, Vec2 at)
{
    const World *world = scene->world;
    const Painter *painter = &scene->painter;
    const int bow = enemy_bow_slot(world, enemy);
    const int reaction_left = enemy_reaction_left(world, enemy);
    const Phrase own = phrase("badge_%s", ALERT_NAMES[enemy->alert]);
    SpriteDraw badge = {.name = own.text, .at = at, .scale = 0.68};
    if (enemy_is_fleeing(enemy)) {
        const int ticks = enemy_profile(world, enemy)->flight.escape_ticks;
        paint_disc(painter, at, 0.3, COLOUR_INK);
        paint_gauge(painter, at, 0.36, 1 - scene_progress(scene, enemy->theft_tick + ticks, ticks),
                    COLOUR_GOLD);
        badge.name = "coin";
        badge.scale = 1.3;
    } else if (enemy->state != ENEMY_IDLE && reaction_left > 0) {
        const int reaction = world->rules->reaction_ticks[enemy->alert];
        badge.zoom = 1.5 - 0.5 * ease_out(scene_since(scene, enemy->alert_tick) / 10);
        badge.scale = 0.56;
        paint_disc(painter, at, 0.3, COLOUR_INK);
        paint_gauge(painter, at, 0.33, (reaction_left - scene->fraction) / reaction,
                    colour_mix(COLOUR_DANGER, COLOUR_ALARM, 0.35));
    } else if (bow >= 0 && world->tick < enemy->uses[bow].ready_tick) {
        const WeaponUse *use = &enemy->uses[bow];
        const int reload = use->ready_tick - use->attack_tick;
        paint_gauge(painter, at, 0.3, 1 - scene_progress(scene, use->ready_tick, reload),
                    COLOUR_SUCCESS);
        badge.name = "reload";
        badge.scale = 0.55;
    } else if (enemy->state != ENEMY_IDLE) {
        badge.name = "badge_ready";
        badge.scale = bow >= 0 ? 0.68 : 0.5;
    }
    paint_sprite(painter, badge);
}

static void draw_enemy_above(const Scene *scene, int index)
{
    const Enemy woken = retinue_as_woken(scene->world, index);
    const Enemy *enemy = &woken;
    const EnemyProfile *profile = enemy_profile(scene->world, enemy);
    const Vec2 at = scene_place(scene, actor_enemy(index));
    if (!enemy_is_alive(enemy) || !paint_shows(&scene->painter, at, 3) ||
        retinue_is_for_later(scene->world, index)) {
        return;
    }
    const double bulk = real_max(profile->radius / 0.4, 1) * sqrt(enemy_bulk(enemy));
    if (enemy_is_mimic(scene->world, enemy)) {
        mimic_draw_above(scene, index);
        if (mimic_is_staggered(scene->world, enemy)) {
            draw_stars(&scene->painter, raised(at, 0.7 * bulk));
        }
        return;
    }
    const bool boss = enemy_is_boss(scene->world, enemy);
    if (enemy_is_staggered(scene->world, enemy)) {
        draw_stars(&scene->painter, raised(at, 0.95 * bulk));
    } else if (!boss) {
        /* A little to one side, so that it hides less of whoever stands behind. */
        draw_badge(scene, enemy, vec2_along(at, vec2(0.36, -1.02), bulk));
    } else if (!enemy_is_active(enemy)) {
        draw_badge(scene, enemy, vec2_along(at, vec2(0.55, -0.7), bulk));
    }
    wards_draw_above(scene, index);
    const int full = enemy_full_health(scene->world, enemy);
    if (full > 1 && !boss) {
        draw_health(&scene->painter, raised(at, -0.58), enemy->health, full);
    }
}

static void draw_bar(const Painter *painter, Vec2 at, double fraction, Colour colour)
{
    const Rect bar = rect_around(at, 0.7, 0.08);
    paint_rect(painter, rect_grow(bar, 0.035), COLOUR_INK);
    paint_rect(painter, (Rect){bar.x, bar.y, bar.w * fraction, bar.h}, colour);
}

/* Stars for the dazed, a chain for the hooked, and a glint while every hit is critical. */
static void draw_held_gear(const Scene *scene, HeroClass seat, Vec2 at)
{
    const World *world = scene->world;
    const Painter *painter = &scene->painter;
    const HeroGear *gear = gear_of(world, seat);
    if (world->tick < gear->daze_tick) {
        draw_stars(painter, raised(at, 0.95));
    }
    if (world->tick < gear->pull_tick) {
        projectiles_draw_chain(painter, gear->pull_to, at);
    }
    if (gear_bonus(world, seat, BONUS_CRIT, NULL) > 0) {
        paint_sprite(painter, (SpriteDraw){.name = "crit",
                                           .at = vec2_add(at, vec2(-0.5, -0.9)),
                                           .scale = 0.42,
                                           .radians = painter->seconds * 1.5});
    }
}

static void draw_hero_above(const Scene *scene, HeroClass seat)
{
    const World *world = scene->world;
    const Painter *painter = &scene->painter;
    const Hero *hero = &world->heroes[seat];
    const Vec2 at = scene_place(scene, actor_hero(seat));
    if (hero_is_struck(hero)) {
        paint_ring(painter, at, 0.7 + 0.08 * paint_wave(painter, 5, 0),
                   (Stroke){0.08, COLOUR_DANGER});
    }
    if (hero->life == LIFE_ALIVE && world->tick < hero->ready_tick &&
        hero->windup.release_tick == 0) {
        draw_bar(painter, raised(at, -0.62),
                 scene_progress(scene, hero->ready_tick, hero->ready_tick - hero->attack_tick),
                 colour_of_hero(seat));
    }
    if (hero->life == LIFE_ALIVE && world->room->has_inventory) {
        draw_held_gear(scene, seat, at);
    }
    if (hero->life == LIFE_ALIVE && hero->calm_ticks > 0) {
        const Vec2 corner = vec2_add(at, vec2(0.5, -0.95));
        paint_gauge(painter, corner, 0.24, (double)hero->calm_ticks / world->rules->calm_ticks,
                    colour_of_hero(seat));
        ping_draw_emblem(painter, corner, seat, 0.32);
    }
    if (hero_in(scene->steered, seat)) {
        const double height =
            (hero->life == LIFE_DEAD ? 1.6 : 1.38) + 0.04 * paint_wave(painter, 1, 0);
        paint_sprite(painter, (SpriteDraw){.name = "pointer",
                                           .at = raised(at, height),
                                           .tint = colour_of_hero(seat)});
    }
}

/* The line of the blow, a ring round whoever dealt it, and the victim's emblem by that ring. */
static void draw_death(const Scene *scene, HeroClass seat)
{
    const Painter *painter = &scene->painter;
    const HitInfo *death = &scene->world->heroes[seat].death;
    const double age = scene_since(scene, death->tick);
    const double shown =
        scene->world->outcome == OUTCOME_WIPED ? 1 : real_min((DEATH_SHOWN_TICKS - age) / 30, 1);
    if (death->tick == 0 || shown <= 0) {
        return;
    }
    const Colour red = colour_fade(COLOUR_DANGER, shown);
    const Colour ink = colour_fade(COLOUR_INK, 0.7 * shown);
    const Vec2 dir = vec2_towards(death->from, death->at);
    const double length = vec2_distance(death->from, death->at);
    const Vec2 start = vec2_along(death->from, dir, real_min(0.75, length / 2));
    const Vec2 end = vec2_along(death->at, dir, -real_min(0.4, length / 3));
    paint_line(painter, start, end, (Stroke){0.13, ink});
    paint_line(painter, start, end, (Stroke){0.06, red});
    paint_sprite(
        painter,
        (SpriteDraw){
            .name = "chevron", .at = end, .scale = 0.8, .radians = radians_of(dir), .tint = red});
    if (world_has(scene->world, death->attack.owner)) {
        const Vec2 killer = raised(scene_place(scene, death->attack.owner), 0.2);
        const double radius = 1.6 - 0.8 * ease_out(age / 14);
        paint_ring(painter, killer, radius, (Stroke){0.13, ink});
        paint_ring(painter, killer, radius, (Stroke){0.06, red});
        paint_sprite(
            painter,
            (SpriteDraw){.name = "skull",
                         .at = vec2_along(killer, vec2_from_degrees(-125 - 30 * (int)seat), radius),
                         .scale = 0.46,
                         .tint = colour_fade(colour_of_hero(seat), shown)});
    }
}

void telegraphs_draw_above(const Scene *scene)
{
    const World *world = scene->world;
    FOR_EACH_HERO (seat) {
        if (world->heroes[seat].death.tick != 0) {
            draw_death(scene, seat);
        }
    }
    for (int i = 0; i < world->enemy_count; i++) {
        draw_enemy_above(scene, i);
    }
    FOR_EACH_HERO (seat) {
        if (world->heroes[seat].life != LIFE_ABSENT) {
            draw_hero_above(scene, seat);
        }
    }
}
