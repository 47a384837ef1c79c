#include "render/actors/rig.h"

#include <string.h>

#include "base/maths.h"
#include "gfx/canvas_part.h"

/* A figure shows its back when its heading is at least this much to the north. */
#define BACK_VIEW 0.72
/* Parts are drawn three-quarters on. Square on, a face or a badge lies this far back from there. */
#define TURN_UNITS 4.5
/* A part that is turned by less is drawn upright, which is sharper and several times cheaper. */
#define LEAST_RADIANS 0.05
#define LONGEST_STRETCH 1.35

Phrase sprite_name(const char *stem, char joiner, const char *ending)
{
    Phrase name;
    const size_t limit = sizeof name.text / 2 - 1;
    const size_t stem_size = (size_t)int_min((int)strlen(stem), (int)limit);
    const size_t ending_size = (size_t)int_min((int)strlen(ending), (int)limit);
    memcpy(name.text, stem, stem_size);
    name.text[stem_size] = joiner;
    memcpy(name.text + stem_size + 1, ending, ending_size);
    name.text[stem_size + 1 + ending_size] = '\0';
    return name;
}

static Vec2 joint_of(Canvas *canvas, const char *name, const char *part)
{
    return canvas_joint(canvas, sprite_name(name, '#', part).text);
}

Rig rig_find(Canvas *canvas, const char *name)
{
    Rig rig = {name, .hip = joint_of(canvas, name, "leg"), .neck = joint_of(canvas, name, "head"),
               .shoulder = joint_of(canvas, name, "arm")};
    rig.arm_length = vec2_distance(rig.shoulder, joint_of(canvas, name, "hand"));
    rig.is_jointed = rig.hip.y < 0 && rig.arm_length > 0;
    if (!rig.is_jointed) {
        rig =
            (Rig){name, .hip = {6, -20}, .neck = {0, -40}, .shoulder = {6, -26}, .arm_length = 12};
    }
    return rig;
}

Phrase rig_part(Canvas *canvas, const Rig *rig, const char *part)
{
    if (rig->costume.text[0] != '\0') {
        const Phrase worn = sprite_name(rig->costume.text, '#', part);
        if (canvas_has_sprite(canvas, worn.text)) {
            return worn;
        }
    }
    return sprite_name(rig->name, '#', part);
}

static double scale_of(const Figure *figure)
{
    return figure->scale != 0 ? figure->scale : 1;
}

Vec2 figure_point(const Figure *figure, Vec2 point)
{
    return vec2_along(figure->feet, vec2(figure_side(figure) * point.x, point.y),
                      scale_of(figure) / SPRITE_UNITS);
}

/* A place and an angle, in the terms of the pose. */
typedef struct {
    Vec2 at;
    double radians;
} Joint;

typedef struct {
    Vec2 root, tip;
} Limb;

typedef struct {
    Joint hips, neck, grip;
    Limb front_leg, back_leg, arm, off_arm;
} Skeleton;

static Vec2 point_from(Joint joint, Vec2 offset)
{
    return vec2_add(joint.at, joint.radians != 0
                                  ? vec2_rotate(offset, vec2_from_radians(joint.radians))
                                  : offset);
}

static Limb place_leg(const Figure *figure, Joint body, double side, Vec2 foot)
{
    const double length = -figure->rig.hip.y;
    const Vec2 hip = {side * figure->rig.hip.x, 0};
    const Vec2 step = {foot.x, foot.y + 1 - figure->pose.crouch};
    return (Limb){point_from(body, hip), point_from(body, vec2_along(hip, step, length))};
}

/* A hand keeps its aim however the torso leans. */
static Limb place_arm(const Figure *figure, Joint hips, double side, Vec2 hand)
{
    const Rig *rig = &figure->rig;
    const double breadth = rig->shoulder.x * (1 - 0.15 * fabs(figure->heading.x));
    const Joint shoulder = {point_from(hips, vec2(side * breadth, rig->shoulder.y - rig->hip.y)),
                            figure->pose.roll};
    return (Limb){shoulder.at, point_from(shoulder, vec2_scale(hand, rig->arm_length))};
}

