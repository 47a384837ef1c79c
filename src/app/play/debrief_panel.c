#include "app/play/debrief_panel.h"

#include <string.h>

#include "ui/phrases.h"

enum {
    WIDTH = 590,
    ROW_HEIGHT = 19,
    NAME_WIDTH = 112,
    VERDICT_WIDTH = 236,
    PADDING = 14,
};

typedef struct {
    Ui *ui;
    Rect lane; /* of the present row */
    int first_tick, last_tick;
} Timeline;

static Vec2 point_of(const Timeline *line, int tick)
{
    const double share = (double)(tick - line->first_tick) / (line->last_tick - line->first_tick);
    return vec2(line->lane.x + real_clamp(share, 0, 1) * line->lane.w, rect_centre(line->lane).y);
}

static void draw_span(const Timeline *line, int from_tick, int to_tick, double height,
                      Colour colour)
{
    const Vec2 from = point_of(line, from_tick);
    const double unit = line->ui->unit;
    canvas_rect(line->ui->canvas,
                (Rect){from.x, from.y - height * unit / 2,
                       real_max(point_of(line, to_tick).x - from.x, 2 * unit), height * unit},
                colour);
}

static void draw_icon(const Timeline *line, const char *name, int tick)
{
    canvas_sprite(line->ui->canvas,
                  (SpriteDraw){name, point_of(line, tick), .height = 17 * line->ui->unit});
}

static void begin_row(Timeline *line, const char *name, Colour colour)
{
    Ui *ui = line->ui;
    line->lane.y += line->lane.h;
    ui_fitted_text(ui, name, vec2(line->lane.x - NAME_WIDTH * ui->unit, rect_centre(line->lane).y),
                   ui_style(ui, FONT_BOLD, 14, colour), (NAME_WIDTH - 10) * ui->unit);
    draw_span(line, line->first_tick, line->last_tick, 1, COLOUR_SLATE);
}

static void draw_verdict(const Timeline *line, const char *text, Colour colour)
{
    Ui *ui = line->ui;
    ui_fitted_text(ui, text, vec2_add(point_of(line, line->last_tick), vec2(14 * ui->unit, 0)),
                   ui_style(ui, FONT_BOLD, 14, colour), (VERDICT_WIDTH - 14) * ui->unit);
}

static Phrase time_of(const Timeline *line, int tick)
{
    return phrase_of_seconds(int_max(tick - line->first_tick, 0));
}

static void draw_hero(Timeline *line, const HeroRow *row, HeroClass seat)
{
    begin_row(line, HERO_TITLES[seat], colour_of_hero(seat));
    for (int i = 0; i < row->sighting_count; i++) {
        draw_span(line, row->sightings[i].first_tick, row->sightings[i].last_tick + 1, 9,
                  colour_of_hero(seat));
    }
    Phrase result =
        row->sighting_count > 0
            ? phrase("seen at %s", time_of(line, row->sightings[0].first_tick).text)
            : phrase(row->is_dead && row->death_tick == 0 ? "fell earlier" : "never seen");
    if (row->death_tick != 0) {
        draw_icon(line, "skull", row->death_tick);
        result = phrase("%s, fell at %s", result.text, time_of(line, row->death_tick).text);
    }
    draw_verdict(line, result.text, row->is_dead ? COLOUR_DANGER : COLOUR_MIST);
}

static Phrase verdict_of(const EnemyRow *row)
{
    const Phrase margin = phrase_of_seconds(int_max(row->ticks, 1));
    if (row->felled_a_hero) {
        return row->timing == TIMING_MISSED
                   ? phrase("killed the %s, and lives", HERO_TITLES[row->victim])
                   : phrase("killed the %s, died %s later", HERO_TITLES[row->victim], margin.text);
    }
    if (row->timing == TIMING_EARLY) {
        return phrase("died %s before %s", margin.text,
                      row->was_reloading ? "it had reloaded" : "it could act");
    }
    if (row->timing == TIMING_LATE) {
        return phrase("died %s after it could act", margin.text);
    }
    return phrase(row->timing == TIMING_MISSED ? "still alive" : "died without noticing");
}

static Colour colour_of_verdict(const EnemyRow *row)
{
    if (row->felled_a_hero) {
        return COLOUR_DANGER;
    }
    return row->timing == TIMING_UNAWARE || row->timing == TIMING_EARLY ? COLOUR_SUCCESS
                                                                        : COLOUR_EMBER;
}

static void draw_enemy(Timeline *line, const EnemyRow *row)
{
    const bool dead = row->timing != TIMING_MISSED;
    const int end_tick = dead ? row->death_tick : line->last_tick;
    begin_row(line, phrase("%d %s", row->enemy + 1, phrase_of_name(row->name).text).text,
              COLOUR_PARCHMENT);
    if (row->alert_tick != 0) {
        draw_span(line, row->alert_tick, row->deadline_tick, 5, COLOUR_STONE);
        if (end_tick > row->deadline_tick) {
            draw_span(line, row->deadline_tick, end_tick, 9, COLOUR_CRIMSON);
        }
        draw_span(line, row->deadline_tick, row->deadline_tick, 13, COLOUR_PARCHMENT);
    }
    if (dead) {
        draw_icon(line,
                  row->killer.kind == ACTOR_HERO
                      ? phrase("emblem_%s", HERO_NAMES[row->killer.index]).text
                      : "skull",
                  end_tick);
    }
    draw_verdict(line, verdict_of(row).text, colour_of_verdict(row));
}

