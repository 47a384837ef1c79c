#include "ui/widgets.h"

#include "base/maths.h"
#include "base/text.h"
#include "gfx/text/graphemes.h"

enum { INSET = 16, TEXT_SIZE = 20 };

void ui_plate(Ui *ui, Rect rect, bool focused)
{
    const double radius = 8 * ui->unit;
    canvas_round_rect(ui->canvas, rect, radius,
                      focused ? colour_mix(COLOUR_SLATE, COLOUR_GOLD, 0.16)
                              : colour_fade(colour_mix(COLOUR_PANEL, COLOUR_SLATE, 0.45), 0.92));
    if (focused) {
        canvas_frame(ui->canvas, rect, radius, (Stroke){2.5 * ui->unit, COLOUR_GOLD});
    }
}

/* Smaller reads better than cut short. There are few sizes, as each rasterises a font anew. */
static const double SHRINKINGS[] = {1, 0.85, 0.72};

/* A line has blank space above and below, which may overhang. */
static bool shrink_to_fit(Ui *ui, const char *text, TextStyle *style, Vec2 space)
{
    const double size = style->size;
    for (int i = 0; i < COUNT_OF(SHRINKINGS); i++) {
        style->size = size * SHRINKINGS[i];
        const Vec2 taken = canvas_text_size(ui->canvas, text, *style);
        if (taken.x <= ceil(space.x) && taken.y - style->size / 4 <= space.y) {
            return true;
        }
    }
    return false;
}

void ui_fitted_text(Ui *ui, const char *text, Vec2 at, TextStyle style, double width_pixels)
{
    if (shrink_to_fit(ui, text, &style, vec2(width_pixels, INFINITY))) {
        canvas_text(ui->canvas, text, at, style);
        return;
    }
    char shown[UI_TEXT_SIZE];
    char kept[UI_TEXT_SIZE - 4];
    text_copy(kept, sizeof kept, text);
    do {
        graphemes_drop_last(kept);
        text_format(shown, sizeof shown, "%s…", kept);
    } while (kept[0] != '\0' && canvas_text_size(ui->canvas, shown, style).x > width_pixels);
    canvas_text(ui->canvas, shown, at, style);
    ui->texts_cut++;
}

void ui_boxed_text(Ui *ui, const char *text, Rect box, TextStyle style)
{
    const Vec2 middle = vec2(box.x + box.w * (int)style.align / 2, rect_centre(box).y);
    TextStyle wrapped = style;
    wrapped.wrap_width = floor(box.w);
    if (!shrink_to_fit(ui, text, &wrapped, vec2(box.w, box.h))) {
        ui_fitted_text(ui, text, middle, style, box.w);
        return;
    }
    const double extra =
        canvas_text_size(ui->canvas, text, wrapped).y - canvas_text_size(ui->canvas, "", wrapped).y;
    canvas_text(ui->canvas, text, vec2(middle.x, middle.y - extra / 2), wrapped);
}

static TextStyle label_style(const Ui *ui, const Label *label, Touch touch)
{
    const Colour colour = touch.focused ? COLOUR_FLAME : COLOUR_PARCHMENT;
    return ui_style(ui, FONT_BOLD, TEXT_SIZE, label->disabled ? COLOUR_STONE : colour);
}

Touch ui_labelled_row(Ui *ui, const Label *label, Rect *value)
{
    const Rect row = ui_row(ui, UI_ROW_HEIGHT);
    Touch touch = ui_widget(ui, row, label->text, label->help);
    touch.used = touch.used && !label->disabled;
    const double inset = INSET * ui->unit;
    ui_plate(ui, row, touch.focused);
    canvas_text(ui->canvas, label->text, vec2(row.x + inset, rect_centre(row).y),
                label_style(ui, label, touch));
    *value = (Rect){row.x + row.w * 0.52, row.y, row.w * 0.48 - inset, row.h};
    return touch;
}

static void draw_value(Ui *ui, const char *text, Rect rect, Align align, Colour colour)
{
    TextStyle style = ui_style(ui, FONT_REGULAR, TEXT_SIZE - 1, colour);
    style.align = align;
    ui_fitted_text(ui, text, vec2(rect.x + rect.w * (int)align / 2, rect_centre(rect).y), style,
                   rect.w);
}

bool ui_button(Ui *ui, Label label)
{
    if (label.detail != NULL) {
        Rect value;
        const Touch touch = ui_labelled_row(ui, &label, &value);
        draw_value(ui, label.detail, value, ALIGN_RIGHT, COLOUR_MIST);
        return touch.used;
    }
    const Rect row = ui_row(ui, UI_ROW_HEIGHT);
    const Touch touch = ui_widget(ui, row, label.text, label.help);
    TextStyle style = label_style(ui, &label, touch);
    style.align = ALIGN_CENTRE;
    ui_plate(ui, row, touch.focused);
    ui_fitted_text(ui, label.text, rect_centre(row), style, row.w - 16 * ui->unit);
    return touch.used && !label.disabled;
}

