#include "app/menus/picture_card.h"

#include "app/menus/room_pictures.h"
#include "ui/phrases.h"

enum { BORDER = 4, PILL_HEIGHT = 22 };

static void draw_notice(Ui *ui, Rect picture, const PictureCard *card)
{
    const double unit = ui->unit;
    Rect box = rect_grow(picture, -6 * unit);
    if (card->is_locked) {
        const double side = real_min(40 * unit, picture.h * 0.4);
        const Vec2 middle = rect_centre(picture);
        canvas_sprite(ui->canvas,
                      (SpriteDraw){"lock", vec2(middle.x, middle.y - side / 2), .height = side});
        box = (Rect){box.x, middle.y, box.w, real_min(picture.h / 2, 44 * unit)};
    }
    TextStyle style =
        ui_centred(ui, FONT_BOLD, 15, card->is_faulty ? COLOUR_EMBER : COLOUR_PARCHMENT);
    style.edge = EDGE_OUTLINE;
    ui_boxed_text(ui, card->notice, box, style);
}

/* In the picture's lower corners, where a room has only its outer wall. */
static void draw_standing(Ui *ui, Rect picture, const PictureCard *card)
{
    const double unit = ui->unit;
    const Colour ink = colour_fade(COLOUR_INK, 0.9);
    Rect pill = {picture.x + 4 * unit, picture.y + picture.h - (PILL_HEIGHT + 4) * unit, 66 * unit,
                 PILL_HEIGHT * unit};
    if (card->has_stars && !card->is_locked) {
        canvas_round_rect(ui->canvas, pill, pill.h / 2, ink);
        ui_stars(ui, rect_centre(pill), 18, card->stars);
    }
    if (card->best_ticks > 0 && !card->is_locked) {
        const Phrase best = phrase("Best %s", phrase_of_time(card->best_ticks).text);
        const TextStyle style = ui_centred(ui, FONT_BOLD, 14, COLOUR_GOLD);
        pill.w = canvas_text_size(ui->canvas, best.text, style).x + 16 * unit;
        pill.x = picture.x + picture.w - pill.w - 4 * unit;
        canvas_round_rect(ui->canvas, pill, pill.h / 2, ink);
        canvas_text(ui->canvas, best.text, rect_centre(pill), style);
    }
}

static void draw_card(App *app, Rect place, const PictureCard *card, bool focused)
{
    Ui *ui = &app->ui;
    const double unit = ui->unit;
    if (rect_overlap(place, ui->column).h <= 0) {
        return;
    }
    const double note_height = card->note != NULL ? CARD_NOTE_HEIGHT * unit : 0;
    const Rect inside = rect_grow(place, -BORDER * unit);
    const Rect picture = {round(inside.x), round(inside.y), round(inside.w),
                          round(place.h - (BORDER + CARD_TITLE_HEIGHT) * unit - note_height)};
    ui_plate(ui, place, focused);
    canvas_rect(ui->canvas, picture, COLOUR_NIGHT);
    if (card->room != NULL) {
        const Colour tint = card->is_locked ? COLOUR_STONE : 0;
        room_picture_draw(app, (RoomPicture){card->room, card->is_close_up, tint}, picture);
    }
    if (card->notice != NULL) {
        draw_notice(ui, picture, card);
    }
    draw_standing(ui, picture, card);
    if (card->is_chosen) {
        canvas_frame(ui->canvas, picture, 0, (Stroke){2 * unit, COLOUR_SUCCESS});
        ui_chosen_mark(ui, picture);
    }

    const Rect title = {inside.x + 2 * unit, picture.y + picture.h, inside.w - 4 * unit,
                        CARD_TITLE_HEIGHT * unit};
    const Colour colour = card->is_locked ? COLOUR_MIST : COLOUR_PARCHMENT;
    ui_boxed_text(ui, card->title, title,
                  ui_centred(ui, FONT_BOLD, 17, focused ? COLOUR_FLAME : colour));
    if (card->note != NULL) {
        ui_fitted_text(
            ui, card->note, vec2(rect_centre(title).x, title.y + title.h + 7 * unit),
            ui_centred(ui, FONT_REGULAR, 14, card->is_faulty ? COLOUR_EMBER : COLOUR_MIST),
            title.w);
    }
}

bool picture_card_button(App *app, Rect place, const PictureCard *card)
{
    const Touch touch = ui_widget(&app->ui, place, card->title, card->help);
    draw_card(app, place, card, touch.focused);
    return touch.used && !card->is_locked;
}

void picture_card_draw(App *app, Rect place, const PictureCard *card)
{
    draw_card(app, place, card, false);
}
