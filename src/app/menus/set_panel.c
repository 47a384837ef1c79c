#include "app/menus/set_panel.h"

#include <string.h>

#include "app/menus/set_standing.h"
#include "ui/phrases.h"

enum { USUAL_ROOMS = 3, SMALLEST_CARD_HEIGHT = 108 };

SetPanel set_panel_read(const App *app, const RoomSet *set, Crew crew)
{
    SetPanel panel = {set, .best_ticks = set_best_ticks(app, set, crew)};
    for (int room = 0; room < set->count; room++) {
        Course course;
        course_of_room(&course, set, room);
        panel.room_best_ticks[room] = course_best_ticks(app, &course, crew);
    }
    return panel;
}

SetBanner set_panel_banner(const App *app, const SetPanel *panel)
{
    const RoomSet *set = panel->set;
    const Phrase best = phrase("  ·  best %s", phrase_of_time(panel->best_ticks).text);
    return (SetBanner){set_emblem(app, set),
                       set->name,
                       "The yard, the castle's sets, the master sets and your own rooms.",
                       phrase("%d room%s%s", set->count, set->count == 1 ? "" : "s",
                              panel->best_ticks > 0 ? best.text : ""),
                       set_has_stars(app, set),
                       progress_stars(&app->profile.progress, set->id)};
}

/* A long title takes the note's line too. */
static void draw_banner_words(Ui *ui, const SetBanner *banner, Rect box)
{
    const double unit = ui->unit;
    const TextStyle style = ui_style(ui, FONT_BLACK, 21, COLOUR_PARCHMENT);
    if (canvas_text_size(ui->canvas, banner->title, style).x > box.w) {
        ui_boxed_text(ui, banner->title, box, style);
        return;
    }
    canvas_text(ui->canvas, banner->title, vec2(box.x, box.y + 18 * unit), style);
    const double indent = banner->has_stars ? 60 * unit : 0;
    if (banner->has_stars) {
        ui_stars(ui, vec2(box.x + 25 * unit, box.y + 40 * unit), 17, banner->stars);
    }
    ui_fitted_text(ui, banner->note.text, vec2(box.x + indent, box.y + 40 * unit),
                   ui_style(ui, FONT_REGULAR, 15, COLOUR_MIST), box.w - indent);
}

bool set_banner_button(Ui *ui, const SetBanner *banner)
{
    static const char LABEL_TEXT[] = "Change set";
    const double unit = ui->unit;
    const Rect row = ui_row(ui, UI_MAIN_ROW_HEIGHT);
    const Touch touch = ui_widget(ui, row, LABEL_TEXT, banner->help);
    const Vec2 emblem = vec2(row.x + 30 * unit, rect_centre(row).y);
    ui_plate(ui, row, touch.focused);
    canvas_disc(ui->canvas, emblem, 22 * unit, COLOUR_INK);
    canvas_sprite(ui->canvas, (SpriteDraw){banner->emblem.text, emblem, .height = 32 * unit});

    const double left = row.x + 62 * unit;
    const double right = row.x + row.w - 16 * unit;
    draw_banner_words(ui, banner, (Rect){left, row.y, right - left - 104 * unit, row.h});
    TextStyle style = ui_style(ui, FONT_BOLD, 18, touch.focused ? COLOUR_FLAME : COLOUR_GOLD);
    style.align = ALIGN_RIGHT;
    canvas_text(ui->canvas, LABEL_TEXT, vec2(right, emblem.y), style);
    return touch.used;
}

/* A picture is never taller than a room's usual shape asks for. */
static double card_height(const Ui *ui, int columns, double limit)
{
    return real_min(ui_cell_width(ui, columns) * 0.66 + CARD_TITLE_HEIGHT, limit);
}

Rect set_panel_cell(Ui *ui, int index, int count, double height)
{
    const int columns = count <= USUAL_ROOMS ? USUAL_ROOMS : 5;
    const int rows = (count + columns - 1) / columns;
    const double share = real_max((height + UI_ROW_GAP) / rows - UI_ROW_GAP, SMALLEST_CARD_HEIGHT);
    Rect cell = ui_grid_cell(ui, index, count, columns, card_height(ui, columns, share));
    cell.x += int_max(columns - count, 0) * (cell.w + UI_ROW_GAP * ui->unit) / 2;
    return cell;
}

static PictureCard room_card(const SetPanel *panel, int room)
{
    return (PictureCard){panel->set->rooms[room]->name, .room = &panel->set->sources[room],
                         .best_ticks = panel->room_best_ticks[room]};
}

int set_panel_room_buttons(App *app, const SetPanel *panel, int chosen, int open_count,
                           double height)
{
    int used = NO_ROOM;
    for (int room = 0; room < panel->set->count; room++) {
        PictureCard card = room_card(panel, room);
        card.is_chosen = room == chosen;
        card.is_locked = room >= open_count;
        card.notice = card.is_locked ? "Reach it under Play" : NULL;
        const char *hint = panel->set->rooms[room]->hint;
        const bool is_plain = hint[0] != '\0' && strchr(hint, '{') == NULL && !card.is_locked;
        card.help = card.is_chosen ? "Choose it again to start." : is_plain ? hint : card.title;
        if (picture_card_button(app, set_panel_cell(&app->ui, room, panel->set->count, height),
                                &card)) {
            used = room;
        }
    }
    return used;
}

void set_panel_room_row(App *app, const SetPanel *panel, double height)
{
    const int count = int_min(panel->set->count, USUAL_ROOMS);
    for (int room = 0; room < count; room++) {
        const PictureCard card = room_card(panel, room);
        picture_card_draw(app, set_panel_cell(&app->ui, room, count, height), &card);
    }
}
