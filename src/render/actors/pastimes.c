#include "render/actors/pastimes.h"

enum { JOLT_TICKS = 16 };

/* A sleeper's hips are this many sprite units from the middle of the bed, towards its foot. */
#define HIPS_IN_BED 17.0
#define DICE_HERTZ 0.3

static const Body *body_at(const Scene *scene, int index)
{
    return body_of(scene->history, actor_enemy(index));
}

/* Neighbours keep their own time. */
static double wave_of(const Scene *scene, int index, double hertz)
{
    return paint_wave(&scene->painter, hertz, index * 0.37);
}

/* The cup is shaken until 0.4, and then the dice roll, and lie. */
static double dice_turn(const Scene *scene, int index)
{
    return fmod(scene->painter.seconds * DICE_HERTZ + index * 0.37, 1);
}

static SpriteDraw bed_part(const Scene *scene, int index, Phrase *name, const char *part)
{
    const Post *post = &body_at(scene, index)->post;
    const Phrase local = sprite_name("bed", '_', scene->theme->name);
    *name = sprite_name(canvas_has_sprite(scene->painter.canvas, local.text) ? local.text : "bed",
                        '#', part);
    return (SpriteDraw){.name = name->text,
                        .at = post->bed,
                        .radians = post->lies_across ? copysign(PI / 2, -post->heading.x) : 0};
}

static void draw_dice(const Scene *scene, int index, Vec2 mat, double side, bool is_playing)
{
    const double turn = is_playing ? dice_turn(scene, index) : 1;
    const double rolled = ease_out((turn - 0.4) / 0.2);
    for (int i = 0; i < 2 && turn > 0.4; i++) {
        const Vec2 at = {side * (0.3 + rolled * (0.2 - 0.16 * i)), rolled * (0.16 + 0.1 * i)};
        paint_sprite(&scene->painter,
                     (SpriteDraw){.name = "pastime#die",
                                  .at = raised(vec2_add(mat, at),
                                               0.3 * (1 - rolled) * fabs(cos(rolled * 7))),
                                  .radians = (1 - rolled) * 9 + i});
    }
}

void pastime_draw_ground(const Scene *scene, int index)
{
    static const char *const LEFT[] = {[PASTIME_DICE] = "pastime#cup",
                                       [PASTIME_EAT] = "pastime#drumstick",
                                       [PASTIME_READ] = "pastime#book"};
    const Painter *painter = &scene->painter;
    const Body *body = body_at(scene, index);
    const Pastime pastime = body->post.pastime;
    if (!post_is_furnished(&body->post) ||
        !paint_shows(painter, scene->world->room->enemies[index].at, 1)) {
        return;
    }
    const bool is_left = body->risen > 0 || body->is_dead;
    if (pastime == PASTIME_SLEEP) {
        Phrase name;
        paint_sprite(painter, bed_part(scene, index, &name, "bed"));
        if (is_left) {
            paint_sprite(painter, bed_part(scene, index, &name, "thrown_blanket"));
        }
        return;
    }
    const Vec2 mat = raised(feet_of(scene->world->room->enemies[index].at), 0.1);
    const double side = copysign(1, body->post.heading.x);
    paint_sprite(painter, (SpriteDraw){.name = "pastime#mat", .at = mat});
    if (pastime == PASTIME_DICE) {
        draw_dice(scene, index, mat, side, !is_left);
    } else if (pastime == PASTIME_EAT) {
        paint_sprite(painter, (SpriteDraw){.name = "pastime#bowl",
                                           .at = vec2_add(mat, vec2(0.36 * side, 0.22))});
    }
    if (is_left) {
        paint_sprite(painter, (SpriteDraw){.name = LEFT[pastime],
                                           .at = vec2_add(mat, vec2(-0.2 * side, 0.08)),
                                           .radians = 1.1 * side,
                                           .tint = COLOUR_MIST});
    }
}

static Pose sleeping(const Scene *scene, int index, Grip grip, const Figure *figure)
{
    const Post *post = &body_at(scene, index)->post;
    const bool across = post->lies_across;
    const double breath = wave_of(scene, index, 0.28);
    const Vec2 bed = vec2_scale(vec2_sub(post->bed, feet_of(scene->world->room->enemies[index].at)),
                                SPRITE_UNITS);
    const Vec2 middle = {figure_side(figure) * bed.x, bed.y - figure->rig.hip.y};
    return (Pose){.shift = vec2_add(middle, across ? vec2(HIPS_IN_BED, 0) : vec2(0, HIPS_IN_BED)),
                  .roll = across ? -PI / 2 : 0,
                  .lean = across ? 0 : -0.12,
                  .nod = (across ? 0.1 : -0.5) + 0.05 * breath,
                  .hat_lift = 1 + breath,
                  .hand = {grip == GRIP_BOW ? 0.9 : 0.5, 0.85},
                  .off_hand = {0.6, 0.6 - 0.08 * breath},
                  .weapon_angle = grip == GRIP_BOW ? 0 : -1.45,
                  .eyes = EYES_SHUT,
                  .weapon_behind = true,
                  .off_hand_busy = true};
}

