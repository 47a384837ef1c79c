#include "app/custom_rooms/room_report.h"

#include "app/play/hot_reload.h"

enum { MARGIN = 20, WARNINGS_SHOWN = 3 };

Phrase room_report_team(const Findings *findings)
{
    const SolverProgress *team = &findings->team;
    if (!team->solved) {
        return findings->team_done
                   ? phrase("No plan found for the four, in %d tries.", team->rollouts)
                   : phrase("No plan for the four yet.");
    }
    const Phrase time = phrase_of_time(team->par_ticks);
    if (!team->deathless) {
        return phrase("The four clear it in %s s, but not all survive.", time.text);
    }
    if (!findings->team_done) {
        return phrase("The four clear it. Best so far: %s s.", time.text);
    }
    return phrase("The four clear it. Par is %s s, and the safest plan works %d %% of the time.",
                  time.text, findings->known.plans[0].people.percents[SKILL_PRACTISED]);
}

Phrase room_report_alone(const Findings *findings)
{
    Phrase names = {""};
    FOR_EACH_HERO_IN (seat, findings->clear_alone) {
        names = phrase("%s%s%s", names.text, names.text[0] != '\0' ? ", " : "", HERO_TITLES[seat]);
    }
    if (findings->clear_alone != 0) {
        return phrase("One hero is enough: %s.", names.text);
    }
    return phrase(findings_are_complete(findings) ? "No hero found a way to clear it alone."
                                                  : "Not every hero has tried it alone yet.");
}

static void report_line(Ui *ui, Rect *space, const char *text, TextStyle style)
{
    ui_fitted_text(ui, text, vec2(space->x, space->y + style.size / 2), style, space->w);
    space->y += 1.5 * style.size;
}

static void draw_findings(Ui *ui, const RoomReport *report, Rect *space)
{
    const Findings *findings = report->findings;
    const TextStyle plain = ui_style(ui, FONT_REGULAR, 18, COLOUR_MIST);
    if (findings->team.rollouts == 0 && !report->solving) {
        report_line(ui, space,
                    "The solver can tell you whether it can be won, how fast, and by how few.",
                    plain);
        return;
    }
    const bool is_sound = findings->team.solved && findings->team.deathless;
    const Colour doubt = findings->team_done ? COLOUR_EMBER : COLOUR_MIST;
    report_line(ui, space, room_report_team(findings).text,
                ui_style(ui, FONT_BOLD, 18, is_sound ? COLOUR_SUCCESS : doubt));
    const Colour lone = findings_are_complete(findings) ? COLOUR_PARCHMENT : COLOUR_MIST;
    report_line(ui, space, room_report_alone(findings).text,
                ui_style(ui, FONT_BOLD, 18, findings->clear_alone != 0 ? COLOUR_GOLD : lone));
}

void room_report_draw(Ui *ui, const RoomReport *report, Rect panel)
{
    const double unit = ui->unit;
    const Room *room = report->room;
    Rect space = rect_grow(panel, -MARGIN * unit);
    canvas_panel(ui->canvas, panel, 14 * unit, (Stroke){2 * unit, COLOUR_SLATE});
    report_line(ui, &space,
                phrase("%d × %d tiles · %d %s · %s", room->width, room->height, room->enemy_count,
                       room->enemy_count == 1 ? "enemy" : "enemies", path_name(report->path))
                    .text,
                ui_style(ui, FONT_BLACK, 17, COLOUR_PARCHMENT));
    draw_findings(ui, report, &space);
    if (report->solving) {
        Rect bar = {space.x, panel.y + panel.h - 14 * unit, space.w, 5 * unit};
        canvas_round_rect(ui->canvas, bar, bar.h / 2, COLOUR_INK);
        bar.w *= report->findings->share;
        canvas_rect(ui->canvas, bar, COLOUR_GOLD);
    }
    const TextStyle style = ui_style(ui, FONT_REGULAR, 14, COLOUR_EMBER);
    const int unshown = report->warnings->count - WARNINGS_SHOWN;
    for (int i = 0; i < int_min(report->warnings->count, WARNINGS_SHOWN); i++) {
        report_line(ui, &space, hot_reload_message(&report->warnings->items[i], report->path),
                    style);
    }
    if (unshown > 0) {
        report_line(ui, &space, phrase("and %d more", unshown).text, style);
    }
}