static Skeleton skeleton_of(const Figure *figure)
{
    const Rig *rig = &figure->rig;
    const Pose *pose = &figure->pose;
    const Joint body = {vec2_add(pose->shift, vec2(0, rig->hip.y * (1 - pose->crouch))),
                        pose->roll};
    const Joint hips = {body.at, pose->roll + pose->lean};
    const Vec2 neck = {rig->neck.x * (0.5 + 0.5 * fabs(figure->heading.x)),
                       rig->neck.y - rig->hip.y};
    Skeleton bones = {.hips = hips,
                      .neck = {point_from(hips, neck), hips.radians + pose->nod},
                      .front_leg = place_leg(figure, body, 1, pose->front_foot),
                      .back_leg = place_leg(figure, body, -1, pose->back_foot),
                      .arm = place_arm(figure, hips, 1, pose->hand),
                      .off_arm = place_arm(figure, hips, -1, pose->off_hand)};
    const Vec2 back = point_from(body, vec2(-rig->shoulder.x - 11, -20));
    bones.grip =
        (Joint){vec2_lerp(bones.arm.tip, back, pose->stowed), pose->roll + pose->weapon_angle};
    bones.off_arm.tip =
        vec2_lerp(bones.off_arm.tip, point_from(bones.neck, vec2(-13, -19)), pose->shading);
    if (pose->support > 0 && figure->weapon.text[0] != '\0') {
        bones.off_arm.tip = vec2_lerp(
            bones.off_arm.tip, point_from(bones.grip, vec2(-pose->support_gap, 0)), pose->support);
    }
    return bones;
}

Vec2 figure_hand(const Figure *figure)
{
    return figure_point(figure, skeleton_of(figure).arm.tip);
}

Vec2 figure_off_hand(const Figure *figure)
{
    return figure_point(figure, skeleton_of(figure).off_arm.tip);
}

typedef struct {
    const Painter *painter;
    const Figure *figure;
    Skeleton bones;
    Vec2 snap;     /* puts the feet on a whole pixel, so that parts keep together as it moves */
    double turned; /* how far the front of the body has slid back, in sprite units */
    bool from_behind;
} Drawing;

static void draw_sprite(const Drawing *drawing, const char *name, Joint joint, double zoom)
{
    const Figure *figure = drawing->figure;
    const double side = figure_side(figure);
    paint_sprite(
        drawing->painter,
        (SpriteDraw){.name = name,
                     .at = vec2_add(figure_point(figure, joint.at), drawing->snap),
                     .scale = figure->scale,
                     .zoom = zoom,
                     .radians = fabs(joint.radians) < LEAST_RADIANS ? 0 : side * joint.radians,
                     .flip_x = side < 0,
                     .additive = figure->is_flash,
                     .tint = figure->tint});
}

static Phrase part_of(const Drawing *drawing, const char *part)
{
    return rig_part(drawing->painter->canvas, &drawing->figure->rig, part);
}

static void draw_part(const Drawing *drawing, const char *part, Joint joint)
{
    joint.radians = drawing->figure->is_plain ? drawing->figure->pose.roll : joint.radians;
    draw_sprite(drawing, part_of(drawing, part).text, joint, 1);
}

static Joint moved(Joint joint, double forwards, double up)
{
    return (Joint){point_from(joint, vec2(forwards, -up)), joint.radians};
}

/* It is laid from the tip, so that a bent limb's slack ends up at the body. */
static void draw_limb(const Drawing *drawing, const char *part, Limb limb, double length)
{
    if (drawing->figure->is_plain) {
        draw_part(drawing, part, moved((Joint){limb.tip, drawing->figure->pose.roll}, 0, length));
        return;
    }
    const Vec2 way = vec2_towards(limb.root, limb.tip);
    const double stretch = vec2_distance(limb.root, limb.tip) / length;
    const double zoom = stretch > 1.1 ? real_min(stretch, LONGEST_STRETCH) : 1;
    draw_sprite(drawing, part_of(drawing, part).text,
                (Joint){vec2_along(limb.tip, way, -length * zoom), atan2(-way.x, way.y)}, zoom);
}

static void draw_legs(const Drawing *drawing)
{
    const double length = -drawing->figure->rig.hip.y;
    draw_limb(drawing, "leg", drawing->bones.front_leg, length);
    draw_limb(drawing, "leg", drawing->bones.back_leg, length);
}

