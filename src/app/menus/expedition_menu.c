/* Which expedition to set out on: a saved one, the day's, or a new one from any seed. */
#include <SDL_timer.h>
#include <time.h>

#include "app/menus/hero_cards.h"
#include "app/menus/picture_card.h"
#include "app/play/expedition_pages.h"
#include "app/screens.h"
#include "base/memory.h"
#include "base/text.h"
#include "expedition/route_text.h"

enum { SAVED_LINES = 3, SEED_TEXT_SIZE = 64, SHORT_SEED_LIMIT = 1000 * 1000 };

static const struct {
    const char *title, *note;
} KINDS[EXPEDITION_KIND_COUNT] = {
    {"New castle", "Three wings of three rooms, and then the King."},
    {"Daily", "The same for everyone, until midnight UTC."},
    {"Endless", "Beyond each King lies a harder castle."},
};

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
    Phrase titles[EXPEDITION_KIND_COUNT]; /* each with its best */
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
        screen->titles[kind] =
            best != NULL ? phrase("%s  ·  best: %s", KINDS[kind].title, phrase_of_score(best).text)
                         : phrase("%s", KINDS[kind].title);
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

/* An expedition's own rooms are not made yet, so the castle's first, middle and last sets stand in.
 */
static const Source *cover_of(const Campaign *campaign, ExpeditionKind kind)
{
    const int span = campaign_first_master(campaign) - 1 - campaign->first_set;
    const RoomSet *set =
        campaign->sets[campaign->first_set + span * (int)kind / (EXPEDITION_KIND_COUNT - 1)];
    return &set->sources[set->count - 1];
}

static void kind_cards(App *app, const ExpeditionMenu *screen)
{
    Ui *ui = &app->ui;
    const int rows_above = int_min(screen->saved_count, SAVED_LINES + 1);
    const double height = real_max(280 - rows_above * (UI_ROW_HEIGHT + UI_ROW_GAP), 136);
    ui_share_row(ui, EXPEDITION_KIND_COUNT);
    for (ExpeditionKind kind = 0; kind < EXPEDITION_KIND_COUNT; kind++) {
        const PictureCard card = {screen->titles[kind].text, KINDS[kind].note,
                                  .room = cover_of(&app->campaign, kind), .is_close_up = true};
        if (picture_card_button(app, ui_row(ui, height), &card)) {
            play_start(app, &(GameChoice){MODE_EXPEDITION,
                                          .expedition = {kind, .seed = seed_for(screen, kind)}});
        }
    }
}

static void draw(App *app, void *self)
{
    ExpeditionMenu *screen = self;
    Ui *ui = &app->ui;
    ui_begin_wide_page(ui, &screen->menu, "Expedition");
    ui_paragraph(ui,
                 "A castle that nobody has seen, with gold, gear and one try at each room.\n"
                 "The fallen return at the end of a wing. If all four fall, the run is over.",
                 COLOUR_MIST);
    saved_rows(app, screen);
    kind_cards(app, screen);
    hero_seating(app, &app->locals.players[0].hero, HERO_CARDS_FULL);
    ui_share_row(ui, 4);
    ui_span(ui, 2);
    keyboard_field(app,
                   LABEL("Seed", "For a new castle or Endless: a friend's number, or any words.",
                         .detail = "by chance"),
                   screen->seed, sizeof screen->seed);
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
