/* The ending and the credits. */
#include "app/screens.h"

static void draw_credits(App *app, void *self)
{
    static const char *const LINES[][2] = {
        {"Code, rooms, pictures and sound", "The Kingsbreach contributors, under the MIT licence"},
        {"Typeface", "Vollkorn by Friedrich Althausen, under the SIL Open Font License"},
        {"Built on",
         "SDL2, Chipmunk2D, ENet, libsodium, miniupnpc, libnatpmp, cJSON, Vorbis and zlib"},
    };
    Ui *ui = &app->ui;
    ui_begin_page(ui, self, "Credits", 700);
    canvas_sprite(ui->canvas,
                  (SpriteDraw){"logo", rect_centre(ui_row(ui, 100)), .height = 100 * ui->unit});
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        ui_paragraph(ui, LINES[i][0], COLOUR_GOLD);
        ui_paragraph(ui, LINES[i][1], COLOUR_PARCHMENT);
    }
    ui_row(ui, 4);
    app_end_page(app, self, "Back");
}

void credits_screen_open(App *app)
{
    static const ScreenType TYPE = {"credits", sizeof(Menu), .draw = draw_credits};
    app_push(app, &TYPE);
}

static void ending_backdrop(App *app, void *self)
{
    (void)self;
    canvas_cover(app->ui.canvas, "ending_backdrop", app->ui.screen);
}

static void draw_ending(App *app, void *self)
{
    Ui *ui = &app->ui;
    const double unit = ui->unit = real_min(ui->screen.w / 1280, ui->screen.h / 720);
    const Rect plate = {ui->screen.w - 540 * unit, 50 * unit, 490 * unit, 400 * unit};
    const Rect inside = rect_grow(plate, -28 * unit);
    canvas_round_rect(ui->canvas, plate, 14 * unit, colour_fade(COLOUR_INK, 0.8));
    ui_begin_menu(ui, self, inside);
    canvas_text(ui->canvas, "The castle is yours", rect_centre(ui_row(ui, 52)),
                (TextStyle){FONT_BLACK, 38 * unit, COLOUR_GOLD, ALIGN_CENTRE, .edge = EDGE_SHADOW});
    ui_paragraph(ui,
                 "Thirty rooms, and not one of them fell to the strongest of you. They fell to the "
                 "count of three.",
                 COLOUR_PARCHMENT);
    ui_paragraph(ui,
                 "At dawn the crown lies on the balcony rail. The Warrior finds it tight, the Mage "
                 "already has a hat, and the Hunter says that it catches the light.",
                 COLOUR_PARCHMENT);
    ui_paragraph(ui, "When they look again, it is gone. So is the Rogue.", COLOUR_FLAME);
    ui_move_column(ui, (Rect){inside.x, inside.y + inside.h - UI_ROW_HEIGHT * unit, inside.w,
                              UI_ROW_HEIGHT * unit});
    if (ui_back_button(ui, "Credits")) {
        app_close(app, self);
        credits_screen_open(app);
    }
    ui_end_menu(ui);
}

void ending_screen_open(App *app)
{
    static const ScreenType TYPE = {"ending", sizeof(Menu), .backdrop = ending_backdrop,
                                    .draw = draw_ending};
    app_push(app, &TYPE);
}
