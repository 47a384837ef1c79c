#include "app/toasts.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

static void drop(Notices *notices, int index)
{
    notices->count--;
    memmove(&notices->items[index], &notices->items[index + 1],
            (size_t)(notices->count - index) * sizeof(Notice));
}

void notices_add(Notices *notices, const char *text, Colour colour)
{
    if (notices->count == NOTICE_CAPACITY) {
        drop(notices, 0);
    }
    Notice *notice = &notices->items[notices->count++];
    *notice = (Notice){.colour = colour, .seconds_left = 3 + (double)strlen(text) / 25};
    text_copy(notice->text, sizeof notice->text, text);
}

void notices_warn(Notices *notices, const char *text)
{
    for (int i = 0; i < notices->count; i++) {
        if (strcmp(notices->items[i].text, text) == 0) {
            return;
        }
    }
    fprintf(stderr, "warning: %s\n", text);
    notices_add(notices, text, COLOUR_EMBER);
    notices->items[notices->count - 1].seconds_left *= 1.5;
}

bool notices_advance(Notices *notices, double seconds)
{
    const int before = notices->count;
    for (int i = notices->count - 1; i >= 0; i--) {
        notices->items[i].seconds_left -= seconds;
        if (notices->items[i].seconds_left <= 0) {
            drop(notices, i);
        }
    }
    return notices->count != before;
}

void notices_draw(const Notices *notices, Ui *ui)
{
    const double unit = ui->unit;
    TextStyle style = ui_style(ui, FONT_BOLD, 15, COLOUR_PARCHMENT);
    style.wrap_width = 420 * unit;
    double y = 52 * unit;
    for (int i = 0; i < notices->count; i++) {
        const Notice *notice = &notices->items[i];
        const Vec2 size = canvas_text_size(ui->canvas, notice->text, style);
        const Rect plate = {ui->screen.w - size.x - 38 * unit, y, size.x + 28 * unit,
                            size.y + 8 * unit};
        canvas_round_rect(ui->canvas, plate, 6 * unit, colour_fade(COLOUR_INK, 0.88));
        canvas_rect(ui->canvas,
                    (Rect){plate.x + 7 * unit, y + 6 * unit, 3 * unit, plate.h - 12 * unit},
                    notice->colour);
        canvas_text(ui->canvas, notice->text, vec2(plate.x + 17 * unit, y + 14.5 * unit), style);
        y += plate.h + 4 * unit;
    }
}
