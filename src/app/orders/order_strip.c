#include "app/orders/order_strip.h"

#include "app/play/hud.h"
#include "render/hero_colour.h"
#include "ui/plan_words.h"

enum { FONT_SIZE = 15, CHIP_HEIGHT = 34, PADDING = 9, GAP = 4, GROUP_GAP = 16 };
enum { HERO_WIDTH = 46, TIME_WIDTH = 80, NUMBER_WIDTH = 22, SIDE_MARGIN = 10 };

#define SMALLEST_WORDY_SCALE 0.75
#define SCALE_STEPS 20.0 /* each size of text is rasterised anew */

static Chip *add(Strip *strip, OrderPart part, const char *text)
{
    strip->chips[strip->count] = (Chip){part, .text = phrase("%s", text)};
    return &strip->chips[strip->count++];
}

static void add_steps(Strip *strip, const World *world, const Orders *orders, bool is_terse)
{
    int targets = 0;
    for (int i = 0; i < orders->step_count; i++) {
        const PlanStep *step = &orders->steps[i];
        const OrderPart part = {PART_STEP, i, .who = step->target};
        if (step->kind == PLAN_TARGET) {
            add(strip, part, is_terse ? "" : target_in_words(world, step->target).text)->number =
                ++targets;
        } else if (step->kind == PLAN_WAIT) {
            add(strip, part, "waits");
            add(strip, (OrderPart){PART_TIME, .step = i}, seconds_in_words(step->ticks).text);
        } else if (step->kind == PLAN_CUE) {
            add(strip, (OrderPart){PART_CUE, i, .who = step->cue.who},
                is_terse ? "cue" : step_in_words(world, step).text);
        } else {
            add(strip, part,
                step->kind == PLAN_RECOVER ? "recovers"
                : is_terse                 ? "via"
                                           : "waypoint");
        }
    }
}

static void add_sentence(Strip *strip, const World *world, const Orders *orders, bool is_terse)
{
    add(strip, (OrderPart){.kind = PART_SPOT},
        orders->has_spot ? "Waits at the mark" : "No waiting spot");
    add(strip, (OrderPart){PART_CUE, SETTING_OFF, .who = orders->cue.who},
        phrase("goes %s", cue_in_words(world, orders->cue).text).text);
    add(strip, (OrderPart){PART_TIME, .step = SETTING_OFF},
        phrase("+ %s", seconds_in_words(orders->delay_ticks).text).text);
    add_steps(strip, world, orders, is_terse);
    if (orders->step_count == 0) {
        add(strip, (OrderPart){.kind = PART_NONE}, "Point at a target, or at the floor");
    }
    add(strip, (OrderPart){PART_ADD, .adds = PLAN_WAIT}, "+ wait");
    add(strip, (OrderPart){PART_ADD, .adds = PLAN_CUE}, "+ cue");
    add(strip, (OrderPart){PART_ADD, .adds = PLAN_RECOVER}, "+ recover");
    add(strip, (OrderPart){.kind = PART_DONE}, "Done");
}

static void add_choices(Strip *strip, const World *world, const Player *player)
{
    const CueMenu *menu = &player->editor.menu;
    const bool sets_off = menu->step == SETTING_OFF;
    add(strip, (OrderPart){.kind = PART_NONE}, sets_off ? "Goes…" : "Goes on again…");
    Cue cues[HERO_COUNT + 2] = {{.kind = CUE_GO}, {.kind = CUE_NEXT_GO}};
    int count = 2;
    FOR_EACH_HERO (hero) {
        if (hero != player->picked && world->heroes[hero].life == LIFE_ALIVE) {
            cues[count++] = (Cue){CUE_HERO_GOES, actor_hero(hero)};
        }
    }
    for (int i = sets_off ? 0 : 1; i < count; i++) {
        add(strip, (OrderPart){PART_CHOICE, .cue = cues[i]}, cue_in_words(world, cues[i]).text);
    }
    add(strip, (OrderPart){PART_CHOICE, .cue = {.kind = CUE_ENEMY_SHOOTS}}, "when … has shot");
    add(strip, (OrderPart){PART_CHOICE, .cue = {.kind = CUE_ENEMY_FALLS}}, "when … falls");
    add(strip, (OrderPart){.kind = PART_DONE}, "Back");
}

static TextStyle chip_style(double unit, Colour colour)
{
    return (TextStyle){FONT_BOLD, FONT_SIZE * unit, colour, .align = ALIGN_CENTRE};
}

static double chip_width(const Ui *ui, const Chip *chip)
{
    if (chip->part.kind == PART_HERO || chip->part.kind == PART_TIME) {
        return (chip->part.kind == PART_HERO ? HERO_WIDTH : TIME_WIDTH) * ui->unit;
    }
    const double padding = chip->text.text[0] != '\0' ? 2 * PADDING : PADDING;
    return canvas_text_size(ui->canvas, chip->text.text, chip_style(ui->unit, 0)).x +
           (padding + (chip->number > 0 ? NUMBER_WIDTH : 0)) * ui->unit;
}

