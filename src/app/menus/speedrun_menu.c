#include <string.h>

#include "app/play/game_choice.h"
#include "app/play/splits_panel.h"
#include "app/replays/replay_screens.h"
#include "app/screens.h"
#include "records/splits_file.h"

typedef struct {
    Menu menu;
    GameChoice choice;
    Crew crew;
    Course course; /* with the rest, it follows from the two above */
    Record record;
    int older_best_ticks;
} SpeedrunMenu;

Category speedrun_menu_category(const App *app, const Course *course, Crew crew)
{
    const Settings *settings = &app->profile.settings;
    Category category = category_of(course, app->book);
    category.crew = crew;
    category.game_speed = crew == CREW_TAKES ? 100 : settings->game_speed;
    category.room_checkpoints = course->scope != SCOPE_ROOM && settings->room_checkpoints;
    return category;
}

static void look_up_record(App *app, void *self)
{
    SpeedrunMenu *screen = self;
    game_choice_course(app, &screen->choice, &screen->course);
    const Category category = speedrun_menu_category(app, &screen->course, screen->crew);
    const Path folder = profile_path(&app->profile, RECORDS_FOLDER);
    Error err;
    if (!record_find(&screen->record, &category, screen->course.room_count, folder.text, &err)) {
        toasts_warn(&app->toasts, err.text);
    }
    screen->older_best_ticks = record_older_best_ticks(&category, folder.text);
}

static bool set_row(App *app, GameChoice *choice)
{
    const char *names[CAMPAIGN_CAPACITY] = {""};
    int places[CAMPAIGN_CAPACITY] = {0};
    int count = 0;
    int index = 0;
    for (int place = app->campaign.first_set; place < app->campaign.count; place++) {
        if (progress_is_open(&app->profile.progress, &app->campaign, place)) {
            index = app->campaign.sets[place] == choice->set ? count : index;
            names[count] = app->campaign.sets[place]->name;
            places[count++] = place;
        }
    }
    if (!ui_choice(&app->ui, LABEL("Set", .help = "Any set that is open on the castle map."),
                   &index, names, count)) {
        return false;
    }
    choice->set = app->campaign.sets[places[index]];
    choice->room = 0;
    return true;
}

/* Returns whether the category has changed. */
static bool category_rows(App *app, SpeedrunMenu *screen)
{
    static const char *const SCOPES[SCOPE_COUNT] = {"One room", "One set", "Full castle"};
    static const char *const CREW_HELP[] = {
        "You steer one hero, and bots follow your orders.",
        "One room in practice, with your earlier takes beside you.",
        "Friends join in the room by pressing Start on a gamepad. Online parties count too."};
    GameChoice *choice = &screen->choice;
    int scope = (int)choice->scope;
    int crew = (int)screen->crew;
    const bool new_scope = ui_choice(&app->ui, LABEL("Course"), &scope, SCOPES, SCOPE_COUNT);
    const bool new_set = scope != SCOPE_CASTLE && set_row(app, choice);
    const bool new_room =
        scope == SCOPE_ROOM &&
        room_choice_row(&app->ui, LABEL("Room"), choice->set, &choice->room, choice->set->count);
    const bool new_crew = ui_choice(
        &app->ui,
        LABEL("Party", CREW_HELP[int_min(crew, CREW_TWO)], .disabled = play_is_online(app)), &crew,
        CREW_TITLES, CREW_COUNT);
    if (crew == CREW_TAKES && scope != SCOPE_ROOM) {
        crew = screen->crew == CREW_SOLO ? CREW_TWO : CREW_SOLO;
    }
    choice->scope = (Scope)scope;
    screen->crew = (Crew)crew;
    return new_scope || new_set || new_room || new_crew;
}

static void draw_record(Ui *ui, const Record *record, int older_best_ticks)
{
    const Rect row = ui_row(ui, 62);
    const struct {
        const char *name;
        Phrase value;
    } cells[] = {
        {record->paused ? "Best (paused)" : "Best", phrase_of_best(record_best_ticks(record))},
        {"Sum of best", phrase_of_best(record_sum_of_best(record))},
        {"Attempts", phrase("%d", record->attempts)},
        {"Finished", phrase("%d", record->finishes)},
        {"Older rules", phrase_of_best(older_best_ticks)},
    };
    const int count = COUNT_OF(cells) - (older_best_ticks == 0);
    canvas_round_rect(ui->canvas, row, 8 * ui->unit, COLOUR_INK);
    for (int i = 0; i < count; i++) {
        const double x = row.x + row.w * (i + 0.5) / count;
        canvas_text(ui->canvas, cells[i].name, vec2(x, row.y + 15 * ui->unit),
                    ui_centred(ui, FONT_BOLD, 13, COLOUR_MIST));
        canvas_text(ui->canvas, cells[i].value.text, vec2(x, row.y + 41 * ui->unit),
                    ui_centred(ui, FONT_BLACK, 25, i == 0 ? COLOUR_GOLD : COLOUR_PARCHMENT));
    }
}

