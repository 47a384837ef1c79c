#include "app/toasts.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

static void drop(Toasts *toasts, int index)
{
    toasts->count--;
    memmove(&toasts->items[index], &toasts->items[index + 1],
            (size_t)(toasts->count - index) * sizeof(Toast));
}

void toasts_add(Toasts *toasts, const char *text, Colour colour)
{
    if (toasts->count == TOAST_CAPACITY) {
        drop(toasts, 0);
    }
    Toast *toast = &toasts->items[toasts->count++];
    *toast = (Toast){.colour = colour, .seconds_left = 3 + (double)strlen(text) / 25};
    text_copy(toast->text, sizeof toast->text, text);
}

void toasts_add_of_fight(Toasts *toasts, const char *text, Colour colour)
{
    toasts_end_fight(toasts);
    toasts_add(toasts, text, colour);
    toasts->items[toasts->count - 1].is_of_a_fight = true;
}

void toasts_end_fight(Toasts *toasts)
{
    for (int i = toasts->count - 1; i >= 0; i--) {
        if (toasts->items[i].is_of_a_fight) {
            drop(toasts, i);
        }
    }
}

void toasts_warn(Toasts *toasts, const char *text)
{
    for (int i = 0; i < toasts->count; i++) {
        if (strcmp(toasts->items[i].text, text) == 0) {
            return;
        }
    }
    fprintf(stderr, "warning: %s\n", text);
    toasts_add(toasts, text, COLOUR_EMBER);
    toasts->items[toasts->count - 1].seconds_left *= 1.5;
}

bool toasts_advance(Toasts *toasts, double seconds)
{
    const int before = toasts->count;
    for (int i = toasts->count - 1; i >= 0; i--) {
        toasts->items[i].seconds_left -= seconds;
        if (toasts->items[i].seconds_left <= 0) {
            drop(toasts, i);
        }
    }
    return toasts->count != before;
}

void toasts_draw(const Toasts *toasts, Ui *ui)
{
    const double unit = ui->unit;
    TextStyle style = ui_style(ui, FONT_BOLD, 15, COLOUR_PARCHMENT);
    style.wrap_width = 420 * unit;
    double y = 52 * unit;
    for (int i = 0; i < toasts->count; i++) {
        const Toast *toast = &toasts->items[i];
        const Vec2 size = canvas_text_size(ui->canvas, toast->text, style);
        const Rect plate = {ui->screen.w - size.x - 38 * unit, y, size.x + 28 * unit,
                            size.y + 8 * unit};
        canvas_round_rect(ui->canvas, plate, 6 * unit, colour_fade(COLOUR_INK, 0.88));
        canvas_rect(ui->canvas,
                    (Rect){plate.x + 7 * unit, y + 6 * unit, 3 * unit, plate.h - 12 * unit},
                    toast->colour);
        canvas_text(ui->canvas, toast->text, vec2(plate.x + 17 * unit, y + 14.5 * unit), style);
        y += plate.h + 4 * unit;
    }
}
