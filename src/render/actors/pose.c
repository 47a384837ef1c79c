#include "render/actors/pose.h"

#include "render/scene.h"

enum { STRIKE_TICKS = 4, RECOVER_TICKS = 16 };

Grip grip_of(const Weapon *weapon)
{
    if (weapon_is_ranged(weapon) && weapon->burst != NO_WEAPON) {
        return GRIP_STAFF;
    }
    if (weapon_is_ranged(weapon)) {
        return text_ends_with(weapon->name, "bow") ? GRIP_BOW : GRIP_STOCK;
    }
    if (weapon->blast) {
        return GRIP_BLAST;
    }
    return weapon->arc_degrees <= 30 ? GRIP_POINT : GRIP_BLADE;
}

static double mix(double from, double to, double share)
{
    return from + (to - from) * share;
}

Pose pose_blend(Pose from, Pose to, double share)
{
    Pose pose = share < 0.5 ? from : to;
    if (share <= 0 || share >= 1) {
        return pose;
    }
    pose.shift = vec2_lerp(from.shift, to.shift, share);
    pose.roll = mix(from.roll, to.roll, share);
    pose.crouch = mix(from.crouch, to.crouch, share);
    pose.lean = mix(from.lean, to.lean, share);
    pose.nod = mix(from.nod, to.nod, share);
    pose.glance = mix(from.glance, to.glance, share);
    pose.hat_lift = mix(from.hat_lift, to.hat_lift, share);
    pose.front_foot = vec2_lerp(from.front_foot, to.front_foot, share);
    pose.back_foot = vec2_lerp(from.back_foot, to.back_foot, share);
    pose.hand = vec2_lerp(from.hand, to.hand, share);
    pose.off_hand = vec2_lerp(from.off_hand, to.off_hand, share);
    pose.weapon_angle = mix(from.weapon_angle, to.weapon_angle, share);
    pose.support = mix(from.support, to.support, share);
    pose.support_gap = mix(from.support_gap, to.support_gap, share);
    pose.shading = mix(from.shading, to.shading, share);
    pose.stowed = mix(from.stowed, to.stowed, share);
    return pose;
}

Pose pose_at_ease(Grip grip)
{
    Pose pose = {.hand = {0.4, 0.9}, .off_hand = {-0.3, 0.92}, .weapon_angle = 0.45};
    if (grip == GRIP_BOW) {
        pose.hand = vec2(1.1, 0.45);
        pose.weapon_angle = 0;
    } else if (grip == GRIP_STOCK) {
        pose.hand = vec2(0.3, 0.8);
        pose.weapon_angle = 0.2;
    } else if (grip == GRIP_STAFF) {
        pose.hand = vec2(0.8, 0.8);
        pose.weapon_angle = -1.4;
    }
    return pose;
}

Pose pose_seated(Grip grip)
{
    return (Pose){.shift = {-3, -4},
                  .crouch = 0.85,
                  .lean = -0.06,
                  .front_foot = {1.3, -0.15},
                  .back_foot = {1.2, 0.3},
                  .hand = {0.5, 0.8},
                  .off_hand = {-0.4, 0.9},
                  .weapon_angle = grip == GRIP_BOW     ? -0.15
                                  : grip == GRIP_STOCK ? 2.2
                                                       : -1.95,
                  .stowed = 1,
                  .weapon_behind = true,
                  .off_hand_busy = true};
}

Pose pose_startled(Grip grip)
{
    Pose pose = pose_at_ease(grip);
    pose.lean = -0.16;
    pose.crouch = 0.1;
    pose.front_foot = vec2(0.3, 0);
    pose.back_foot = vec2(-0.3, 0);
    pose.hand = vec2(0.95, -0.45);
    pose.off_hand = vec2(-0.85, -0.6);
    pose.weapon_angle = grip == GRIP_BOW ? -0.3 : -0.9;
    pose.eyes = EYES_WIDE;
    return pose;
}

