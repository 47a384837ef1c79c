#include "render/actors/king.h"

#include "render/actors/corpse.h"
#include "sim/actors/boss.h"

/* His entrance, in ticks of the world: a door is let down before him, so that he can come through
 * it, and is hoisted away again. */
enum {
    DOOR_LOWERED = 30,
    DOOR_LANDS = 46,
    DOOR_OPENS = 75,
    STEPS_OUT = 100,
    DOOR_HOISTED = 165,
    ENTRANCE_OVER = 190,
};
enum { PETALS = 16 };
/* From the passing of a phase. */
enum { RECOIL_TICKS = 34, FINERY_FLIGHT_TICKS = 45, FINERY_GONE_TICKS = 118 };
/* From the last blow. */
enum { SWOON_BEGINS = 26, TOPPLES = 84, SURRENDERS = 150 };

static bool makes_entrance(const MotionHistory *history, const World *world, const Enemy *king)
{
    return history->is_first_visit && world->breach_tick == 0 && king->state == ENEMY_IDLE;
}

bool king_begins_entrance(const MotionHistory *history, const World *world)
{
    const Enemy *king = world->tick == DOOR_LOWERED ? boss_find(world) : NULL;
    return king != NULL && makes_entrance(history, world, king);
}

/* How far into his entrance he is; past its end if there is none, or the party would not wait. */
static double entrance_ticks(const Scene *scene, int index)
{
    const bool is_made =
        makes_entrance(scene->history, scene->world, &scene->world->enemies[index]);
    return is_made ? scene_since(scene, 0) : INFINITY;
}

static double phase_age(const Scene *scene, int index)
{
    const int tick = body_of(scene->history, actor_enemy(index))->phase_tick;
    return tick != 0 ? scene->clock - tick : INFINITY;
}

/* He lifts the mirror, admires one profile, and then the other. */
static Pose preening(const Painter *painter)
{
    const double sway = paint_wave(painter, 0.22, 0);
    return (Pose){.lean = -0.06,
                  .nod = -0.12 * sway,
                  .glance = real_clamp(0.8 + 1.5 * sway, 0, 1),
                  .front_foot = {0.35, 0},
                  .hand = {0.6, 0.7},
                  .off_hand = {-0.95, 0.6},
                  .weapon_angle = 0.55};
}

static Pose flourish(void)
{
    return (Pose){.lean = -0.12,
                  .nod = -0.2,
                  .front_foot = {0.7, -0.15},
                  .hand = {0.85, -0.6},
                  .off_hand = {-0.9, -0.5},
                  .weapon_angle = -0.8,
                  .eyes = EYES_SHUT};
}

/* He sits, and fans himself. */
static Pose resting(const Painter *painter)
{
    Pose pose = pose_seated(GRIP_BLADE);
    pose.shift.y = -2;
    pose.front_foot = vec2(1.4, 0.1);
    pose.back_foot = vec2(1.2, 0.45);
    pose.lean = -0.15 + 0.03 * paint_wave(painter, 1.2, 0);
    pose.nod = -0.15;
    pose.hand = vec2(0.5 + 0.35 * paint_wave(painter, 2.3, 0), -0.8);
    pose.eyes = EYES_SHUT;
    return pose;
}

static Pose entering(const Painter *painter, double ticks)
{
    const double walking = real_clamp((ticks - DOOR_OPENS) / (STEPS_OUT - DOOR_OPENS), 0, 1);
    Pose pose =
        pose_blend(preening(painter), pose_at_ease(GRIP_STAFF), (ticks - DOOR_LOWERED) / 10);
    pose = pose_blend(pose, flourish(), ease_out((ticks - STEPS_OUT) / 12 + 0.5));
    pose_walk(&pose, vec2(0, sin(PI * walking)), 3 * PI * walking);
    return pose_blend(pose, preening(painter),
                      (ticks - DOOR_HOISTED) / (ENTRANCE_OVER - DOOR_HOISTED));
}

bool king_pose(const Scene *scene, int index, Figure *figure)
{
    const Painter *painter = &scene->painter;
    const Enemy *king = &scene->world->enemies[index];
    const double rest_left = -scene_since(scene, king->boss.phase_tick);
    if (king->boss.phase > 0 && rest_left > 0) {
        const Pose pose =
            pose_blend(pose_reeling(GRIP_BLADE, paint_wave(painter, 4, 0)), resting(painter),
                       (phase_age(scene, index) - RECOIL_TICKS) / 10);
        figure->pose = pose_blend(figure->pose, pose, rest_left / 12);
        return true;
    }
    const double risen = body_of(scene->history, actor_enemy(index))->risen;
    if (risen >= 1) {
        return false;
    }
    const double entrance = entrance_ticks(scene, index);
    const Pose idle = entrance < ENTRANCE_OVER ? entering(painter, entrance) : preening(painter);
    figure->pose = pose_blend(pose_blend(idle, pose_startled(GRIP_BLADE), risen * 8), figure->pose,
                              (risen - 0.5) * 2);
    return true;
}