bool ui_main_button(Ui *ui, Label label)
{
    const double unit = ui->unit;
    const Rect row = ui_row(ui, UI_MAIN_ROW_HEIGHT);
    const Touch touch = ui_widget(ui, row, label.text, label.help);
    canvas_round_rect(ui->canvas, row, 8 * unit,
                      touch.focused ? COLOUR_GOLD : colour_mix(COLOUR_PANEL, COLOUR_GOLD, 0.7));
    if (touch.focused) {
        canvas_frame(ui->canvas, row, 8 * unit, (Stroke){3 * unit, COLOUR_PARCHMENT});
    }
    const Vec2 middle = rect_centre(row);
    const bool has_detail = label.detail != NULL;
    ui_fitted_text(ui, label.text, vec2(middle.x, middle.y - has_detail * 9 * unit),
                   ui_centred(ui, FONT_BLACK, 23, COLOUR_INK), row.w - 16 * unit);
    if (has_detail) {
        ui_fitted_text(ui, label.detail, vec2(middle.x, middle.y + 13 * unit),
                       ui_centred(ui, FONT_BOLD, 15, COLOUR_INK), row.w - 16 * unit);
    }
    return touch.used;
}

void ui_chosen_mark(Ui *ui, Rect rect)
{
    const double unit = ui->unit;
    const Vec2 corner = vec2(rect.x + rect.w - 20 * unit, rect.y + 20 * unit);
    canvas_disc(ui->canvas, corner, 13 * unit, COLOUR_SUCCESS);
    canvas_disc(ui->canvas, corner, 11 * unit, COLOUR_INK);
    canvas_sprite(ui->canvas, (SpriteDraw){"tick", corner, .height = 19 * unit});
}

bool ui_tabs(Ui *ui, int *index, const Label *tabs, int count)
{
    const int before = *index;
    ui_share_row(ui, count);
    for (int i = 0; i < count; i++) {
        *index = ui_button(ui, tabs[i]) ? i : *index;
        if (i == before) {
            ui_chosen_mark(ui, ui->rects[ui->count - 1]);
        }
    }
    return *index != before;
}

bool ui_back_button(Ui *ui, const char *text)
{
    return ui_button(ui, LABEL(text)) || ui_backed(ui);
}

/* -1, 0 or 1, from left and right on the focused row. In a shared row they lead to the neighbours.
 */
static int take_step(Ui *ui, Touch touch)
{
    const int step =
        touch.focused && !ui_shares_row(ui) ? ui_take(ui, UI_RIGHT) - ui_take(ui, UI_LEFT) : 0;
    if (step != 0) {
        audio_play(ui->audio, UI_SOUND_MOVE);
    }
    return step;
}

bool ui_toggle(Ui *ui, Label label, bool *value)
{
    Rect rect;
    const Touch touch = ui_labelled_row(ui, &label, &rect);
    const bool changed = !label.disabled && (touch.used || take_step(ui, touch) != 0);
    *value = *value != changed;

    const double unit = ui->unit;
    const Rect slot =
        rect_around(vec2(rect.x + rect.w - 23 * unit, rect_centre(rect).y), 46 * unit, 22 * unit);
    canvas_round_rect(ui->canvas, slot, slot.h / 2, *value ? COLOUR_GOLD : COLOUR_INK);
    canvas_disc(ui->canvas, vec2_along(rect_centre(slot), vec2(*value ? 1 : -1, 0), 12 * unit),
                8 * unit, *value ? COLOUR_INK : COLOUR_STONE);
    rect.w -= 58 * unit;
    draw_value(ui, *value ? "On" : "Off", rect, ALIGN_RIGHT, COLOUR_MIST);
    return changed;
}

static void draw_pointer(Ui *ui, Vec2 tip, double direction, Colour colour)
{
    const double size = 7 * ui->unit;
    const double base = tip.x - direction * 1.3 * size;
    canvas_triangle(ui->canvas, tip, vec2(base, tip.y - size), vec2(base, tip.y + size), colour);
}

/* A dot for each option. */
static void draw_dots(Ui *ui, Vec2 middle, int index, int count)
{
    for (int i = 0; i < count; i++) {
        canvas_disc(ui->canvas, vec2(middle.x + (i - (count - 1) / 2.0) * 10 * ui->unit, middle.y),
                    2.5 * ui->unit, i == index ? COLOUR_GOLD : COLOUR_STONE);
    }
}

bool ui_choice(Ui *ui, Label label, int *index, const char *const *names, int count)
{
    Rect rect;
    const Touch touch = ui_labelled_row(ui, &label, &rect);
    const bool has_arrows = !ui_shares_row(ui);
    int step = label.disabled ? 0 : take_step(ui, touch);
    if (touch.used) {
        const bool on_left_arrow =
            touch.clicked && fabs(ui->event.pointer.x - rect.x) < 32 * ui->unit;
        step = has_arrows && on_left_arrow ? -1 : 1;
    }
    *index = (*index + step + count) % count;

    if (has_arrows) {
        const Colour colour = touch.focused ? COLOUR_GOLD : COLOUR_STONE;
        draw_pointer(ui, vec2(rect.x, rect_centre(rect).y), -1, colour);
        draw_pointer(ui, vec2(rect.x + rect.w, rect_centre(rect).y), 1, colour);
        rect = rect_grow(rect, -14 * ui->unit);
    } else {
        draw_dots(ui, vec2(rect_centre(rect).x, rect.y + rect.h - 8 * ui->unit), *index, count);
        rect.y -= 4 * ui->unit;
    }
    draw_value(ui, names[*index], rect, ALIGN_CENTRE,
               label.disabled ? COLOUR_STONE : COLOUR_PARCHMENT);
    return step != 0;
}

