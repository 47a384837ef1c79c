/* The widget that takes a line of text. */
#include "base/text.h"
#include "ui/widgets.h"

enum { TEXT_SIZE = 19 };

static FieldResult edit(Ui *ui, Touch touch, char *text, size_t size)
{
    if (touch.focused && ui_take(ui, UI_TYPE)) {
        text_append(text, size, ui->event.text);
        return FIELD_EDITED;
    }
    if (touch.focused && ui_take(ui, UI_ERASE)) {
        text_drop_last(text);
        return FIELD_EDITED;
    }
    if (touch.used && !touch.clicked) {
        return ui->event.device == 0 ? FIELD_ENTERED : FIELD_NEEDS_KEYS;
    }
    return FIELD_UNCHANGED;
}

FieldResult ui_field(Ui *ui, Label label, char *text, size_t size)
{
    Rect rect;
    const Touch touch = ui_labelled_row(ui, &label, &rect);
    const FieldResult result = edit(ui, touch, text, size);
    ui->typing = ui->typing || touch.focused;

    const double unit = ui->unit;
    const double widened = rect.w * 0.55;
    const Rect box = {rect.x - widened, rect.y + 6 * unit, rect.w + widened + 8 * unit,
                      rect.h - 12 * unit};
    const bool empty = text[0] == '\0';
    const TextStyle style =
        ui_style(ui, FONT_REGULAR, TEXT_SIZE, empty ? COLOUR_STONE : COLOUR_PARCHMENT);
    /* A long text shows its end, where the typing is. */
    const char *shown = text;
    while (canvas_text_size(ui->canvas, shown, style).x > box.w - 20 * unit) {
        shown += text_character(shown).size;
    }
    const Vec2 start = vec2(box.x + 8 * unit, rect_centre(box).y);
    canvas_round_rect(ui->canvas, box, 5 * unit, COLOUR_INK);
    canvas_text(ui->canvas, empty && label.detail != NULL ? label.detail : shown, start, style);
    if (touch.focused) {
        const double x = start.x + canvas_text_size(ui->canvas, shown, style).x;
        canvas_rect(ui->canvas, (Rect){x, start.y - 10 * unit, 2 * unit, 20 * unit}, COLOUR_GOLD);
    }
    return result;
}
