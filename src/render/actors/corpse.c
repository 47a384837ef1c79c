#include "render/actors/corpse.h"

enum { FLASH_TICKS = 4, BOUNCE_TICKS = 10, DIMMING_TICKS = 40 };

/* A body that is thrown further than this turns head over heels. */
#define SOMERSAULT_DISTANCE 1.4
/* In sprite units: from the hips to the middle of a body, and from the neck to that of a hat. */
#define HIPS_TO_MIDDLE 17.0
#define NECK_TO_HAT 24.0
#define COLOUR_DEAD 0x8a84a0ffU

static double flight_ticks(Vec2 from, Vec2 to)
{
    return 15 + 6 * vec2_distance(from, to);
}

/* One arc, and a low one after it: 0..1. */
static double bounce(double age, double ticks)
{
    const double first = real_clamp(age / ticks, 0, 1);
    const double second = real_clamp((age - ticks) / BOUNCE_TICKS, 0, 1);
    return 4 * first * (1 - first) + 0.7 * second * (1 - second);
}

/* Most of the way is flown, and the rest slid: 0..1. */
static double travelled(double age, double ticks)
{
    const double left = 1 - real_clamp(age / (ticks + BOUNCE_TICKS), 0, 1);
    return 1 - left * left;
}

static Colour dimmed(double age)
{
    return colour_mix(COLOUR_WHITE, COLOUR_DEAD, age / DIMMING_TICKS);
}

static Pose sprawled(int seed)
{
    return (Pose){.lean = 0.3 * noise_at(seed, 1, 4) - 0.15,
                  .nod = 0.8 * noise_at(seed, 2, 4) - 0.4,
                  .front_foot = {0.2 + 0.6 * noise_at(seed, 3, 4), -0.1},
                  .back_foot = {-0.5 * noise_at(seed, 4, 4), 0},
                  .hand = vec2_from_radians(2 * noise_at(seed, 5, 4) - 1),
                  .off_hand = vec2_from_radians(PI + 2 * noise_at(seed, 6, 4) - 1),
                  .eyes = EYES_SHUT};
}

/* The middle goes first, and the head and limbs trail after it. */
static Pose flung(double age)
{
    const double flail = 0.35 * sin(age * 0.6);
    return (Pose){.lean = 0.3,
                  .nod = 0.3 - age * 0.03,
                  .front_foot = {0.8, -0.4 + flail},
                  .back_foot = {0.7, -0.2 - flail},
                  .hand = {1, -0.3 - flail},
                  .off_hand = {0.7, -0.6 + flail},
                  .eyes = EYES_WIDE};
}

void corpse_pose(const Body *body, double age, Figure *figure)
{
    const Fall *fall = &body->fall;
    const double distance = vec2_distance(fall->from, fall->to);
    const double ticks = flight_ticks(fall->from, fall->to);
    const double share = travelled(age, ticks);
    /* It falls on its back, so it faces away from where its head comes down. */
    const double side = fall->lie.x > 0 ? -1 : 1;
    const double last_roll = atan2(side * fall->lie.x, -fall->lie.y);
    const bool was_lying = body->post.lies_across && body->risen <= 0;
    const double first_roll = was_lying ? -side * copysign(PI / 2, body->post.heading.x) : 0;
    const double turns = distance > SOMERSAULT_DISTANCE ? 2 * PI : 0;
    const double turned = real_clamp(age / ticks, 0, 1);

    figure->pose = pose_blend(flung(age), sprawled(fall->seed), (age - ticks) / BOUNCE_TICKS + 0.4);
    figure->pose.roll =
        turned < 1 ? first_roll + (last_roll - turns - first_roll) * turned : last_roll;
    const Vec2 up = vec2_from_radians(figure->pose.roll - PI / 2);
    figure->pose.shift = vec2_along(vec2(0, -figure->rig.hip.y), up, -HIPS_TO_MIDDLE);
    const Vec2 start = raised(fall->from, was_lying ? 0 : 0.2);
    figure->feet =
        raised(vec2_lerp(start, fall->to, share), (0.12 + 0.3 * distance) * bounce(age, ticks));
    figure->heading = vec2(0.6 * side, 0.8);
    figure->tint = dimmed(age - ticks);
    figure->weapon = (Phrase){""};
    figure->is_hatless = true;
}