bool ui_percent_slider(Ui *ui, Label label, int *value, Range range)
{
    Rect rect;
    const Touch touch = ui_labelled_row(ui, &label, &rect);
    const double unit = ui->unit;
    const Rect bar = {rect.x, rect_centre(rect).y - 3 * unit, rect.w - 68 * unit, 6 * unit};
    const int before = *value;
    const double pointed = (ui->event.pointer.x - bar.x) / bar.w;
    *value += take_step(ui, touch) * range.step;
    if (touch.clicked && pointed <= -0.1) {
        ui->menu->grip = GRIP_NONE; /* that was its label */
    } else if (touch.clicked || touch.dragged) {
        const double steps = real_clamp(pointed, 0, 1) * (range.max - range.min) / range.step;
        *value = range.min + real_round(steps) * range.step;
    }
    *value = int_clamp(*value, range.min, range.max);

    const double filled = bar.w * (*value - range.min) / (range.max - range.min);
    char text[16];
    text_format(text, sizeof text, "%d %%", *value);
    canvas_round_rect(ui->canvas, bar, bar.h / 2, COLOUR_INK);
    canvas_rect(ui->canvas, (Rect){bar.x, bar.y, filled, bar.h}, COLOUR_GOLD);
    canvas_disc(ui->canvas, vec2(bar.x + filled, rect_centre(bar).y), 8 * unit, COLOUR_PARCHMENT);
    draw_value(ui, text, rect, ALIGN_RIGHT, COLOUR_MIST);
    return *value != before;
}

static void draw_entry_line(Ui *ui, Rect row, double y, EntryLine line, TextStyle style)
{
    const double padding = 16 * ui->unit;
    ui_fitted_text(ui, line.text, vec2(row.x + padding, y), style, row.w - line.margin * ui->unit);
    if (line.aside != NULL) {
        line.aside_style.align = ALIGN_RIGHT;
        canvas_text(ui->canvas, line.aside, vec2(row.x + row.w - padding, y), line.aside_style);
    }
}

bool ui_entry(Ui *ui, EntryLine title, EntryLine detail, Colour detail_colour)
{
    enum { ENTRY_HEIGHT = 50 };
    const Rect row = ui_row(ui, ENTRY_HEIGHT);
    const Touch touch = ui_widget(ui, row, title.text, NULL);
    ui_plate(ui, row, touch.focused);
    draw_entry_line(ui, row, row.y + 16 * ui->unit, title,
                    ui_style(ui, FONT_BOLD, 19, touch.focused ? COLOUR_FLAME : COLOUR_PARCHMENT));
    draw_entry_line(ui, row, row.y + 36 * ui->unit, detail,
                    ui_style(ui, FONT_REGULAR, 14, detail_colour));
    return touch.used;
}

void ui_heading(Ui *ui, const char *text)
{
    const Rect row = ui_row(ui, 30);
    canvas_text(ui->canvas, text, vec2(row.x + 4 * ui->unit, row.y + row.h * 0.65),
                ui_style(ui, FONT_BLACK, 17, COLOUR_MIST));
}

void ui_paragraph(Ui *ui, const char *text, Colour colour)
{
    TextStyle style = ui_centred(ui, FONT_REGULAR, 18, colour);
    style.wrap_width = ui->column.w;
    const Rect row = ui_row(ui, canvas_text_size(ui->canvas, text, style).y / ui->unit + 4);
    canvas_text(ui->canvas, text, vec2(rect_centre(row).x, row.y + 0.75 * style.size), style);
}

void ui_stars(Ui *ui, Vec2 centre, double height, int earned)
{
    for (int i = 0; i < 3; i++) {
        canvas_sprite(ui->canvas,
                      (SpriteDraw){i < earned ? "star" : "star_empty",
                                   vec2(centre.x + (i - 1) * height * ui->unit, centre.y),
                                   .height = height * ui->unit});
    }
}

void ui_ledger_line(Ui *ui, const char *name, const char *value, Font font, Colour colour)
{
    const Rect row = rect_grow(ui_row(ui, 24), -8 * ui->unit);
    TextStyle style = ui_style(ui, font, 19, colour);
    ui_fitted_text(ui, name, vec2(row.x, rect_centre(row).y), style, row.w * 0.55);
    style.align = ALIGN_RIGHT;
    canvas_text(ui->canvas, value, vec2(row.x + row.w, rect_centre(row).y), style);
}
