#include "app/replays/seek_bar.h"

#include "base/maths.h"
#include "render/hero_colour.h"
#include "ui/phrases.h"
#include "ui/widgets.h"

enum { HEIGHT = 40, CLOCK_WIDTH = 84 };

static double x_of(Rect bar, const Replay *replay, int position)
{
    return bar.x + bar.w * position / int_max(replay->length, 1);
}

/* A kill is a notch above the bar in its hero's colour, and a death a skull. */
static void draw_marks(Ui *ui, Rect bar, const Replay *replay)
{
    const double unit = ui->unit;
    double last_x[ACTOR_KIND_COUNT] = {0};
    for (int i = 0; i < replay->death_count; i++) {
        const ReplayDeath *death = &replay->deaths[i];
        const double x = x_of(bar, replay, death->position);
        if (x < last_x[death->who.kind] + 2 * unit) {
            continue;
        }
        last_x[death->who.kind] = x;
        if (death->who.kind == ACTOR_HERO) {
            canvas_sprite(ui->canvas,
                          (SpriteDraw){"skull", vec2(x, bar.y + bar.h + 8 * unit),
                                       .height = 14 * unit,
                                       .tint = colour_of_hero((HeroClass)death->who.index)});
        } else {
            const double top = bar.y - 11 * unit;
            canvas_triangle(
                ui->canvas, vec2(x, bar.y - unit), vec2(x - 4 * unit, top), vec2(x + 4 * unit, top),
                death->by.kind == ACTOR_HERO ? colour_of_hero((HeroClass)death->by.index)
                                             : COLOUR_PARCHMENT);
        }
    }
}

Touch seek_bar(Ui *ui, const Replay *replay, int *position)
{
    const double unit = ui->unit;
    const Rect row = ui_row(ui, HEIGHT);
    const Touch touch = ui_widget(ui, row, "Seek", NULL);
    const double middle = rect_centre(row).y;
    const double inset = (CLOCK_WIDTH + 12) * unit;
    const Rect bar = {row.x + inset, middle - 3 * unit, row.w - 2 * inset, 6 * unit};
    if (touch.clicked || touch.dragged) {
        const double share = real_clamp((ui->event.pointer.x - bar.x) / bar.w, 0, 1);
        *position = real_round(share * replay->length);
    }

    const double x = x_of(bar, replay, *position);
    ui_plate(ui, row, touch.focused);
    canvas_round_rect(ui->canvas, bar, bar.h / 2, COLOUR_INK);
    canvas_rect(ui->canvas, (Rect){bar.x, bar.y, x - bar.x, bar.h}, COLOUR_GOLD);
    for (int i = 1; i < replay->attempt_count; i++) {
        const double start = x_of(bar, replay, replay->attempts[i].start);
        canvas_rect(ui->canvas, rect_around(vec2(start, middle), 2 * unit, 16 * unit), COLOUR_MIST);
    }
    draw_marks(ui, bar, replay);
    canvas_disc(ui->canvas, vec2(x, middle), 7 * unit, COLOUR_PARCHMENT);

    TextStyle style = ui_style(ui, FONT_BLACK, 17, COLOUR_PARCHMENT);
    canvas_text(ui->canvas, phrase_of_time(*position).text, vec2(row.x + 14 * unit, middle), style);
    style.align = ALIGN_RIGHT;
    style.colour = COLOUR_MIST;
    canvas_text(ui->canvas, phrase_of_time(replay->length).text,
                vec2(row.x + row.w - 14 * unit, middle), style);
    return touch;
}
