/* The best expeditions of each venture. Choosing one copies its seed. */
#include "app/play/expedition_pages.h"
#include "base/memory.h"
#include "expedition/route_text.h"

enum { PAGE_LINES = 8 };

typedef struct {
    Menu menu;
    Annals *annals;
    int venture, first;
} AnnalsScreen;

Annals *annals_open(App *app)
{
    Annals *annals = NEW(Annals, 1);
    Error err;
    profile_catch_up_annals(&app->profile);
    if (!annals_load(annals, profile_path(&app->profile, ANNALS_FILE).text, &err)) {
        notices_warn(&app->notices, err.text);
    }
    return annals;
}

static void ending_row(App *app, Venture venture, const Endings *endings, int place)
{
    const Ending *ending = &endings->items[place];
    const Phrase title =
        phrase("%d.  %s", place + 1, phrase_of_venture(venture, ending->seed).text);
    const Phrase result =
        phrase("%s%s", phrase_of_ending(ending).text, ending->assisted ? ", assisted" : "");
    const Phrase help = phrase(
        "%d playing · %d cleared · %d slain · %d gold · %s. Copies the seed.", ending->players,
        ending->rooms, ending->kills, ending->gold, phrase_of_time(ending->ticks).text);
    if (ui_button(&app->ui, LABEL(title.text, help.text, .detail = result.text))) {
        expedition_copy_seed(app, ending->seed);
    }
}

static void draw(App *app, void *self)
{
    AnnalsScreen *screen = self;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &screen->menu, "Expedition records", 660);
    if (ui_choice(ui, LABEL("Kind"), &screen->venture, VENTURE_TITLES, VENTURE_COUNT)) {
        screen->first = 0;
    }
    const Endings *endings = &screen->annals->ventures[screen->venture];
    for (int place = screen->first; place < int_min(screen->first + PAGE_LINES, endings->count);
         place++) {
        ending_row(app, (Venture)screen->venture, endings, place);
    }
    if (endings->count == 0) {
        ui_paragraph(ui, "No run of this kind has ended yet.", COLOUR_MIST);
    }
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("More", .disabled = endings->count <= PAGE_LINES))) {
        screen->first =
            screen->first + PAGE_LINES < endings->count ? screen->first + PAGE_LINES : 0;
    }
    if (ui_back_button(ui, "Back")) {
        app_close(app, self);
    }
    ui_end_page(ui);
}

static void close_screen(App *app, void *self)
{
    (void)app;
    free(((AnnalsScreen *)self)->annals);
}

void annals_screen_open(App *app)
{
    static const ScreenType TYPE = {"expedition records", sizeof(AnnalsScreen), .draw = draw,
                                    .close = close_screen};
    ((AnnalsScreen *)app_push(app, &TYPE))->annals = annals_open(app);
}
