/* The best expeditions of each kind. Choosing one copies its seed. */
#include "app/play/expedition_pages.h"
#include "base/memory.h"
#include "expedition/route_text.h"

enum { PAGE_LINES = 8 };

typedef struct {
    Menu menu;
    HighScores *scores;
    int kind, first;
} HighScoresScreen;

HighScores *high_scores_open(App *app)
{
    HighScores *scores = NEW(HighScores, 1);
    Error err;
    profile_catch_up_high_scores(&app->profile);
    if (!high_scores_load(scores, profile_path(&app->profile, SCORES_FILE).text, &err)) {
        toasts_warn(&app->toasts, err.text);
    }
    return scores;
}

static void score_row(App *app, ExpeditionKind kind, const ScoreList *table, int place)
{
    const HighScore *score = &table->items[place];
    const Phrase title = phrase("%d.  %s", place + 1, phrase_of_expedition(kind, score->seed).text);
    const Phrase result =
        phrase("%s%s", phrase_of_score(score).text, score->assisted ? ", assisted" : "");
    const Phrase help = phrase(
        "%d playing · %d cleared · %d slain · %d gold · %s. Copies the seed.", score->players,
        score->rooms, score->kills, score->gold, phrase_of_time(score->ticks).text);
    if (ui_button(&app->ui, LABEL(title.text, help.text, .detail = result.text))) {
        expedition_copy_seed(app, score->seed);
    }
}

static void draw(App *app, void *self)
{
    HighScoresScreen *screen = self;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &screen->menu, "Expedition records", 660);
    if (ui_choice(ui, LABEL("Kind"), &screen->kind, EXPEDITION_TITLES, EXPEDITION_KIND_COUNT)) {
        screen->first = 0;
    }
    const ScoreList *table = &screen->scores->kinds[screen->kind];
    for (int place = screen->first; place < int_min(screen->first + PAGE_LINES, table->count);
         place++) {
        score_row(app, (ExpeditionKind)screen->kind, table, place);
    }
    if (table->count == 0) {
        ui_paragraph(ui, "No run of this kind has ended yet.", COLOUR_MIST);
    }
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("More", .disabled = table->count <= PAGE_LINES))) {
        screen->first = screen->first + PAGE_LINES < table->count ? screen->first + PAGE_LINES : 0;
    }
    app_end_page(app, self, "Back");
}

static void close_screen(App *app, void *self)
{
    (void)app;
    free(((HighScoresScreen *)self)->scores);
}

void high_scores_screen_open(App *app)
{
    static const ScreenType TYPE = {"expedition records", sizeof(HighScoresScreen), .draw = draw,
                                    .close = close_screen};
    ((HighScoresScreen *)app_push(app, &TYPE))->scores = high_scores_open(app);
}