/* `thing.at` is where it lands, and `middle` the point of its sprite that it spins about. */
static void draw_tossed(const Scene *scene, SpriteDraw thing, Vec2 middle, Vec2 from, double age)
{
    const double ticks = flight_ticks(from, thing.at) + 8;
    const double share = travelled(age, ticks);
    thing.radians +=
        copysign(2 * PI, from.x - thing.at.x) * (1 - share) - thing.radians * (1 - share);
    thing.tint = dimmed(age - ticks);
    thing.at = vec2_along(raised(vec2_lerp(from, thing.at, share), 0.8 * bounce(age, ticks)),
                          vec2_rotate(middle, vec2_from_radians(thing.radians)), -1 / SPRITE_UNITS);
    paint_sprite(&scene->painter, thing);
}

void corpse_draw_dropped(const Scene *scene, const Body *body, double age, const Figure *figure)
{
    static const char *const HEADGEAR[] = {"hat", "visor"};
    const Fall *fall = &body->fall;
    if (figure->weapon.text[0] != '\0') {
        draw_tossed(scene,
                    (SpriteDraw){figure->weapon.text, fall->weapon_to,
                                 .radians = 2 * PI * noise_at(fall->seed, 0, 5)},
                    vec2(GRIP_UNITS + 10, 0), fall->from, age);
    }
    const Vec2 head =
        raised(feet_of(fall->from), (NECK_TO_HAT - figure->rig.neck.y) / SPRITE_UNITS);
    for (int i = 0; i < COUNT_OF(HEADGEAR); i++) {
        const Phrase name = rig_part(scene->painter.canvas, &figure->rig, HEADGEAR[i]);
        draw_tossed(
            scene,
            (SpriteDraw){name.text, fall->hat_to, .radians = 3 * noise_at(fall->seed, 0, 6) - 1.5},
            vec2(0, -NECK_TO_HAT), head, age);
    }
}

bool corpse_has_landed(const Body *body, double age)
{
    return age > flight_ticks(body->fall.from, body->fall.to);
}

/* In a crowd the dead are heaps of coat and hat, which cost no turning. */
static void draw_heap(const Scene *scene, const Fall *fall, double age, const Rig *rig)
{
    static const char *const PARTS[] = {"torso", "hat", "visor"};
    const double ticks = flight_ticks(fall->from, fall->to);
    const double share = travelled(age, ticks);
    const Vec2 at = raised(vec2_lerp(fall->from, fall->to, share), 0.7 * bounce(age, ticks) - 0.2);
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        const Phrase name = rig_part(scene->painter.canvas, rig, PARTS[i]);
        const Vec2 hat =
            vec2_lerp(vec2(0, -0.4), vec2_add(vec2_scale(fall->lie, 0.4), vec2(0, 0.15)), share);
        paint_sprite(&scene->painter,
                     (SpriteDraw){name.text, i == 0 ? at : vec2_add(at, hat), .tint = dimmed(age)});
    }
}

void corpse_draw(const Scene *scene, const Body *body, double age, Figure figure)
{
    const Painter *painter = &scene->painter;
    const Fall *fall = &body->fall;
    const double ticks = flight_ticks(fall->from, fall->to);
    const Phrase remains = sprite_name(figure.rig.name, '_', "fallen");
    if (age > ticks && canvas_has_sprite(painter->canvas, remains.text)) {
        paint_sprite(painter,
                     (SpriteDraw){remains.text, feet_of(fall->to), .flip_x = fall->lie.x < 0});
        return;
    }
    if (figure.is_plain && figure.rig.is_jointed) {
        draw_heap(scene, fall, age, &figure.rig);
        return;
    }
    if (age < ticks) {
        paint_sprite(painter, (SpriteDraw){.name = "shadow",
                                           .at = feet_of(vec2_lerp(fall->from, fall->to,
                                                                   travelled(age, ticks)))});
    }
    corpse_draw_dropped(scene, body, age, &figure);
    corpse_pose(body, age, &figure);
    figure_draw(painter, &figure);
    if (age < FLASH_TICKS && scene->flashes) {
        figure.is_flash = true;
        figure_draw(painter, &figure);
    }
}
