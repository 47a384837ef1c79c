#include "app/debrief_panel.h"

#include "ui/phrases.h"

enum {
    WIDTH = 560,
    ROW_HEIGHT = 19,
    NAME_WIDTH = 112,
    VERDICT_WIDTH = 178,
    PADDING = 14,
    ENEMY_ROWS = 14,
};

typedef struct {
    Ui *ui;
    const World *world;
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

static void draw_hero(Timeline *line, const Debrief *debrief, HeroClass seat)
{
    const Hero *hero = &line->world->heroes[seat];
    const Sighting *sightings = debrief->sightings[seat];
    const int count = debrief->sighting_counts[seat];
    begin_row(line, HERO_TITLES[seat], colour_of_hero(seat));
    for (int i = 0; i < count; i++) {
        draw_span(line, sightings[i].first_tick, sightings[i].last_tick + 1, 9,
                  colour_of_hero(seat));
    }
    Phrase verdict = count > 0 ? phrase("seen at %d", sightings[0].first_tick - line->first_tick)
                               : phrase("never seen");
    if (hero->death.stamp.tick != 0) {
        draw_icon(line, "skull", hero->death.stamp.tick);
        verdict = phrase("%s, fell at %d", verdict.text, hero->death.stamp.tick - line->first_tick);
    }
    draw_verdict(line, verdict.text, hero->life == LIFE_DEAD ? COLOUR_DANGER : COLOUR_MIST);
}

static void draw_timing(const Timeline *line, Timing timing)
{
    const char *unit = timing.ticks == 1 ? "tick" : "ticks";
    if (timing.kind == TIMING_UNAWARE) {
        draw_verdict(line, "never knew", COLOUR_SUCCESS);
    } else if (timing.kind == TIMING_EARLY) {
        draw_verdict(line, phrase("%d %s early", timing.ticks, unit).text, COLOUR_SUCCESS);
    } else {
        const Phrase words =
            timing.kind == TIMING_LATE ? phrase("%d %s late", timing.ticks, unit) : phrase("alive");
        draw_verdict(line,
                     phrase("%s%s", words.text, timing.felled_a_hero ? ", and killed" : "").text,
                     timing.felled_a_hero ? COLOUR_DANGER : COLOUR_EMBER);
    }
}

static void draw_enemy(Timeline *line, int index)
{
    const Enemy *enemy = &line->world->enemies[index];
    const Timing timing = debrief_timing(line->world, index);
    const bool dead = !enemy_is_alive(enemy);
    const int end_tick = dead ? enemy->death.stamp.tick : line->last_tick;
    begin_row(line, phrase("%d %s", index + 1, enemy_profile(line->world, enemy)->name).text,
              COLOUR_PARCHMENT);
    if (enemy->alert_tick != 0) {
        draw_span(line, enemy->alert_tick, timing.deadline_tick, 5, COLOUR_STONE);
        if (end_tick > timing.deadline_tick) {
            draw_span(line, timing.deadline_tick, end_tick, 9, COLOUR_CRIMSON);
        }
        draw_span(line, timing.deadline_tick, timing.deadline_tick, 13, COLOUR_PARCHMENT);
    }
    if (dead) {
        const Actor killer = enemy->death.attack.owner;
        draw_icon(line,
                  killer.kind == ACTOR_HERO ? phrase("emblem_%s", HERO_NAMES[killer.index]).text
                                            : "skull",
                  end_tick);
    }
    draw_timing(line, timing);
}

static Phrase heading_of(const World *world)
{
    if (world->outcome == OUTCOME_CLEARED) {
        return phrase("Cleared in %s s", phrase_of_time(world_breach_ticks(world)).text);
    }
    return phrase("%s, %d of %d left", world->outcome == OUTCOME_WIPED ? "Wiped" : "You fell",
                  world->enemies_left, world->enemy_count);
}

void debrief_panel_draw(Ui *ui, Rect frame, Vec2 avoid, const Debrief *debrief, const World *world)
{
    const double unit = ui->unit;
    const int enemies = int_min(world->enemy_count, ENEMY_ROWS);
    const Vec2 size =
        vec2(WIDTH * unit, ((HERO_COUNT + enemies + 2.3) * ROW_HEIGHT + 2 * PADDING) * unit);
    const Rect inside = rect_grow(frame, -8 * unit);
    const Rect panel = {avoid.x > rect_centre(frame).x ? inside.x : inside.x + inside.w - size.x,
                        inside.y + inside.h - size.y, size.x, size.y};
    canvas_panel(ui->canvas, panel, 10 * unit, (Stroke){2 * unit, COLOUR_SLATE});

    const Vec2 corner = vec2(panel.x + PADDING * unit, panel.y + PADDING * unit);
    canvas_text(ui->canvas, heading_of(world).text, vec2(corner.x, corner.y + 9 * unit),
                ui_style(ui, FONT_BLACK, 19,
                         world->outcome == OUTCOME_CLEARED ? COLOUR_SUCCESS : COLOUR_GOLD));
    Timeline line = {
        .ui = ui,
        .world = world,
        .lane = {corner.x + NAME_WIDTH * unit, corner.y + 6 * unit,
                 (WIDTH - 2 * PADDING - NAME_WIDTH - VERDICT_WIDTH) * unit, ROW_HEIGHT * unit},
        .first_tick = world->breach_tick,
        .last_tick = int_max(world_end_tick(world), world->breach_tick + TICKS_PER_SECOND),
    };
    FOR_EACH_HERO (seat) {
        draw_hero(&line, debrief, seat);
    }
    for (int i = 0; i < enemies; i++) {
        draw_enemy(&line, i);
    }
    canvas_text(
        ui->canvas,
        phrase(
            "%d ticks from the breach. Colour: seen. Grey: an enemy's time to act. Red: past it.",
            line.last_tick - line.first_tick)
            .text,
        vec2(corner.x, line.lane.y + 1.7 * line.lane.h),
        ui_style(ui, FONT_REGULAR, 13, COLOUR_MIST));
}
