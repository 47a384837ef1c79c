#include "render/level/gates.h"

#include "render/actors/loot.h"
#include "render/overlays/pings.h"
#include "sim/level/gate.h"
#include "sim/loot/gear.h"

/* In tiles; the first two are east of the mat's centre. */
#define ARCH_OFFSET 1.5
#define PLACARD_OFFSET 2.6
#define PLACARD_HEIGHT 2.8
#define PLACARD_NARROWEST 7.0
#define PLACARD_WIDEST 12.0
#define PADDING 0.35

static HeroSet voters_at(const World *world, int gate)
{
    return gate_state(world, gate) == GATE_OPEN ? gate_heroes(world, gate) : 0;
}

static void draw_gate(const Scene *scene, int index)
{
    static const char *const LOOKS[GATE_LOOK_COUNT] = {"door", "chest", "lift"};
    const Painter *painter = &scene->painter;
    const Gate *gate = &scene->world->room->gates[index];
    const bool open = gate_state(scene->world, index) == GATE_OPEN;
    const Vec2 arch = vec2_add(gate->at, vec2(ARCH_OFFSET, 0.3));
    paint_sprite(painter, (SpriteDraw){"gate_mat", gate->at, .tint = open ? 0 : 0x80809090U});
    if (voters_at(scene->world, index) != 0) {
        paint_disc(painter, gate->at, 1, colour_fade(COLOUR_GOLD, 0.25));
        paint_ring(painter, gate->at, 1, (Stroke){0.1, COLOUR_GOLD});
    }
    if (open) {
        paint_glow(painter, raised(arch, 0.3), 1.9,
                   colour_fade(COLOUR_GOLD, 0.4 + 0.06 * paint_wave(painter, 0.5, index * 0.3)));
    }
    paint_sprite(painter,
                 (SpriteDraw){phrase("gate_%s%s", LOOKS[gate->look], open ? "" : "_shut").text,
                              arch, .scale = 1.1});
    if (gate_state(scene->world, index) == GATE_NEEDS_PASS) {
        loot_draw_item(scene, gate->pass, (SpriteDraw){.at = raised(arch, 0.25), .scale = 0.75});
    }
}

void gates_draw_ground(const Scene *scene)
{
    for (int i = 0; i < scene->world->room->gate_count; i++) {
        draw_gate(scene, i);
    }
}

/* Sets it smaller if it is wider than `room`. Returns its width. */
static double write_line(const Painter *painter, const char *text, Vec2 at, TextStyle style,
                         double room)
{
    TextStyle in_pixels = style;
    in_pixels.size *= painter->camera.tile;
    const double width =
        canvas_text_size(painter->canvas, text, in_pixels).x / painter->camera.tile;
    if (width > room) {
        style.size *= room / width;
    }
    paint_text(painter, text, at, style);
    return real_min(width, room);
}

/* The title, who votes for it or what pass it lacks, and how dangerous it is. */
static void draw_heading(const Scene *scene, int index, Rect line)
{
    const Painter *painter = &scene->painter;
    const Gate *gate = &scene->world->room->gates[index];
    const HeroSet voters = voters_at(scene->world, index);
    const Colour colour = gate->shut ? COLOUR_STONE : voters != 0 ? COLOUR_GOLD : COLOUR_PARCHMENT;
    Vec2 at = {line.x, line.y};
    at.x += write_line(painter, gate->title, at, (TextStyle){FONT_BLACK, 0.58, .colour = colour},
                       line.w - 4.5);
    if (gate_state(scene->world, index) == GATE_NEEDS_PASS) {
        const Phrase need = phrase("Needs the %s", item_of(scene->world, gate->pass)->title);
        write_line(painter, need.text, vec2(at.x + 0.45, at.y + 0.04),
                   (TextStyle){FONT_BOLD, 0.42, .colour = COLOUR_ALARM},
                   line.x + line.w - 2.3 - at.x);
    }
    FOR_EACH_HERO_IN (seat, voters) {
        at.x += 0.58;
        ping_draw_emblem(painter, at, seat, 0.58);
    }
    for (int i = 0; i < GATE_RATING_LIMIT && gate->rating > 0; i++) {
        at.x = line.x + line.w - 0.25 - 0.56 * (GATE_RATING_LIMIT - 1 - i);
        paint_sprite(painter, (SpriteDraw){"skull", at, .scale = 0.58,
                                           .tint = i < gate->rating ? 0xff8070ffU : COLOUR_SLATE});
    }
}