Pose pose_dazed(Grip grip, double sway)
{
    Pose pose = pose_at_ease(grip);
    pose.crouch = 0.25;
    pose.lean = 0.2 * sway;
    pose.nod = 0.25 * sway;
    pose.front_foot = vec2(0.25, 0);
    pose.back_foot = vec2(-0.25, 0);
    pose.hand = vec2(0.3 - 0.3 * sway, 0.95);
    pose.weapon_angle = 0.7;
    pose.eyes = EYES_SHUT;
    return pose;
}

Pose pose_reeling(Grip grip, double sway)
{
    Pose pose = pose_startled(grip);
    pose.roll = -0.25 + 0.05 * sway;
    pose.lean = -0.3;
    pose.nod = -0.15;
    pose.hat_lift = 6;
    pose.front_foot = vec2(0.6, -0.2);
    pose.hand = vec2(1, 0.2 * sway);
    pose.weapon_angle = 0.6;
    return pose;
}

/* A weapon's three key poses. */
typedef struct {
    Pose ready, wound, struck;
} Move;

/* Knees bent, and the arm out along the aim. It reaches across for an aim up or down the room, so
 * that the weapon stays on the line of the attack. */
static Move move_towards(double aim)
{
    const Vec2 way = vec2_from_radians(aim);
    const Pose ready = {.crouch = 0.14,
                        .front_foot = {0.25, 0},
                        .back_foot = {-0.3, 0},
                        .hand = {0.9 * way.x - 0.45 * fabs(way.y), 0.3 + 0.7 * way.y},
                        .off_hand = {-0.1, 0.8},
                        .weapon_angle = aim};
    Move move = {ready, ready, ready};
    move.wound.crouch = 0.28;
    move.wound.back_foot = vec2(-0.55, 0);
    return move;
}

static Move melee_move(double aim)
{
    const Vec2 way = vec2_from_radians(aim);
    Move move = move_towards(aim);
    move.wound.shift = vec2_scale(way, -4);
    move.wound.lean = -0.28;
    move.wound.off_hand = vec2(0.7, 0.4);
    move.struck.shift = vec2_scale(way, 11);
    move.struck.crouch = 0.32;
    move.struck.lean = 0.15 + 0.25 * way.x;
    move.struck.front_foot = vec2(0.6, 0);
    move.struck.back_foot = vec2(-0.8, 0);
    move.struck.hand = vec2_along(move.ready.hand, way, 0.3);
    move.struck.off_hand = vec2(-0.95, 0.3);
    return move;
}

static Move swing(double aim)
{
    Move move = melee_move(aim);
    move.ready.hand = vec2(0.9, 0.15 + 0.3 * sin(aim));
    move.ready.weapon_angle = -1.05 + 0.25 * sin(aim);
    move.wound.hand = vec2(0.35, -1.3);
    move.wound.weapon_angle = -2.35;
    move.struck.weapon_angle = aim + 0.7;
    return move;
}

static Move thrust(double aim)
{
    Move move = melee_move(aim);
    move.wound.hand = vec2_along(move.ready.hand, vec2_from_radians(aim), -1.3);
    return move;
}

static Move shot(double aim, Grip grip)
{
    const Vec2 way = vec2_from_radians(aim);
    Move move = move_towards(aim);
    if (grip == GRIP_STOCK) {
        move.ready.hand = vec2_add(vec2_along(move.ready.hand, way, -0.4), vec2(0, 0.3));
        move.struck.weapon_angle = aim - 0.35;
    } else {
        move.ready.hand = move.wound.hand = move.struck.hand =
            vec2_along(move.ready.hand, way, 0.3);
    }
    move.ready.support = move.wound.support = 1;
    move.ready.support_gap = move.wound.support_gap = move.struck.support_gap =
        grip == GRIP_BOW ? 29 : 13;
    move.wound.lean = 0.14;
    move.struck.shift = vec2_scale(way, -5);
    move.struck.lean = -0.22;
    move.struck.off_hand = vec2(-0.95, -0.2);
    return move;
}

