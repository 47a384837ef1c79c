/* Which expedition to set out on: a saved one, the day's, or a new one from any seed. */
#include <SDL_timer.h>
#include <time.h>

#include "app/play/expedition_pages.h"
#include "app/screens.h"
#include "base/memory.h"
#include "base/text.h"
#include "expedition/route_text.h"

enum { SAVED_LINES = 3, SEED_TEXT_SIZE = 64, SHORT_SEED_LIMIT = 1000 * 1000 };

typedef struct {
    ExpeditionChoice choice;
    Phrase title, place;
    Error help;
} SavedLine;

typedef struct {
    Menu menu;
    char seed[SEED_TEXT_SIZE];
    int saved_count, first_saved;
    SavedLine saved[SAVED_LINES];
    Phrase bests[EXPEDITION_KIND_COUNT];
} ExpeditionMenu;

static SavedLine describe_saved(const App *app, const Path *path)
{
    SavedLine line = {.choice.save = *path};
    ExpeditionRun run;
    if (!save_file_read(path->text, &app->book->rules, &run, NULL, &line.help)) {
        line.title = phrase("%s", path_name(path->text));
        line.place = phrase("Unreadable");
        return line;
    }
    line.choice.kind = run.kind;
    line.choice.seed = run.seed;
    line.title = phrase("Continue %s", phrase_of_expedition(run.kind, run.seed).text);
    route_place_text(&run, line.place.text, sizeof line.place.text);
    const int seconds = run.ticks / TICKS_PER_SECOND;
    error_set(&line.help, "%d gold, %d of 4 standing, %d min %d s played.", run.inventory.gold,
              HERO_COUNT - hero_set_size(run.fallen), seconds / 60, seconds % 60);
    return line;
}

/* Their names start with the date, so the latest come last. */
static void read_saved(const App *app, ExpeditionMenu *screen)
{
    Listing files =
        folder_list_ending(profile_path(&app->profile, EXPEDITIONS_FOLDER).text, ".json");
    const int count = screen->saved_count = files.count;
    screen->first_saved = screen->first_saved < count ? screen->first_saved : 0;
    for (int i = 0; i < SAVED_LINES && screen->first_saved + i < count; i++) {
        screen->saved[i] = describe_saved(app, &files.paths[count - 1 - screen->first_saved - i]);
    }
    listing_free(&files);
}

static void read_bests(App *app, ExpeditionMenu *screen)
{
    HighScores *scores = high_scores_open(app);
    const uint64_t edition = high_scores_edition(app);
    for (ExpeditionKind kind = 0; kind < EXPEDITION_KIND_COUNT; kind++) {
        ScoreList *table = &scores->kinds[kind];
        const HighScore *best =
            kind == EXPEDITION_DAILY
                ? score_list_find(table, expedition_daily_seed(time(NULL)), edition)
            : score_list_sift(table, edition) > 0 ? &table->items[0]
                                                  : NULL;
        screen->bests[kind] =
            best != NULL ? phrase("Best: %s", phrase_of_score(best).text) : (Phrase){""};
    }
    free(scores);
}

static void saved_rows(App *app, ExpeditionMenu *screen)
{
    Ui *ui = &app->ui;
    for (int i = 0; i < int_min(SAVED_LINES, screen->saved_count - screen->first_saved); i++) {
        const SavedLine *line = &screen->saved[i];
        if (ui_button(ui, LABEL(line->title.text, line->help.text, .detail = line->place.text))) {
            play_start(app, &(GameChoice){MODE_EXPEDITION, .expedition = line->choice});
        }
    }
    if (screen->saved_count > SAVED_LINES &&
        ui_button(ui, LABEL("Other saved runs",
                            .detail = phrase("%d in all", screen->saved_count).text))) {
        screen->first_saved += SAVED_LINES;
        read_saved(app, screen);
        ui->unsettled = true;
    }
}

/* One that nobody chose is short enough to be read out to a friend. */
static uint64_t seed_for(const ExpeditionMenu *screen, ExpeditionKind kind)
{
    if (kind == EXPEDITION_DAILY) {
        return expedition_daily_seed(time(NULL));
    }
    Random dice = {SDL_GetPerformanceCounter() + (uint64_t)time(NULL)};
    return screen->seed[0] != '\0' ? expedition_seed_of_text(screen->seed)
                                   : random_bits(&dice) % SHORT_SEED_LIMIT;
}

static void draw(App *app, void *self)
{
    static const Label KINDS[EXPEDITION_KIND_COUNT] = {
        {"New castle", .help = "Three wings of three rooms, and then the King."},
        {"Daily", .help = "The same castle for everyone, until midnight UTC."},
        {"Endless", .help = "Beyond each King lies a harder castle."},
    };
    ExpeditionMenu *screen = self;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &screen->menu, "Expedition", 660);
    ui_paragraph(ui,
                 "A castle that nobody has seen, with gold, gear and one try at each room. The "
                 "fallen return at the end of a wing. If all four fall, the run is over.",
                 COLOUR_MIST);
    saved_rows(app, screen);
    for (ExpeditionKind kind = 0; kind < EXPEDITION_KIND_COUNT; kind++) {
        Label label = KINDS[kind];
        label.detail = screen->bests[kind].text;
        if (ui_button(ui, label)) {
            play_start(app, &(GameChoice){MODE_EXPEDITION,
                                          .expedition = {kind, .seed = seed_for(screen, kind)}});
        }
    }
    keyboard_field(app,
                   LABEL("Seed", "For a new castle or Endless: a friend's number, or any words.",
                         .detail = "by chance"),
                   screen->seed, sizeof screen->seed);
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Records"))) {
        high_scores_screen_open(app);
    }
    app_end_page(app, self, "Back");
}

static void show(App *app, void *self)
{
    read_saved(app, self);
    read_bests(app, self);
}

void expedition_menu_open(App *app)
{
    static const ScreenType TYPE = {"expedition menu", sizeof(ExpeditionMenu), .draw = draw,
                                    .show = show};
    app_push(app, &TYPE);
}
