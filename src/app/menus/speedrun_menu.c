/* Which course to run against the clock, with its records. */
#include <string.h>

#include "app/menus/hero_cards.h"
#include "app/menus/set_panel.h"
#include "app/menus/set_standing.h"
#include "app/platform/platform.h"
#include "app/play/game_choice.h"
#include "app/play/splits_panel.h"
#include "app/replays/replay_screens.h"
#include "app/screens.h"
#include "records/splits_file.h"

enum { PICTURES_HEIGHT = 224 };

typedef struct {
    Menu menu;
    GameChoice choice;
    RoomSet *own_set; /* the choice's, if it is the player's own */
    Crew crew;
    Course course; /* with the rest, it follows from those above */
    Record record;
    int older_best_ticks;
    SetPanel panel;
    int set_best_ticks[CAMPAIGN_CAPACITY]; /* of the castle's, while it is the course */
} SpeedrunMenu;

static void look_up_record(App *app, void *self)
{
    SpeedrunMenu *screen = self;
    game_choice_course(app, &screen->choice, &screen->course);
    const Category category = settings_category(app, &screen->course, screen->crew);
    const Path folder = profile_path(&app->profile, RECORDS_FOLDER);
    Error err;
    if (!record_find(&screen->record, &category, screen->course.room_count, folder.text, &err)) {
        toasts_warn(&app->toasts, err.text);
    }
    screen->older_best_ticks = record_older_best_ticks(&category, folder.text);
    screen->panel = set_panel_read(app, screen->choice.set, screen->crew);
    for (int i = 0; i < screen->course.set_count && screen->course.scope == SCOPE_CASTLE; i++) {
        screen->set_best_ticks[i] = set_best_ticks(app, &screen->course.sets[i], screen->crew);
    }
}

static void take_set(App *app, void *self, PickedSet picked)
{
    (void)app;
    SpeedrunMenu *screen = self;
    GameChoice *choice = &screen->choice;
    room_set_destroy(screen->own_set);
    screen->own_set = picked.own;
    choice->set = picked.set;
    choice->room = 0;
    choice->scope = choice->scope == SCOPE_CASTLE ? SCOPE_SET : choice->scope;
}

static void banner_button(App *app, SpeedrunMenu *screen)
{
    const Course *course = &screen->course;
    SetBanner banner = set_panel_banner(app, &screen->panel);
    if (course->scope == SCOPE_CASTLE) {
        banner =
            (SetBanner){phrase("crown"), course->name, banner.help,
                        .note = phrase("%d sets, %d rooms", course->set_count, course->room_count)};
    }
    if (set_banner_button(&app->ui, &banner)) {
        set_picker_open(
            app, &(SetPickerDef){take_set, screen, screen->choice.set, .crew = screen->crew});
    }
}

static void castle_pictures(App *app, const SpeedrunMenu *screen)
{
    const int count = screen->course.set_count;
    for (int i = 0; i < count; i++) {
        PictureCard card = set_card(app, app->campaign.sets[app->campaign.first_set + i]);
        card.best_ticks = screen->set_best_ticks[i];
        picture_card_draw(app, set_panel_cell(&app->ui, i, count, PICTURES_HEIGHT), &card);
    }
}

/* Choosing a room makes it the course. Returns whether it already was. */
static bool course_rows(App *app, SpeedrunMenu *screen)
{
    static const Label SCOPES[SCOPE_COUNT] = {
        {"One room", .help = "Any room of a set that is open."},
        {"One set", .help = "Its rooms in a row. The dead stay dead."},
        {"Full castle", .help = "From the first set to the King."},
    };
    GameChoice *choice = &screen->choice;
    int scope = (int)choice->scope;
    bool changed = ui_tabs(&app->ui, &scope, SCOPES, SCOPE_COUNT);
    const int chosen = choice->scope == SCOPE_ROOM ? choice->room : NO_ROOM;
    int room = NO_ROOM;
    if (choice->scope == SCOPE_CASTLE) {
        castle_pictures(app, screen);
    } else {
        room = set_panel_room_buttons(app, &screen->panel, chosen, choice->set->count,
                                      PICTURES_HEIGHT);
    }
    if (room != NO_ROOM) {
        scope = SCOPE_ROOM;
        choice->room = room;
        changed = true;
    }
    if (changed) {
        choice->scope = (Scope)scope;
        screen->crew = screen->crew == CREW_TAKES && scope != SCOPE_ROOM ? CREW_SOLO : screen->crew;
        look_up_record(app, screen);
    }
    return room != NO_ROOM && room == chosen;
}