static void export_splits(App *app, SpeedrunMenu *screen)
{
    look_up_record(app, screen); /* Another copy of the game may have bettered it. */
    const Category *category = &screen->record.category;
    const Path folder = profile_path(&app->profile, "splits");
    Phrase name =
        phrase("%s-%s%s%s.lss", category->course, CREW_NAMES[category->crew],
               category->game_speed != 100 ? phrase("-%d", category->game_speed).text : "",
               category->room_checkpoints ? "-checkpoints" : "");
    for (char *slash = strchr(name.text, '/'); slash != NULL; slash = strchr(slash, '/')) {
        *slash = '-';
    }
    const Path path = path_join(folder.text, name.text);
    Error message;
    const bool saved = folder_make(folder.text, &message) &&
                       splits_file_save(&screen->record, &screen->course, path.text, &message);
    if (saved) {
        error_set(&message, "Saved as %s", path.text);
    }
    toasts_add(&app->toasts, message.text, saved ? COLOUR_SUCCESS : COLOUR_EMBER);
}

static void start(App *app, const SpeedrunMenu *screen)
{
    const GameChoice *choice = &screen->choice;
    if (screen->crew == CREW_TAKES) {
        play_start(app,
                   &(GameChoice){MODE_PRACTICE, .set = choice->set, choice->room,
                                 .role = (HeroClass)app->profile.settings.hero, .takes = true});
        return;
    }
    const int players = screen->crew == CREW_SOLO ? 1 : (int)screen->crew - CREW_TWO + 2;
    while (app->locals.count > players && !play_is_online(app)) {
        local_players_leave(&app->locals, app->locals.count - 1);
    }
    if (play_player_count(app) < players) {
        toasts_add(&app->toasts, "Each friend joins by pressing Start on a gamepad", COLOUR_MIST);
    }
    play_start(app, choice);
}

static void more_rows(App *app, SpeedrunMenu *screen)
{
    Ui *ui = &app->ui;
    ui_share_row(ui, 3);
    if (ui_button(ui, LABEL("Watch best", .disabled = record_best_ticks(&screen->record) == 0))) {
        const Path folder = profile_path(&app->profile, RECORDS_FOLDER);
        viewer_screen_open_file(
            app, category_path(&screen->record.category, folder.text, REPLAY_ENDING).text);
    }
    if (ui_button(ui, LABEL("Export splits", .help = "As a .lss file for LiveSplit."))) {
        export_splits(app, screen);
    }
    if (ui_button(ui, LABEL("Timer options"))) {
        timer_options_open(app);
    }
    ui_share_row(ui, 3);
    if (ui_button(ui, LABEL("Replays", .help = "Every attempt is recorded."))) {
        replay_list_open(app);
    }
    if (ui_button(ui, LABEL("All records"))) {
        record_list_open(app);
    }
    app_back_button(app, screen, "Back");
}

static void draw(App *app, void *self)
{
    static const char *const GHOSTS[] = {"None", "Your best", "The solver"};
    SpeedrunMenu *screen = self;
    Ui *ui = &app->ui;
    Phrase category;
    category_describe(&screen->record.category, category.text, sizeof category.text);
    const Phrase help = phrase("%s · %s", phrase_isolated(screen->course.name).text, category.text);
    ui_begin_page(ui, &screen->menu, "Speedrun", 640);
    draw_record(ui, &screen->record, screen->older_best_ticks);
    if (ui_button(ui, LABEL("Start", .help = help.text))) {
        start(app, screen);
    }
    if (category_rows(app, screen)) {
        look_up_record(app, screen);
    }
    int ghost = (int)screen->choice.ghost;
    ui_choice(ui,
              LABEL("Ghost", "To race a friend, drop their replay on the window and choose Race.",
                    .disabled = screen->crew == CREW_TAKES),
              &ghost, GHOSTS, COUNT_OF(GHOSTS));
    screen->choice.ghost = (GhostChoice)ghost;
    more_rows(app, screen);
    ui_end_page(ui);
}

void speedrun_menu_open(App *app)
{
    static const ScreenType TYPE = {"speedrun menu", sizeof(SpeedrunMenu), .draw = draw,
                                    .show = look_up_record};
    SpeedrunMenu *screen = app_push(app, &TYPE);
    screen->choice = (GameChoice){MODE_SPEEDRUN, SCOPE_SET,
                                  app->campaign.sets[app->campaign.first_set], .ghost = GHOST_BEST};
    screen->crew = crew_of(int_max(play_player_count(app), 1));
}
