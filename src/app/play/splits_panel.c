#include "app/play/splits_panel.h"

#include <string.h>

#include "app/play/input_display.h"

enum { PADDING = 12, HEAD_HEIGHT = 56, ROW_HEIGHT = 27, TIMER_HEIGHT = 58, LINE_HEIGHT = 21 };
enum { LINE_COUNT = 4 };

Phrase phrase_of_gap(int ticks)
{
    return phrase("%s%s", ticks < 0 ? "−" : "+", phrase_of_time(abs(ticks)).text);
}

Phrase phrase_of_best(int ticks)
{
    return ticks > 0 ? phrase_of_time(ticks) : phrase("–");
}

static void right_text(Ui *ui, const char *text, Vec2 at, TextStyle style)
{
    style.align = ALIGN_RIGHT;
    canvas_text(ui->canvas, text, at, style);
}

/* Digits get cells of one width, so that a running clock does not tremble. */
static void draw_digits(Ui *ui, const char *text, Vec2 right, TextStyle style)
{
    const double cell = canvas_text_size(ui->canvas, "0", style).x;
    style.align = ALIGN_CENTRE;
    for (size_t i = strlen(text); i-- > 0;) {
        const double width = text[i] == '.' || text[i] == ':' ? cell / 2 : cell;
        canvas_text(ui->canvas, (char[]){text[i], '\0'}, vec2(right.x - width / 2, right.y), style);
        right.x -= width;
    }
}

static Colour colour_of_gap(int ticks)
{
    return ticks <= 0 ? COLOUR_SUCCESS : COLOUR_DANGER;
}

static bool is_best_segment(const Speedrun *run, int room)
{
    const int best = run->before.segments[room];
    return room < run->watch.split_count && speedrun_is_ranked(run) && best != 0 &&
           stopwatch_segment(&run->watch, room) < best;
}

static void draw_row(Ui *ui, Rect row, const Speedrun *run, int room)
{
    const Stopwatch *watch = &run->watch;
    const double unit = ui->unit;
    const double middle = rect_centre(row).y;
    const bool done = room < watch->split_count;
    const bool present = room == watch->split_count;
    const int best = run->before.splits[room];
    const int ticks = done ? watch->splits[room].run_ticks : watch->ticks;
    const bool has_gap = best != 0 && (done || (present && ticks > best));
    const bool gold = is_best_segment(run, room);
    if (present) {
        canvas_round_rect(ui->canvas,
                          (Rect){row.x - 6 * unit, row.y, row.w + 12 * unit, row.h - 2 * unit},
                          5 * unit, COLOUR_SLATE);
    }
    const Colour colour = done || present ? COLOUR_PARCHMENT : COLOUR_MIST;
    const Phrase time = phrase_of_best(done ? ticks : best);
    const TextStyle style = ui_style(ui, FONT_BOLD, 14, colour);
    double right = row.x + row.w;
    right_text(ui, time.text, vec2(right, middle), style);
    right -= real_max(canvas_text_size(ui->canvas, time.text, style).x, 36 * unit) + 8 * unit;
    if (has_gap) {
        const Phrase gap = phrase_of_gap(ticks - best);
        const TextStyle gap_style =
            ui_style(ui, FONT_BLACK, 13, gold ? COLOUR_GOLD : colour_of_gap(ticks - best));
        right_text(ui, gap.text, vec2(right, middle), gap_style);
        right -= canvas_text_size(ui->canvas, gap.text, gap_style).x + 4 * unit;
    }
    if (gold) {
        canvas_sprite(ui->canvas,
                      (SpriteDraw){"star", vec2(right - 7 * unit, middle), .height = 15 * unit});
        right -= 17 * unit;
    }
    ui_fitted_text(ui, course_room(&run->course, room)->name, vec2(row.x, middle),
                   ui_style(ui, FONT_REGULAR, 14, colour), right - row.x);
}

/* As many as fit, around the present room, and always the last. Returns where they end. */
static double draw_rows(Ui *ui, Rect area, const Speedrun *run)
{
    const int rooms = run->course.room_count;
    const int count = int_clamp(real_floor(area.h / (ROW_HEIGHT * ui->unit)), 1, rooms);
    const int first = int_clamp(run->watch.split_count + 3 - count, 0, rooms - count);
    Rect row = {area.x, area.y, area.w, ROW_HEIGHT * ui->unit};
    for (int i = 0; i < count; i++) {
        draw_row(ui, row, run, i == count - 1 ? rooms - 1 : first + i);
        row.y += row.h;
    }
    return row.y;
}