static void draw_arm(const Drawing *drawing, Limb arm)
{
    if (!drawing->figure->is_plain) {
        draw_limb(drawing, "arm", arm, drawing->figure->rig.arm_length);
    }
    draw_part(drawing, "hand", (Joint){arm.tip, 0});
}

static void draw_weapon(const Drawing *drawing)
{
    if (drawing->figure->weapon.text[0] != '\0') {
        draw_sprite(drawing, drawing->figure->weapon.text,
                    moved(drawing->bones.grip, -GRIP_UNITS, 0), 1);
    }
}

static void draw_off_arm(const Drawing *drawing)
{
    const Figure *figure = drawing->figure;
    const Joint hand = {drawing->bones.off_arm.tip, figure->pose.roll};
    if (figure->carried == NULL && figure->pose.off_hand_busy) {
        draw_part(drawing, "offhand", moved(drawing->bones.hips, -figure->rig.shoulder.x - 5, 0));
    }
    draw_arm(drawing, drawing->bones.off_arm);
    if (figure->carried != NULL) {
        draw_sprite(drawing, figure->carried, hand, 1);
    } else if (!figure->pose.off_hand_busy) {
        draw_part(drawing, "offhand", hand);
    }
}

static void draw_head(const Drawing *drawing)
{
    static const char *const EYES[EYES_COUNT] = {"eyes", "eyes_shut", "eyes_wide"};
    const Figure *figure = drawing->figure;
    const Joint neck = drawing->bones.neck;
    const double slide =
        -real_min(drawing->turned + 2 * TURN_UNITS * figure->pose.glance, 2 * TURN_UNITS);
    draw_part(drawing, "head", neck);
    if (!drawing->from_behind) {
        draw_part(drawing, "face", moved(neck, slide, 0));
        draw_part(drawing, EYES[figure->pose.eyes], moved(neck, slide, 0));
    }
    if (!figure->is_hatless) {
        draw_part(drawing, "hat", moved(neck, 0, figure->pose.hat_lift));
    }
    if (!figure->is_hatless && !drawing->from_behind) {
        draw_part(drawing, "visor", moved(neck, slide, figure->pose.hat_lift));
    }
}

static void draw_from_behind(const Drawing *drawing)
{
    draw_weapon(drawing);
    draw_arm(drawing, drawing->bones.arm);
    draw_off_arm(drawing);
    draw_legs(drawing);
    draw_part(drawing, "torso", drawing->bones.hips);
    draw_head(drawing);
    draw_part(drawing, "pack", moved(drawing->bones.hips, 2 * drawing->turned, 0));
}

static void draw_from_in_front(const Drawing *drawing)
{
    const Pose *pose = &drawing->figure->pose;
    const Joint hips = drawing->bones.hips;
    const bool is_seated = pose->crouch > 0.6;
    draw_part(drawing, "pack", moved(hips, drawing->turned, 0));
    if (pose->weapon_behind) {
        draw_weapon(drawing);
    }
    if (!is_seated) {
        draw_legs(drawing);
    }
    draw_part(drawing, "torso", hips);
    draw_part(drawing, "chest", moved(hips, -drawing->turned, 0));
    if (is_seated) {
        draw_legs(drawing);
    }
    draw_head(drawing);
    if (!pose->weapon_behind) {
        draw_weapon(drawing);
    }
    draw_arm(drawing, drawing->bones.arm);
    draw_off_arm(drawing);
}

void figure_draw(const Painter *painter, const Figure *figure)
{
    const Vec2 pixel = paint_pixel(painter, figure->feet);
    const Drawing drawing = {painter,
                             figure,
                             skeleton_of(figure),
                             vec2_scale(vec2(round(pixel.x) - pixel.x, round(pixel.y) - pixel.y),
                                        1 / painter->camera.tile),
                             TURN_UNITS * (1 - real_min(1.3 * fabs(figure->heading.x), 1)),
                             figure->heading.y < -BACK_VIEW};
    if (!figure->rig.is_jointed) {
        draw_sprite(&drawing, figure->rig.name, moved(drawing.bones.hips, 0, figure->rig.hip.y), 1);
        draw_weapon(&drawing);
    } else if (drawing.from_behind) {
        draw_from_behind(&drawing);
    } else {
        draw_from_in_front(&drawing);
    }
}