static bool is_tool(const Chip *chip)
{
    return chip->part.kind == PART_ADD || chip->part.kind == PART_DONE;
}

/* The heroes and the sentence go from the left, and the tools from the right, where they stay put
 * as the sentence grows. Returns the share of its size that it had to shrink to for its width. */
static double place_chips(Strip *strip, const Ui *ui)
{
    double total = 2 * GROUP_GAP * ui->unit;
    for (int i = 0; i < strip->count; i++) {
        strip->chips[i].rect.w = chip_width(ui, &strip->chips[i]);
        total += strip->chips[i].rect.w + GAP * ui->unit;
    }
    const Rect bar = strip->bar;
    const double fit = bar.w / total;
    const double low = real_max(bar.h / (CHIP_HEIGHT * ui->unit), SMALLEST_WORDY_SCALE);
    const double scale = floor(real_min(real_min(fit, low), 1) * SCALE_STEPS) / SCALE_STEPS;
    const double height = real_min(CHIP_HEIGHT * ui->unit, bar.h - 2 * ui->unit);
    strip->unit = ui->unit * scale;
    double x = bar.x;
    for (int i = 0; i < strip->count; i++) {
        Chip *chip = &strip->chips[i];
        if (i > 0 && chip[-1].part.kind == PART_HERO && chip->part.kind != PART_HERO) {
            x += GROUP_GAP * strip->unit;
        } else if (i > 0 && is_tool(chip) && !is_tool(&chip[-1])) {
            x += bar.w - total * scale + (GROUP_GAP + GAP) * strip->unit;
        }
        chip->rect = (Rect){x, bar.y + (bar.h - height) / 2, chip->rect.w * scale, height};
        x += chip->rect.w + GAP * strip->unit;
    }
    return fit;
}

/* Two players share the cards' place, and more take the prompts' too. */
static Rect bar_of(const App *app, const Player *player, const World *world)
{
    int row = 0;
    for (const Player *other = app->locals.players; other < player; other++) {
        row += other->picked != NO_HERO;
    }
    const int rows = local_players_ordering(&app->locals);
    const Ui *ui = &app->ui;
    const Rect frame = hud_frame_for(ui, world);
    const double top =
        rows > STRIPS_UNDER_PROMPTS ? frame.y + frame.h : hud_card_rect(ui, world, HERO_MAGE).y;
    const double height = (ui->screen.h - top - GAP * ui->unit) / rows;
    return (Rect){SIDE_MARGIN * ui->unit, top + row * height,
                  ui->screen.w - 2 * SIDE_MARGIN * ui->unit, height};
}

Strip order_strip_lay_out(const App *app, const Player *player, const Match *match)
{
    const World *world = match->world;
    const Orders *orders = &match->plans[match->run.room].orders[player->picked];
    Strip strip = {.bar = bar_of(app, player, world)};
    FOR_EACH_HERO (hero) {
        if (hero_in(match->def.party, hero)) {
            add(&strip, (OrderPart){PART_HERO, .who = actor_hero(hero)}, "");
        }
    }
    if (app->locals.count > 1) {
        add(&strip, (OrderPart){.kind = PART_NONE},
            phrase("Player %d", (int)(player - app->locals.players) + 1).text);
    }
    const int heroes = strip.count;
    if (player->editor.menu.is_open) {
        add_choices(&strip, world, player);
        place_chips(&strip, &app->ui);
        return strip;
    }
    add_sentence(&strip, world, orders, false);
    if (place_chips(&strip, &app->ui) < SMALLEST_WORDY_SCALE) {
        strip.count = heroes;
        add_sentence(&strip, world, orders, true);
        place_chips(&strip, &app->ui);
    }
    return strip;
}

const Chip *order_strip_chip_at(const Strip *strip, Vec2 point, double reach)
{
    const Chip *nearest = NULL;
    for (int i = 0; i < strip->count; i++) {
        const Rect rect = strip->chips[i].rect;
        const Vec2 closest = {real_clamp(point.x, rect.x, rect.x + rect.w),
                              real_clamp(point.y, rect.y, rect.y + rect.h)};
        if (strip->chips[i].part.kind != PART_NONE && vec2_within(point, closest, reach)) {
            nearest = &strip->chips[i];
            reach = vec2_distance(point, closest);
        }
    }
    return nearest;
}

static bool is_at_fault(OrderPart part, OrderFault fault)
{
    if (fault.kind == FAULT_NONE) {
        return false;
    }
    if (fault.step == SETTING_OFF && fault.kind != FAULT_CUE_NEVER_COMES) {
        return part.kind == PART_SPOT;
    }
    return (part.kind == PART_STEP || part.kind == PART_CUE) && part.step == fault.step;
}

