/* The best expeditions of each kind. Choosing one copies its seed. */
#include "app/play/expedition_pages.h"
#include "base/memory.h"
#include "expedition/route_text.h"

enum { PAGE_LINES = 8 };

typedef struct {
    Menu menu;
    HighScores *scores;
    int current[EXPEDITION_KIND_COUNT]; /* how many are of today's edition; those come first */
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

uint64_t high_scores_edition(const App *app)
{
    ExpeditionTables *tables =
        expedition_tables_load(app->data_folder.text, &app->book->rules, NULL, IGNORE_ERROR);
    const uint64_t edition = tables != NULL ? expedition_edition(tables, app->book) : 0;
    expedition_tables_destroy(tables);
    return edition;
}

static void score_row(App *app, const HighScoresScreen *screen, int place)
{
    const ExpeditionKind kind = (ExpeditionKind)screen->kind;
    const HighScore *score = &screen->scores->kinds[kind].items[place];
    const Phrase name = phrase_of_expedition(kind, score->seed);
    const Phrase title = place < screen->current[kind] ? phrase("%d.  %s", place + 1, name.text)
                                                       : phrase("Older rules:  %s", name.text);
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
        score_row(app, screen, place);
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
    HighScoresScreen *screen = app_push(app, &TYPE);
    const uint64_t edition = high_scores_edition(app);
    screen->scores = high_scores_open(app);
    for (ExpeditionKind kind = 0; kind < EXPEDITION_KIND_COUNT; kind++) {
        screen->current[kind] = score_list_sift(&screen->scores->kinds[kind], edition);
    }
}