static void draw_door(const Scene *scene, Vec2 feet, double ticks)
{
    const double lowering = real_clamp((DOOR_LANDS - ticks) / (DOOR_LANDS - DOOR_LOWERED), 0, 1);
    const double hoisting =
        real_clamp((ticks - DOOR_HOISTED) / (ENTRANCE_OVER - DOOR_HOISTED), 0, 1);
    /* It is the door that moves back, since he must stay on his spot. */
    const double behind = 0.4 * ease_out((ticks - DOOR_OPENS) / (STEPS_OUT - DOOR_OPENS)) - 0.08;
    SpriteDraw door = {.name =
                           ticks < DOOR_OPENS ? "king_entrance#leaf" : "king_entrance#open_leaf",
                       .at = raised(feet, behind + 3 * (lowering + hoisting * hoisting)),
                       .tint = colour_fade(COLOUR_WHITE, 2 * (1 - lowering - hoisting))};
    paint_sprite(&scene->painter, door);
    door.flip_x = true;
    paint_sprite(&scene->painter, door);
    door.name = "king_entrance#frame";
    paint_sprite(&scene->painter, door);
}

void king_draw_behind(const Scene *scene, int index)
{
    const double ticks = entrance_ticks(scene, index);
    if (ticks >= DOOR_OPENS && ticks < ENTRANCE_OVER) {
        const Vec2 feet = feet_of(scene_place(scene, actor_enemy(index)));
        const double light = sin(PI * (ticks - DOOR_OPENS) / (ENTRANCE_OVER - DOOR_OPENS));
        paint_glow(&scene->painter, raised(feet, 0.9), 3, colour_fade(COLOUR_FLAME, 0.7 * light));
        draw_door(scene, feet, ticks);
    }
}

static void draw_petals(const Scene *scene, Vec2 feet, double age)
{
    const double share = age / (ENTRANCE_OVER - DOOR_OPENS);
    for (int i = 0; i < PETALS; i++) {
        const Vec2 spread = {4.4 * noise_at(i, 0, 7) - 2.2, -1.6 * noise_at(i, 1, 7)};
        const Vec2 at =
            vec2_along(raised(feet, 1.3 - 2 * share * share), spread, ease_out(2.5 * share));
        paint_sprite(&scene->painter,
                     (SpriteDraw){.name = "king_entrance#petal",
                                  .scale = 1.5,
                                  .at = vec2(at.x + 0.1 * sin(age * 0.15 + i), at.y),
                                  .radians = age * 0.1 + i,
                                  .tint = colour_fade(COLOUR_WHITE, 4 * (1 - share))});
    }
}

/* The costume of each phase holds what the last one cost him. */
static void draw_lost_finery(const Scene *scene, const Figure *figure, double age)
{
    const double flown = real_min(age / FINERY_FLIGHT_TICKS, 1);
    const Vec2 at =
        figure_point(figure, vec2(-105 * flown, -100 * (1 - flown) - 300 * flown * (1 - flown)));
    const Phrase name = rig_part(scene->painter.canvas, &figure->rig, "lost");
    paint_sprite(&scene->painter,
                 (SpriteDraw){name.text, at, .radians = -figure_side(figure) * 7 * flown,
                              .tint = colour_fade(COLOUR_WHITE, (FINERY_GONE_TICKS - age) / 20)});
}

void king_draw_in_front(const Scene *scene, int index, const Figure *figure)
{
    const double ticks = entrance_ticks(scene, index);
    if (ticks > DOOR_LOWERED && ticks < DOOR_OPENS) {
        draw_door(scene, figure->feet, ticks);
    } else if (ticks >= DOOR_OPENS && ticks < ENTRANCE_OVER) {
        draw_petals(scene, figure->feet, ticks - DOOR_OPENS);
    }
    if (phase_age(scene, index) < FINERY_GONE_TICKS) {
        draw_lost_finery(scene, figure, phase_age(scene, index));
    }
}

/* Two turns on one toe, with a hand to his brow. They end the way that he must face to fall. */
static void swoon(const Scene *scene, const Body *body, double age, Figure *figure)
{
    const Pose turning = {.shift = {0, -4},
                          .lean = -0.15,
                          .nod = -0.25,
                          .back_foot = {-0.8, -0.6},
                          .hand = {1, -0.3},
                          .shading = 1,
                          .eyes = EYES_SHUT};
    const double left = 1 - real_clamp((age - SWOON_BEGINS) / (TOPPLES - SWOON_BEGINS), 0, 1);
    figure->heading = vec2_rotate(vec2(body->fall.lie.x > 0 ? -0.8 : 0.8, 0.6),
                                  vec2_from_radians(4 * PI * left * sqrt(left)));
    figure->pose = pose_blend(pose_reeling(GRIP_BLADE, paint_wave(&scene->painter, 5, 0)), turning,
                              (age - SWOON_BEGINS) / 8);
    figure->weapon = (Phrase){""};
    figure->is_hatless = true;
    paint_sprite(&scene->painter, (SpriteDraw){.name = "shadow", .at = figure->feet, .scale = 1.3});
}

void king_draw_fall(const Scene *scene, const Body *body, double age, Figure figure)
{
    corpse_draw_dropped(scene, body, age, &figure);
    if (age < TOPPLES) {
        swoon(scene, body, age, &figure);
        figure_draw(&scene->painter, &figure);
        return;
    }
    /* Slowly, and he is not dimmed: nothing is dead but his pride. */
    corpse_pose(body, 0.6 * (age - TOPPLES), &figure);
    figure.tint = COLOUR_WHITE;
    const double raising = ease_out((age - SURRENDERS) / 20);
    const double wag = 0.3 * paint_wave(&scene->painter, 1.2, 0);
    figure.pose.hand = vec2_lerp(figure.pose.hand, vec2(1, wag), raising);
    if (raising > 0) {
        figure.weapon = phrase("king_flag");
        figure.pose.weapon_angle = 1.2 * (1 - raising) + 1.5 * wag;
    }
    figure_draw(&scene->painter, &figure);
}