/* From the line's right end. Returns the width taken. */
static double draw_foes(const Scene *scene, const Gate *gate, Rect line)
{
    const double stride = 0.92;
    for (int i = 0; i < gate->foe_count; i++) {
        const EnemyProfile *foe = &scene->world->rules->enemy_kinds[gate->foes[i]];
        const Vec2 at = {line.x + line.w - 0.4 - stride * (gate->foe_count - 1 - i), line.y};
        const bool drawn = canvas_has_sprite(scene->painter.canvas, foe->name);
        paint_disc(&scene->painter, at, 0.44, colour_mix(COLOUR_SLATE, COLOUR_STONE, 0.6));
        paint_sprite(&scene->painter,
                     (SpriteDraw){drawn ? foe->name : "swordsman", raised(at, -0.44),
                                  .scale = foe->radius > 0.6 ? 0.48 : 0.68});
    }
    return stride * gate->foe_count;
}

/* What it asks stands before what it gives. */
static void draw_terms(const Scene *scene, const Gate *gate, Rect line)
{
    const double right = line.x + line.w - draw_foes(scene, gate, line) - 0.1;
    Vec2 at = {line.x, line.y};
    if (gate->price > 0) {
        loot_draw_price(scene, gate->price, vec2(at.x + 0.85, at.y), 0.66);
        at.x += 2;
    }
    if (gate->item != NO_ITEM) {
        loot_draw_item(scene, gate->item, (SpriteDraw){.at = {at.x + 0.36, at.y}, .scale = 0.78});
        at.x += 0.88;
    } else if (gate->reward[0] != '\0') {
        paint_sprite(&scene->painter, (SpriteDraw){"star", vec2(at.x + 0.25, at.y), .scale = 0.52});
        at.x += 0.66;
    }
    write_line(&scene->painter, gate->reward, at,
               (TextStyle){FONT_BOLD, 0.44, .colour = COLOUR_SUCCESS}, real_max(right - at.x, 1));
}

static void draw_placard(const Scene *scene, int index)
{
    const Painter *painter = &scene->painter;
    const Room *room = scene->world->room;
    const Gate *gate = &room->gates[index];
    const double tile = painter->camera.tile;
    const double left = real_min(gate->at.x + PLACARD_OFFSET, room->width - PLACARD_NARROWEST);
    const double width = real_min(room->width - left, PLACARD_WIDEST);
    const Vec2 corner = paint_pixel(painter, vec2(left, gate->at.y - PLACARD_HEIGHT / 2));
    const Colour edge = voters_at(scene->world, index) != 0 ? COLOUR_GOLD : COLOUR_SLATE;
    const Rect plate = {corner.x, corner.y, width * tile, PLACARD_HEIGHT * tile};
    canvas_panel(painter->canvas, plate, 0.25 * tile, (Stroke){0.06 * tile, edge});
    Rect line = {left + PADDING, gate->at.y - 0.87, width - 2 * PADDING, 0};
    draw_heading(scene, index, line);
    write_line(painter, gate->danger, vec2(line.x, gate->at.y - 0.13),
               (TextStyle){FONT_REGULAR, 0.43, .colour = gate->shut ? COLOUR_STONE : COLOUR_MIST},
               line.w);
    line.y = gate->at.y + 0.76;
    draw_terms(scene, gate, line);
    if (gate_state(scene->world, index) == GATE_SHUT && !gate->shut) {
        canvas_round_rect(painter->canvas, plate, 0.25 * tile, colour_fade(COLOUR_NIGHT, 0.6));
    }
}

static void draw_countdown(const Scene *scene, int ticks)
{
    Canvas *canvas = scene->painter.canvas;
    const Rect frame = scene->painter.camera.frame;
    const double side = round(frame.h / 13);
    const double seconds = real_max(ticks - scene->fraction, 0.01) / TICKS_PER_SECOND;
    const Rect plate = {rect_centre(frame).x - 4.2 * side, frame.y + 0.15 * side, 4.4 * side, side};
    const Vec2 dial = {plate.x + plate.w - side / 2, rect_centre(plate).y};
    TextStyle style = {FONT_BLACK, 0.46 * side, .colour = COLOUR_PARCHMENT};
    canvas_panel(canvas, plate, side / 2, (Stroke){side / 22, COLOUR_GOLD});
    canvas_text(canvas, "Leaving in", vec2(plate.x + 0.55 * side, dial.y), style);
    canvas_disc(canvas, dial, 0.6 * side, COLOUR_INK);
    canvas_arc(canvas, (Arc){dial, 0.52 * side, -PI / 2, 2 * PI * fmod(seconds, 1)},
               (Stroke){0.1 * side, COLOUR_GOLD});
    style.align = ALIGN_CENTRE;
    style.size = 0.62 * side;
    canvas_text(canvas, phrase("%.0f", ceil(seconds)).text, dial, style);
}

void gates_draw_above(const Scene *scene)
{
    for (int i = 0; i < scene->world->room->gate_count; i++) {
        draw_placard(scene, i);
    }
    if (gates_poll_ticks(scene->world) > 0) {
        draw_countdown(scene, gates_poll_ticks(scene->world));
    }
}