static void draw_hero(App *app, const Player *player, const Chip *chip, double unit)
{
    Canvas *canvas = app->ui.canvas;
    const HeroClass hero = (HeroClass)chip->part.who.index;
    const Rect rect = chip->rect;
    const Phrase key = app_key_name(app, player->device, (Action)(ACTION_PICK_MAGE + hero));
    const bool shows_key = key.text[0] != '\0' && key.text[1] == '\0';
    const double size = real_min(rect.h - 2 * unit, 30 * unit);
    const Vec2 face = vec2_along(rect_centre(rect), vec2(unit, 0), shows_key ? -6 : 0);
    canvas_sprite(
        canvas, (SpriteDraw){phrase("portrait_%s", HERO_NAMES[hero]).text, face, .height = size,
                             .tint = colour_fade(COLOUR_WHITE, hero == player->picked ? 1 : 0.6)});
    if (shows_key) {
        canvas_text(canvas, key.text, vec2(rect.x + rect.w - 9 * unit, face.y),
                    chip_style(unit, COLOUR_MIST));
    }
}

static void draw_words(Canvas *canvas, const Chip *chip, TextStyle style, Colour colour)
{
    const double unit = style.size / FONT_SIZE;
    Vec2 at = rect_centre(chip->rect);
    if (chip->number > 0) {
        const Vec2 disc = {chip->rect.x + (PADDING + NUMBER_WIDTH) * unit / 2, at.y};
        canvas_disc(canvas, disc, 10 * unit, colour);
        canvas_text(canvas, phrase("%d", chip->number).text, disc, chip_style(unit, COLOUR_INK));
        at.x += NUMBER_WIDTH * unit / 2;
    }
    canvas_text(canvas, chip->text.text, at, style);
}

/* A time is a slider, which its two arrowheads show. */
static void draw_arrowheads(Canvas *canvas, Rect rect, double unit)
{
    const Vec2 middle = rect_centre(rect);
    for (int side = -1; side <= 1; side += 2) {
        const double base = middle.x + side * (rect.w / 2 - 7 * unit);
        canvas_triangle(canvas, vec2(base + side * 4 * unit, middle.y),
                        vec2(base, middle.y - 4 * unit), vec2(base, middle.y + 4 * unit),
                        COLOUR_MIST);
    }
}

/* The side of the step under the pointer on which a dragged one would come down. */
static void draw_landing(Canvas *canvas, const EditorState *editor, const Chip *chip, double unit)
{
    const OrderPart held = editor->drag.part;
    if (editor->drag.has_moved && !editor->in_room && part_is_step(held) &&
        part_is_step(chip->part) && part_same(chip->part, editor->under) &&
        held.step != chip->part.step) {
        const Rect rect = chip->rect;
        const double x = held.step < chip->part.step ? rect.x + rect.w : rect.x - GAP * unit;
        canvas_rect(canvas, (Rect){x, rect.y, GAP * unit, rect.h}, COLOUR_WHITE);
    }
}

static bool is_chosen(const Player *player, OrderPart part)
{
    const EditorState *editor = &player->editor;
    if (part.kind == PART_HERO) {
        return part.who.index == (int)player->picked;
    }
    if (part.kind == PART_CHOICE) {
        return editor->menu.kind != CUE_GO && part.cue.kind == editor->menu.kind;
    }
    return part_same(part, editor->drag.part);
}

static void draw_button(App *app, const Player *player, const Chip *chip, double unit,
                        bool is_wrong)
{
    Canvas *canvas = app->ui.canvas;
    const OrderPart part = chip->part;
    const bool is_plain = is_tool(chip) || (part.kind == PART_HERO && !is_chosen(player, part));
    const Colour colour = is_wrong ? COLOUR_DANGER : colour_of_hero(player->picked);
    const double tint = is_chosen(player, part) || is_wrong ? 0.4 : 0.12;
    const Colour edge = is_plain ? COLOUR_SLATE : colour_fade(colour, is_wrong ? 1 : 0.6);
    canvas_round_rect(canvas, chip->rect, 7 * unit,
                      colour_mix(COLOUR_PANEL, colour, is_plain ? 0 : tint));
    canvas_frame(canvas, chip->rect, 7 * unit,
                 (Stroke){2 * unit, part_same(part, player->editor.under) ? COLOUR_WHITE : edge});
    if (part.kind == PART_HERO) {
        draw_hero(app, player, chip, unit);
    } else {
        draw_words(canvas, chip, chip_style(unit, is_plain ? COLOUR_MIST : COLOUR_PARCHMENT),
                   colour);
    }
    if (part.kind == PART_TIME) {
        draw_arrowheads(canvas, chip->rect, unit);
    }
    draw_landing(canvas, &player->editor, chip, unit);
}

void order_strip_draw(App *app, const Player *player, const Match *match, OrderFault fault)
{
    const Strip strip = order_strip_lay_out(app, player, match);
    for (const Chip *chip = strip.chips; chip < strip.chips + strip.count; chip++) {
        if (chip->part.kind == PART_NONE) {
            canvas_text(app->ui.canvas, chip->text.text, rect_centre(chip->rect),
                        chip_style(strip.unit, COLOUR_MIST));
        } else {
            draw_button(app, player, chip, strip.unit, is_at_fault(chip->part, fault));
        }
    }
}
