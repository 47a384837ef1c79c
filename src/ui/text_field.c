/* The widget that takes a line of text. */
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "gfx/text/graphemes.h"
#include "ui/widgets.h"

enum { TEXT_SIZE = 19 };

static FieldResult edit(Ui *ui, Touch touch, char *text, size_t size)
{
    if (touch.focused && ui_take(ui, UI_TYPE)) {
        graphemes_append(text, size, ui->event.text);
        return FIELD_EDITED;
    }
    if (touch.focused && ui_take(ui, UI_ERASE)) {
        graphemes_drop_last(text);
        return FIELD_EDITED;
    }
    if (touch.used && !touch.clicked) {
        return ui->event.device == 0 ? FIELD_ENTERED : FIELD_NEEDS_KEYS;
    }
    return FIELD_UNCHANGED;
}

/* What the box shows: the text, and after it whatever is being composed. */
typedef struct {
    char text[2 * UI_TEXT_SIZE];
    size_t composed, caret; /* in bytes: where the composition starts, and where the caret is */
} Shown;

/* A long text shows its end, where the typing is. */
static Shown fit(Ui *ui, const char *text, const Composition *composition, TextStyle style,
                 double width)
{
    Shown shown;
    text_copy(shown.text, UI_TEXT_SIZE, text);
    shown.composed = strlen(shown.text);
    shown.caret = shown.composed + composition->caret;
    text_append(shown.text, sizeof shown.text, composition->text);
    while (shown.text[0] != '\0' && canvas_text_size(ui->canvas, shown.text, style).x > width) {
        const size_t cut = grapheme_size(shown.text);
        memmove(shown.text, shown.text + cut, strlen(shown.text + cut) + 1);
        shown.composed -= SDL_min(cut, shown.composed);
        shown.caret -= SDL_min(cut, shown.caret);
    }
    return shown;
}

static void draw_typing(Ui *ui, const Shown *shown, Rect box, Vec2 start, TextStyle style)
{
    const double unit = ui->unit;
    const double caret = canvas_text_caret(ui->canvas, shown->text, shown->caret, style);
    const double from = canvas_text_caret(ui->canvas, shown->text, shown->composed, style);
    const double to = canvas_text_caret(ui->canvas, shown->text, strlen(shown->text), style);
    const double left = start.x + real_min(from, to);
    canvas_rect(ui->canvas, (Rect){left, start.y + 11 * unit, fabs(to - from), 1.5 * unit},
                COLOUR_FLAME);
    canvas_rect(ui->canvas, (Rect){start.x + caret, start.y - 10 * unit, 2 * unit, 20 * unit},
                COLOUR_GOLD);
    ui->typing = true;
    ui->typing_area = (Rect){left, box.y, real_max(fabs(to - from), 2 * unit), box.h};
}

FieldResult ui_field(Ui *ui, Label label, char *text, size_t size)
{
    Rect rect;
    const Touch touch = ui_labelled_row(ui, &label, &rect);
    const FieldResult result = edit(ui, touch, text, size);

    const double unit = ui->unit;
    /* Boxes line up down a form. One that shares its row needs all that its label leaves. */
    const TextStyle label_style = ui_style(ui, FONT_BOLD, TEXT_SIZE, COLOUR_PARCHMENT);
    const double label_end =
        ui->rects[ui->count - 1].x + canvas_text_size(ui->canvas, label.text, label_style).x;
    const double widened = ui_shares_row(ui) ? rect.x - label_end - 28 * unit : rect.w * 0.55;
    const Rect box = {rect.x - widened, rect.y + 6 * unit, rect.w + widened + 8 * unit,
                      rect.h - 12 * unit};
    const Vec2 start = vec2(box.x + 8 * unit, rect_centre(box).y);
    const TextStyle style = ui_style(ui, FONT_REGULAR, TEXT_SIZE, COLOUR_PARCHMENT);
    const Shown shown = fit(ui, text, touch.focused ? &ui->composition : &(Composition){0}, style,
                            box.w - 20 * unit);
    canvas_round_rect(ui->canvas, box, 5 * unit, COLOUR_INK);
    if (shown.text[0] == '\0' && label.detail != NULL) {
        canvas_text(ui->canvas, label.detail, start,
                    ui_style(ui, FONT_REGULAR, TEXT_SIZE, COLOUR_STONE));
    }
    canvas_text(ui->canvas, shown.text, start, style);
    if (touch.focused) {
        draw_typing(ui, &shown, box, start, style);
    }
    return result;
}
