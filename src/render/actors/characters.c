#include "render/actors/characters.h"

#include "render/actors/corpse.h"
#include "render/actors/king.h"
#include "render/actors/mimic.h"
#include "render/actors/pastimes.h"
#include "render/level/scenery.h"
#include "sim/actors/boss.h"
#include "sim/actors/retinue.h"
#include "sim/loot/gear.h"
#include "sim/loot/mimic.h"

enum { FOLLOW_THROUGH_TICKS = 20 };

#define STRIDE 1.7 /* tiles to a pair of steps */
#define COLOUR_STUNNED 0xb8d0ffffU

/* Ticks since a tick of the view's clock, or very many if it never came. */
static double age_of(const Scene *scene, int tick)
{
    return tick != 0 ? scene->clock - tick : INFINITY;
}

static double sway_of(const Scene *scene)
{
    return paint_wave(&scene->painter, 2.5, 0);
}

/* With the weapon that it is winding up or has just used, or else with `usual`. */
static Fighting fighting_of(const Scene *scene, Actor actor, const Windup *windup, Grip usual)
{
    const Weapon *weapons = scene->world->rules->weapons;
    const Motion *motion = motion_of(scene->history, actor);
    const Vec2 facing = scene_facing(scene, actor);
    Fighting fighting = {usual, atan2(facing.y, fabs(facing.x)),
                         .attack_age = age_of(scene, motion->attack_tick), .reload = 1};
    if (windup->release_tick != 0) {
        const Weapon *weapon = &weapons[windup->weapon];
        fighting.grip = grip_of(weapon);
        fighting.windup = scene_progress(scene, windup->release_tick, weapon->windup_ticks);
    } else if (fighting.attack_age < FOLLOW_THROUGH_TICKS) {
        fighting.grip = grip_of(&weapons[motion->weapon]);
    }
    return fighting;
}

/* Adds what any living body does, whatever else it is about: it steps, breathes and flinches. */
static void draw_living(const Scene *scene, Actor actor, Figure *figure)
{
    const Motion *motion = motion_of(scene->history, actor);
    const Vec2 gait = body_of(scene->history, actor)->gait;
    const double walked =
        motion->walked - vec2_distance(motion->before, motion->now) * (1 - scene->fraction);
    const double hurt = real_max(0, 1 - age_of(scene, motion->hurt_tick) / HURT_TICKS);
    pose_walk(&figure->pose, vec2(figure_side(figure) * gait.x, gait.y), 2 * PI * walked / STRIDE);
    if (figure->rig.is_jointed) {
        figure->pose.crouch += 0.04 * paint_wave(&scene->painter, 0.55, actor.index * 0.37);
    }
    figure->pose.lean -= 0.35 * hurt;
    figure_draw(&scene->painter, figure);
    if (hurt > 0 && scene->flashes) {
        Figure flash = *figure;
        flash.is_flash = true;
        flash.tint = colour_fade(COLOUR_WHITE, hurt);
        figure_draw(&scene->painter, &flash);
    }
}

static void draw_ghost(const Scene *scene, HeroClass seat)
{
    const Hero *hero = &scene->world->heroes[seat];
    const double risen =
        hero->death.tick == 0 ? 1 : ease_out(scene_since(scene, hero->death.tick) / 60);
    const double height = risen * (0.3 + 0.07 * paint_wave(&scene->painter, 0.6, (int)seat * 0.3));
    paint_sprite(&scene->painter,
                 (SpriteDraw){.name = phrase("ghost_%s", HERO_NAMES[seat]).text,
                              .at = raised(feet_of(scene_place(scene, actor_hero(seat))), height),
                              .flip_x = hero->facing.x < 0,
                              .tint = colour_fade(COLOUR_WHITE, 0.75 * risen)});
}

static void draw_shield(const Scene *scene, HeroClass seat, bool is_guarding)
{
    const Painter *painter = &scene->painter;
    const Hero *hero = &scene->world->heroes[seat];
    const Vec2 centre = scene_place(scene, actor_hero(seat));
    if (is_guarding) {
        paint_ring(painter, raised(centre, 0.26), 0.8, (Stroke){0.1, COLOUR_WHITE});
        paint_sprite(painter, (SpriteDraw){.name = "warrior_shield",
                                           .at = vec2_along(raised(centre, 0.1), hero->facing, 0.4),
                                           .scale = 1.2});
    }
    if (hero->shielded) {
        paint_sprite(painter, (SpriteDraw){.name = "bubble", .at = raised(centre, 0.26)});
    }
}