static void option_row(App *app, SpeedrunMenu *screen)
{
    static const char *const GHOSTS[] = {"None", "Your best", "The solver"};
    static const char *const CREW_HELP[] = {
        "You steer one hero, and bots follow your orders.",
        "One room in practice, with your earlier takes beside you.",
        "Friends join in the room by pressing Start on a gamepad. Online parties count too."};
    Ui *ui = &app->ui;
    int crew = (int)screen->crew;
    ui_share_row(ui, 2);
    if (ui_choice(
            ui, LABEL("Party", CREW_HELP[int_min(crew, CREW_TWO)], .disabled = play_is_online(app)),
            &crew, CREW_TITLES, CREW_COUNT)) {
        if (crew == CREW_TAKES && screen->choice.scope != SCOPE_ROOM) {
            crew = screen->crew == CREW_SOLO ? CREW_TWO : CREW_SOLO;
        }
        screen->crew = (Crew)crew;
        look_up_record(app, screen);
    }
    int ghost = (int)screen->choice.ghost;
    ui_choice(ui,
              LABEL("Ghost", "To race a friend, drop their replay on the window and choose Race.",
                    .disabled = screen->crew == CREW_TAKES),
              &ghost, GHOSTS, COUNT_OF(GHOSTS));
    screen->choice.ghost = (GhostChoice)ghost;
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
    Error err;
    if (folder_make(folder.text, &err) &&
        splits_file_save(&screen->record, &screen->course, path.text, &err)) {
        platform_hand_over(&app->toasts, path.text);
    } else {
        toasts_add(&app->toasts, err.text, COLOUR_EMBER);
    }
}

static void start(App *app, const SpeedrunMenu *screen)
{
    const GameChoice *choice = &screen->choice;
    if (screen->crew == CREW_TAKES) {
        play_start(app, &(GameChoice){MODE_PRACTICE, .set = choice->set, choice->room,
                                      .role = app->locals.players[0].hero, .takes = true});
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
    ui_share_row(ui, ui_is_narrow(ui) ? 3 : 6);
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
    if (ui_is_narrow(ui)) {
        ui_share_row(ui, 3);
    }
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
    SpeedrunMenu *screen = self;
    Ui *ui = &app->ui;
    Phrase category;
    category_describe(&screen->record.category, category.text, sizeof category.text);
    Error help;
    error_set(&help, "%s · %s", phrase_isolated(screen->course.name).text, category.text);
    ui_begin_wide_page(ui, &screen->menu, "Speedrun");
    ui_share_row(ui, 3);
    bool starts = ui_main_button(ui, LABEL("Start", .help = help.text));
    ui_span(ui, 2);
    banner_button(app, screen);
    starts = course_rows(app, screen) || starts;
    draw_record(ui, &screen->record, screen->older_best_ticks);
    hero_seating(app, &app->locals.players[0].hero, HERO_CARDS_BRIEF);
    option_row(app, screen);
    more_rows(app, screen);
    ui_end_page(ui);
    if (starts) {
        start(app, screen);
    }
}

static void close_screen(App *app, void *self)
{
    (void)app;
    room_set_destroy(((SpeedrunMenu *)self)->own_set);
}

void speedrun_menu_open(App *app)
{
    static const ScreenType TYPE = {"speedrun menu", sizeof(SpeedrunMenu), .draw = draw,
                                    .close = close_screen, .show = look_up_record};
    SpeedrunMenu *screen = app_push(app, &TYPE);
    screen->choice = (GameChoice){MODE_SPEEDRUN, SCOPE_SET,
                                  app->campaign.sets[app->campaign.first_set], .ghost = GHOST_BEST};
    screen->crew = play_crew(app);
}