static Move cast(double aim)
{
    Move move = melee_move(aim);
    move.ready.weapon_angle = 0.6 * aim - 0.55;
    move.wound.hand = vec2(0.7, -0.8);
    move.wound.off_hand = vec2(-0.8, -0.7);
    move.wound.weapon_angle = -1.6;
    move.struck.shift = vec2_scale(move.struck.shift, 0.3);
    return move;
}

/* Arms and a knee go up, and all of it comes down at once. */
static Move stamp(void)
{
    Move move = move_towards(0);
    move.ready.weapon_angle = -1;
    move.wound = pose_startled(GRIP_BLAST);
    move.wound.shift = vec2(0, -5);
    move.wound.front_foot = vec2(0.8, -0.8);
    move.wound.hand = vec2(0.6, -0.9);
    move.struck.crouch = 0.55;
    move.struck.lean = 0.2;
    move.struck.front_foot = vec2(0.7, 0);
    move.struck.weapon_angle = 0.4;
    return move;
}

static Move move_of(Grip grip, double aim)
{
    switch (grip) {
    case GRIP_BLADE:
        return swing(aim);
    case GRIP_POINT:
        return thrust(aim);
    case GRIP_STAFF:
        return cast(aim);
    case GRIP_BLAST:
        return stamp();
    default:
        return shot(aim, grip);
    }
}

/* An archer reaches for the quiver; anyone else stoops, and works at the weapon. */
static Pose reloading(Pose pose, const Fighting *fighting)
{
    if (fighting->grip == GRIP_BOW) {
        pose.support = 0;
        pose.off_hand = vec2(-0.6, -0.85);
        return pose;
    }
    pose.lean = 0.25;
    pose.hand = vec2(0.2, 0.6 + 0.15 * sin(fighting->reload * 8 * PI));
    pose.weapon_angle = 0.9;
    return pose;
}

Pose pose_fighting(const Fighting *fighting)
{
    const Move move = move_of(fighting->grip, fighting->aim);
    if (fighting->windup > 0) {
        return pose_blend(move.ready, move.wound, ease_out(fighting->windup));
    }
    if (fighting->attack_age < STRIKE_TICKS) {
        return pose_blend(move.wound, move.struck, ease_out(fighting->attack_age / STRIKE_TICKS));
    }
    const Pose next =
        pose_blend(move.ready, reloading(move.ready, fighting), 5 * (1 - fighting->reload));
    const double recovered = (fighting->attack_age - STRIKE_TICKS) / RECOVER_TICKS;
    return pose_blend(move.struck, next, recovered * recovered);
}

void pose_walk(Pose *pose, Vec2 gait, double phase)
{
    const double pace = vec2_length(gait);
    if (pace < 0.02) {
        return;
    }
    const Vec2 cycle = vec2_from_radians(phase);
    const Vec2 reach = {0.85 * gait.x * cycle.y, 0.3 * gait.y * cycle.y};
    const Vec2 gather = {0.25 * fabs(gait.x), 0};
    pose->front_foot = raised(vec2_along(vec2_sub(reach, gather), pose->front_foot, 1 - pace),
                              0.5 * pace * real_max(0, cycle.x));
    pose->back_foot = raised(vec2_along(vec2_sub(gather, reach), pose->back_foot, 1 - pace),
                             0.5 * pace * real_max(0, -cycle.x));
    pose->crouch *= 1 - 0.7 * pace;
    pose->shift.y -= 3.5 * pace * fabs(cycle.y);
    pose->lean += 0.16 * gait.x;
    pose->nod -= 0.16 * gait.x;
    pose->off_hand.x += 0.5 * pace * cycle.y;
    pose->hand.y += 0.1 * pace * cycle.y;
}