void character_draw_hero(const Scene *scene, HeroClass seat)
{
    const World *world = scene->world;
    const Hero *hero = &world->heroes[seat];
    if (hero->life == LIFE_DEAD) {
        draw_ghost(scene, seat);
        return;
    }
    const bool is_guarding = hero->life == LIFE_ALIVE && hero_is_guarding(world, hero);
    Figure figure = outfit_hero(scene, seat);
    Fighting fighting = fighting_of(scene, actor_hero(seat), &hero->windup,
                                    grip_of(&world->rules->weapons[gear_weapon(world, seat)]));
    if (world->tick >= hero->ready_tick) {
        outfit_load_weapon(scene, &figure);
    } else if (fighting.grip == GRIP_BOW) {
        fighting.reload =
            scene_progress(scene, hero->ready_tick, hero->ready_tick - hero->attack_tick);
    }
    figure.pose = pose_fighting(&fighting);
    if (hero_is_struck(hero)) {
        figure.pose = pose_reeling(fighting.grip, sway_of(scene));
        figure.tint = 0xff9090ff;
    } else if (world->tick < gear_of(world, seat)->daze_tick) {
        figure.pose = pose_dazed(fighting.grip, sway_of(scene));
    } else if (hero->shoving || is_guarding) {
        figure.pose.lean += 0.25;
        figure.pose.off_hand = vec2(1.2, 0.3);
    } else if (hero->hidden) {
        figure.pose.lean += 0.14;
        figure.pose.crouch += 0.15;
    }
    figure.tint = hero->hidden ? 0xc8c0f094 : figure.tint;
    figure.carried = hero->shielded && !is_guarding ? "warrior_shield" : NULL;
    draw_living(scene, actor_hero(seat), &figure);
    draw_shield(scene, seat, is_guarding);
}

static Grip usual_grip(const World *world, const Enemy *enemy)
{
    const EnemyProfile *profile = enemy_profile(world, enemy);
    return profile->weapon_count > 0 ? grip_of(&world->rules->weapons[profile->weapons[0]])
                                     : GRIP_BLADE;
}

static bool is_charging(const World *world, const Enemy *enemy)
{
    return enemy_is_winding_up(enemy) &&
           world->rules->weapons[enemy->windup.weapon].charge_speed > 0;
}

/* What overrides both its post and its fighting. Returns whether there is any such thing. */
static bool pose_interrupted(const Scene *scene, const Enemy *enemy, Grip grip, Figure *figure)
{
    const World *world = scene->world;
    const double sway = sway_of(scene);
    if (enemy_is_staggered(world, enemy)) {
        figure->pose =
            enemy_is_reeling(world, enemy) ? pose_reeling(grip, sway) : pose_dazed(grip, sway);
        figure->tint = COLOUR_STUNNED;
    } else if (enemy->ring_tick != 0) {
        figure->pose = pose_at_ease(grip);
        figure->pose.crouch = 0.25 + 0.25 * sway;
        figure->pose.hand = vec2(0.6, -0.6 + 0.5 * sway);
        figure->pose.off_hand = vec2(1.2, -0.3 + 0.5 * sway);
        figure->pose.weapon_angle = pose_seated(grip).weapon_angle;
        figure->pose.stowed = 1;
        figure->pose.weapon_behind = figure->pose.off_hand_busy = true;
    } else if (enemy_is_fleeing(enemy) || is_charging(world, enemy)) {
        figure->pose = pose_startled(grip);
        figure->pose.lean = 0.2;
        figure->pose.glance = enemy_is_fleeing(enemy);
        figure->pose.hand.y += 0.4 * sway;
    } else {
        return false;
    }
    return true;
}

static void pose_enemy(const Scene *scene, int index, Figure *figure)
{
    const World *world = scene->world;
    const Enemy *enemy = &world->enemies[index];
    const Body *body = body_of(scene->history, actor_enemy(index));
    const Grip grip = usual_grip(world, enemy);
    const WeaponUse *use = &enemy->uses[0];
    Fighting fighting = fighting_of(scene, actor_enemy(index), &enemy->windup, grip);
    if ((grip == GRIP_BOW || grip == GRIP_STOCK) && world->tick < use->ready_tick &&
        !enemy_is_winding_up(enemy)) {
        fighting.reload =
            scene_progress(scene, use->ready_tick, use->ready_tick - use->attack_tick);
    }
    figure->pose = pose_fighting(&fighting);
    if (enemy_is_boss(world, enemy)) {
        if (!king_pose(scene, index, figure)) {
            pose_interrupted(scene, enemy, grip, figure);
        }
        return;
    }
    const bool is_off_its_feet = post_is_furnished(&body->post) && body->risen <= 0;
    if (!is_off_its_feet && pose_interrupted(scene, enemy, grip, figure)) {
        return;
    }
    if (fighting.reload >= 1 && (body->risen > 0.8 || body->post.pastime == PASTIME_READY)) {
        outfit_load_weapon(scene, figure);
    }
    pastime_pose(scene, index, grip, figure);
}

