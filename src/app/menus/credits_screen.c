/* The credits, and the way to see the story's pages again. */
#include "app/screens.h"
#include "app/story/storybook.h"

static void story_row(App *app)
{
    const Campaign *campaign = &app->campaign;
    const RoomSet *last = campaign->sets[campaign_first_master(campaign) - 1];
    const bool has_won = progress_stars(&app->profile.progress, last->id) > 0;
    ui_share_row(&app->ui, 2);
    if (ui_button(&app->ui, LABEL("How it began"))) {
        storybook_open_prologue(app);
    }
    if (ui_button(&app->ui, LABEL("How it ended", .disabled = !has_won,
                                  .help = has_won ? NULL : "It has not. The King is still in."))) {
        storybook_open_ending(app, false);
    }
}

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
    story_row(app);
    app_end_page(app, self, "Back");
}

static void advance(App *app, void *self, double seconds)
{
    (void)seconds;
    app->mood = app_is_on_top(app, self) ? mood_calm(MUSIC_ENDING) : app->mood;
}

void credits_screen_open(App *app)
{
    static const ScreenType TYPE = {"credits", sizeof(Menu), advance, .draw = draw_credits};
    app_push(app, &TYPE);
}