static Colour colour_of_timer(const Speedrun *run)
{
    const Stopwatch *watch = &run->watch;
    const int room = int_min(watch->split_count, run->course.room_count - 1);
    if (run->is_best) {
        return COLOUR_GOLD;
    }
    if (record_best_ticks(&run->before) == 0 || !speedrun_is_ranked(run)) {
        return COLOUR_PARCHMENT;
    }
    const int last_gap =
        room > 0 ? watch->splits[room - 1].run_ticks - run->before.splits[room - 1] : 0;
    return colour_of_gap(int_max(last_gap, watch->ticks - run->before.splits[room]));
}

static void draw_totals(Ui *ui, Rect line, const Speedrun *run)
{
    const int room = int_min(run->watch.split_count, run->course.room_count - 1);
    const struct {
        const char *name;
        Phrase value;
    } lines[LINE_COUNT] = {
        {"Best run", phrase_of_best(record_best_ticks(&run->record))},
        {"Sum of best", phrase_of_best(record_sum_of_best(&run->record))},
        {"Best for this room", phrase_of_best(run->record.segments[room])},
        {"Attempt", phrase("%d", run->before.attempts + 1)},
    };
    for (int i = 0; i < LINE_COUNT; i++) {
        const double middle = line.y + (i + 0.5) * line.h;
        canvas_text(ui->canvas, lines[i].name, vec2(line.x, middle),
                    ui_style(ui, FONT_REGULAR, 14, COLOUR_MIST));
        right_text(ui, lines[i].value.text, vec2(line.x + line.w, middle),
                   ui_style(ui, FONT_BOLD, 14, COLOUR_PARCHMENT));
    }
}

static void draw_head(Ui *ui, Rect inner, const Speedrun *run)
{
    const double unit = ui->unit;
    Phrase category;
    category_describe(&run->record.category, category.text, sizeof category.text);
    ui_fitted_text(ui, run->course.name, vec2(inner.x, inner.y + 10 * unit),
                   ui_style(ui, FONT_BLACK, 19, COLOUR_GOLD), inner.w);
    ui_fitted_text(ui, category.text, vec2(inner.x, inner.y + 33 * unit),
                   ui_style(ui, FONT_BOLD, 13, COLOUR_MIST), inner.w);
    canvas_rect(ui->canvas, (Rect){inner.x, inner.y + 48 * unit, inner.w, unit}, COLOUR_SLATE);
}

void splits_panel_draw(Ui *ui, Rect panel, const Speedrun *run, const Command commands[HERO_COUNT],
                       HeroSet shown)
{
    const double unit = ui->unit;
    canvas_rect(ui->canvas, panel, COLOUR_NIGHT);
    panel = (Rect){panel.x + 4 * unit, panel.y, panel.w - 10 * unit, panel.h};
    canvas_round_rect(ui->canvas, panel, 10 * unit, COLOUR_PANEL);
    if (run == NULL) {
        return;
    }
    const Rect inner = rect_grow(panel, -PADDING * unit);
    const double inputs = hero_set_size(shown) * INPUT_DISPLAY_HEIGHT * unit;
    const double fixed = (HEAD_HEIGHT + TIMER_HEIGHT + LINE_COUNT * LINE_HEIGHT + 8) * unit;
    draw_head(ui, inner, run);
    double y = draw_rows(
        ui, (Rect){inner.x, inner.y + HEAD_HEIGHT * unit, inner.w, inner.h - fixed - inputs}, run);

    const double middle = y + TIMER_HEIGHT * unit / 2;
    draw_digits(ui, phrase_of_time(run->watch.ticks).text, vec2(inner.x + inner.w, middle),
                ui_style(ui, FONT_BLACK, 38, colour_of_timer(run)));
    if (speedrun_was_paused(run) || !speedrun_is_ranked(run)) {
        canvas_text(ui->canvas, speedrun_is_ranked(run) ? "Paused" : "Unranked",
                    vec2(inner.x, middle), ui_style(ui, FONT_BOLD, 12, COLOUR_EMBER));
    }
    draw_totals(ui, (Rect){inner.x, y + TIMER_HEIGHT * unit, inner.w, LINE_HEIGHT * unit}, run);

    y = inner.y + inner.h - inputs + INPUT_DISPLAY_HEIGHT * unit / 2;
    FOR_EACH_HERO (seat) {
        if (hero_in(shown, seat)) {
            input_display_draw(ui, vec2(inner.x, y), seat, &commands[seat]);
            y += INPUT_DISPLAY_HEIGHT * unit;
        }
    }
}