static Pose dicing(const Scene *scene, int index, Grip grip)
{
    const double turn = dice_turn(scene, index);
    Pose shaking = pose_seated(grip);
    shaking.hand = vec2(0.8, -0.3 + 0.25 * wave_of(scene, index, 6));
    Pose peering = pose_seated(grip);
    peering.lean = 0.28;
    peering.hand = vec2(0.8, 0.5);
    return pose_blend(shaking, peering, real_min((turn - 0.36) * 14, (1 - turn) * 10));
}

static Pose eating(const Scene *scene, int index, Grip grip)
{
    const double bite = real_clamp(0.5 + 1.5 * wave_of(scene, index, 0.35), 0, 1);
    Pose pose = pose_seated(grip);
    pose.hand = vec2_lerp(vec2(1, 0.25), vec2(0.45, -0.1), bite);
    pose.nod = bite * 0.1 * (1 + wave_of(scene, index, 3));
    pose.eyes = bite >= 1 ? EYES_SHUT : EYES_OPEN;
    return pose;
}

static Pose reading(const Scene *scene, int index, Grip grip)
{
    Pose pose = pose_seated(grip);
    pose.nod = 0.2;
    pose.glance = 0.15 + 0.15 * wave_of(scene, index, 0.6);
    pose.hand = vec2(0.45, 0.75);
    pose.off_hand = vec2(0.85, 0.75);
    return pose;
}

/* Peers ahead under its hand, and then looks over its shoulder. */
static Pose watching(const Scene *scene, int index, Grip grip)
{
    Pose ahead = pose_at_ease(grip);
    ahead.shading = 1;
    ahead.off_hand_busy = true;
    Pose behind = ahead;
    ahead.lean = 0.14;
    behind.lean = -0.1;
    behind.glance = 1;
    return pose_blend(behind, ahead, 0.9 + 2 * wave_of(scene, index, 0.25));
}

static Pose at_pastime(const Scene *scene, int index, Grip grip, const Figure *figure)
{
    Pose pose = pose_at_ease(grip);
    switch (body_at(scene, index)->post.pastime) {
    case PASTIME_READY:
        return figure->pose;
    case PASTIME_WATCH:
        return watching(scene, index, grip);
    case PASTIME_PATROL:
        pose.off_hand = vec2(-1, -0.1);
        return pose;
    case PASTIME_DICE:
        return dicing(scene, index, grip);
    case PASTIME_EAT:
        return eating(scene, index, grip);
    case PASTIME_READ:
        return reading(scene, index, grip);
    case PASTIME_SLEEP:
        return sleeping(scene, index, grip, figure);
    default:
        return pose;
    }
}

/* Whoever was off its feet is still so, with its arms flung out. */
static Pose caught_out(const Post *post, Grip grip)
{
    const Pose startled = pose_startled(grip);
    if (!post_is_furnished(post)) {
        return startled;
    }
    Pose pose = pose_seated(grip);
    pose.lean = startled.lean;
    pose.hand = startled.hand;
    pose.off_hand = startled.off_hand;
    pose.eyes = EYES_WIDE;
    return pose;
}

void pastime_pose(const Scene *scene, int index, Grip grip, Figure *figure)
{
    const Body *body = body_at(scene, index);
    const Post *post = &body->post;
    if (body->risen >= 1 || post->pastime == PASTIME_READY) {
        return;
    }
    const Pose ready = figure->pose;
    figure->pose = at_pastime(scene, index, grip, figure);
    figure->carried = post->pastime == PASTIME_PATROL && body->risen < 0.5 ? "lantern" : NULL;
    if (body->risen <= 0) {
        return;
    }
    const double age = scene_since(scene, scene->world->enemies[index].alert_tick) / JOLT_TICKS;
    Pose stooped = pose_at_ease(grip);
    stooped.crouch = 0.4;
    stooped.lean = 0.3;
    Pose pose = pose_blend(figure->pose, caught_out(post, grip), 2.5 * age);
    pose = pose_blend(pose, stooped, (body->risen - 0.22) / 0.25);
    pose = pose_blend(pose, ready, (body->risen - 0.5) / 0.4);
    pose.shift.y -= 12 * sin(PI * real_clamp(age, 0, 1));
    pose.hat_lift = 17 * sin(PI * real_clamp(age / 1.5, 0, 1));
    figure->pose = pose;
}

void pastime_draw_over(const Scene *scene, int index, const Figure *figure)
{
    const Painter *painter = &scene->painter;
    const Body *body = body_at(scene, index);
    if (figure->carried != NULL) {
        paint_glow(painter, raised(figure_off_hand(figure), -0.25), 1.1,
                   colour_fade(COLOUR_EMBER, 0.4));
    }
    if (body->risen > 0 || !post_is_furnished(&body->post)) {
        return;
    }
    Phrase name;
    SpriteDraw thing = {.at = figure_hand(figure), .flip_x = figure_side(figure) < 0};
    if (body->post.pastime == PASTIME_SLEEP) {
        thing = bed_part(scene, index, &name, "blanket");
    } else if (body->post.pastime == PASTIME_READ) {
        thing.name = "pastime#book";
        thing.at = vec2_lerp(thing.at, figure_off_hand(figure), 0.35);
    } else {
        thing.name = body->post.pastime == PASTIME_DICE ? "pastime#cup" : "pastime#drumstick";
    }
    paint_sprite(painter, thing);
}