bool character_is_upright(const Scene *scene, int index)
{
    const Enemy *enemy = &scene->world->enemies[index];
    const Body *body = body_of(scene->history, actor_enemy(index));
    if (enemy_is_alive(enemy) || !body->is_dead) {
        return enemy_is_alive(enemy);
    }
    return enemy_is_boss(scene->world, enemy) || !corpse_has_landed(body, body->dead_ticks);
}

static void draw_fallen(const Scene *scene, int index)
{
    const Body *body = body_of(scene->history, actor_enemy(index));
    const double age = body->dead_ticks + scene->fraction;
    if (!body->is_dead || !paint_shows(&scene->painter, body->fall.to, 2)) {
        return;
    }
    if (enemy_is_boss(scene->world, &scene->world->enemies[index])) {
        king_draw_fall(scene, body, age, outfit_enemy(scene, index));
    } else {
        corpse_draw(scene, body, age, outfit_enemy(scene, index));
    }
}

void character_draw_enemy(const Scene *scene, int index)
{
    const World *world = scene->world;
    const Enemy *enemy = &world->enemies[index];
    if (!enemy_is_alive(enemy)) {
        draw_fallen(scene, index);
        return;
    }
    if (enemy_is_mimic(world, enemy)) {
        mimic_draw(scene, index);
        return;
    }
    if (!paint_shows(&scene->painter, enemy->at, enemy_is_boss(world, enemy) ? 3 : 1.5)) {
        return;
    }
    Figure figure = outfit_enemy(scene, index);
    if (retinue_is_stone(world, index)) {
        figure.pose = pose_at_ease(usual_grip(world, enemy));
        figure.tint = retinue_is_for_later(world, index) ? 0x707890ff : 0xa8b0c0ff;
        figure_draw(&scene->painter, &figure);
        return;
    }
    pose_enemy(scene, index, &figure);
    if (enemy_is_boss(world, enemy)) {
        king_draw_behind(scene, index);
        draw_living(scene, actor_enemy(index), &figure);
        king_draw_in_front(scene, index, &figure);
        return;
    }
    draw_living(scene, actor_enemy(index), &figure);
    pastime_draw_over(scene, index, &figure);
    if (is_charging(world, enemy)) {
        flame_draw(&scene->painter, figure_point(&figure, vec2(-12, -86)), 0.85);
    }
}

static void draw_shadow(const Scene *scene, Actor actor, double radius)
{
    const Vec2 at = feet_of(scene_place(scene, actor));
    if (paint_shows(&scene->painter, at, 1)) {
        paint_sprite(&scene->painter,
                     (SpriteDraw){.name = "shadow", .at = at, .scale = radius / 0.45});
    }
}

static void draw_enemy_ground(const Scene *scene, int index)
{
    const World *world = scene->world;
    const Enemy *enemy = &world->enemies[index];
    const Body *body = body_of(scene->history, actor_enemy(index));
    if (!character_is_upright(scene, index)) {
        draw_fallen(scene, index);
    } else if (enemy_is_alive(enemy) && (!post_is_furnished(&body->post) || body->risen > 0.4)) {
        draw_shadow(scene, actor_enemy(index),
                    enemy_profile(world, enemy)->radius * enemy_bulk(enemy));
    }
}

void characters_draw_ground(const Scene *scene)
{
    const World *world = scene->world;
    for (int i = 0; i < world->enemy_count; i++) {
        pastime_draw_ground(scene, i);
    }
    for (int i = 0; i < world->enemy_count; i++) {
        draw_enemy_ground(scene, i);
    }
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        const Body *body = body_of(scene->history, actor_hero(seat));
        if (body->is_dead) {
            corpse_draw(scene, body, body->dead_ticks + scene->fraction, outfit_hero(scene, seat));
        } else if (hero->life != LIFE_DEAD && hero->life != LIFE_ABSENT && !hero->hidden) {
            draw_shadow(scene, actor_hero(seat), world->rules->heroes[seat].radius);
        }
    }
}