static Phrase heading_of(const Debrief *debrief)
{
    if (debrief->outcome == OUTCOME_CLEARED) {
        return phrase("%s: cleared in %s s", phrase_isolated(debrief->room).text,
                      phrase_of_time(debrief->end_tick - debrief->breach_tick).text);
    }
    return phrase("%s: %s%d of %d left", phrase_isolated(debrief->room).text,
                  debrief->outcome == OUTCOME_WIPED ? "wiped, " : "", debrief->enemies_left,
                  debrief->enemy_count);
}

static TextStyle recap_style(const Ui *ui)
{
    TextStyle style = ui_style(ui, FONT_BOLD, 15, COLOUR_PARCHMENT);
    style.wrap_width = (WIDTH - 3 * PADDING) * ui->unit;
    return style;
}

/* In units, as is the next. */
static double recap_height(const Ui *ui, const Debrief *debrief)
{
    const char *text = debrief->recap.text;
    return text[0] != '\0' ? canvas_text_size(ui->canvas, text, recap_style(ui)).y / ui->unit + 6
                           : 0;
}

static double height_of(const Ui *ui, const Debrief *debrief)
{
    return (HERO_COUNT + debrief->row_count + 2.3) * ROW_HEIGHT + 2 * PADDING +
           recap_height(ui, debrief);
}

static void draw_in(Ui *ui, Rect panel, const Debrief *debrief)
{
    const double unit = ui->unit;
    const double width = panel.w - 2 * PADDING * unit;
    const Vec2 corner = vec2(panel.x + PADDING * unit, panel.y + PADDING * unit);
    ui_fitted_text(ui, heading_of(debrief).text, vec2(corner.x, corner.y + 9 * unit),
                   ui_style(ui, FONT_BLACK, 19,
                            debrief->outcome == OUTCOME_CLEARED ? COLOUR_SUCCESS : COLOUR_GOLD),
                   width);
    canvas_text(ui->canvas, debrief->recap.text, vec2(corner.x, corner.y + 33 * unit),
                recap_style(ui));
    Timeline line = {
        .ui = ui,
        .lane = {corner.x + NAME_WIDTH * unit, corner.y + (6 + recap_height(ui, debrief)) * unit,
                 width - (NAME_WIDTH + VERDICT_WIDTH) * unit, ROW_HEIGHT * unit},
        .first_tick = debrief->breach_tick,
        .last_tick = int_max(debrief->end_tick, debrief->breach_tick + TICKS_PER_SECOND),
    };
    FOR_EACH_HERO (seat) {
        draw_hero(&line, &debrief->heroes[seat], seat);
    }
    for (int i = 0; i < debrief->row_count; i++) {
        draw_enemy(&line, &debrief->enemies[i]);
    }
    canvas_text(
        ui->canvas,
        phrase("%s from the breach. Colour: seen. Grey: an enemy's time to act. Red: past it.",
               time_of(&line, line.last_tick).text)
            .text,
        vec2(corner.x, line.lane.y + 1.7 * line.lane.h),
        ui_style(ui, FONT_REGULAR, 13, COLOUR_MIST));
}

void debrief_panel_draw(Ui *ui, Rect frame, Vec2 avoid, const Debrief *debrief)
{
    const Vec2 size = vec2_scale(vec2(WIDTH, height_of(ui, debrief)), ui->unit);
    const Rect inside = rect_grow(frame, -8 * ui->unit);
    const Rect panel = {avoid.x > rect_centre(frame).x ? inside.x : inside.x + inside.w - size.x,
                        inside.y + inside.h - size.y, size.x, size.y};
    canvas_panel(ui->canvas, panel, 10 * ui->unit, (Stroke){2 * ui->unit, COLOUR_SLATE});
    draw_in(ui, panel, debrief);
}

void debrief_row(Ui *ui, const Debrief *debrief)
{
    draw_in(ui, ui_row(ui, height_of(ui, debrief)), debrief);
}

static void number_enemy(const Ui *ui, const View *view, int enemy)
{
    const TextStyle style = {FONT_BLACK, 16 * ui->unit, .align = ALIGN_CENTRE,
                             .edge = EDGE_OUTLINE};
    const Vec2 beside = vec2_add(view_place_of(view, actor_enemy(enemy)), vec2(-0.6, -0.5));
    canvas_text(ui->canvas, phrase("%d", enemy + 1).text, view_to_pixel(view, beside), style);
}

void debrief_number_enemies(Ui *ui, const View *view, const World *world, const Debrief *debrief)
{
    const bool is_its_room =
        strcmp(debrief->room, world->room->name) == 0 && debrief->enemy_count == world->enemy_count;
    for (int i = 0; i < debrief->row_count && is_its_room; i++) {
        number_enemy(ui, view, debrief->enemies[i].enemy);
    }
}

void number_living_enemies(const Ui *ui, const View *view, const World *world)
{
    enum { CROWD = 60 };
    for (int i = 0; i < world->enemy_count && world->enemy_count < CROWD; i++) {
        if (enemy_is_alive(&world->enemies[i])) {
            number_enemy(ui, view, i);
        }
    }
}
