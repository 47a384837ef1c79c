/* A set of rooms with bots and whoever is on the couch, and its results. */
#include "app/archivist.h"
#include "app/arena.h"
#include "app/checkpoint.h"
#include "app/practice_screen.h"
#include "app/reloader.h"
#include "app/replay_screens.h"
#include "app/screens.h"
#include "app/tick_timer.h"
#include "modes/refit.h"

enum { ENCORE_DELAY_TICKS = 40 };

typedef struct {
    RoomSet *own_set; /* if it is not the campaign's, or has been edited */
    Match *match;
    Archivist *archivist;
    Arena arena;
    Reloader reloader;
    TickTimer timer;
    bool training;
    bool slowed; /* at any time in this run */
    int encores; /* rooms, from the first, that have been cleared before or had theirs */
    Checkpoint checkpoint;
} PlayScreen;

typedef struct {
    Menu menu;
    PlayScreen *play;
} ResultsScreen;

static void enter_attempt(App *app, PlayScreen *screen)
{
    arena_enter(&screen->arena, app, screen->match);
    checkpoint_reach_room(app, screen->match);
    if (!screen->training) {
        arena_save_plans(app, screen->match);
    }
}

static Run fresh_run(const App *app, bool training)
{
    return (Run){.room_checkpoints = training || app->profile.settings.room_checkpoints};
}

static void start_over(App *app, PlayScreen *screen)
{
    const Run run = fresh_run(app, screen->training);
    screen->slowed = false;
    match_begin(screen->match, &run);
    enter_attempt(app, screen);
    app_close_above(app, screen);
}

static void draw_results(App *app, void *self)
{
    ResultsScreen *results = self;
    PlayScreen *screen = results->play;
    Ui *ui = &app->ui;
    const int place = screen->checkpoint.place;
    checkpoint_begin_page(app, &results->menu, screen->match, &screen->checkpoint);
    if (checkpoint_ends_campaign(app, &screen->checkpoint)) {
        if (ui_button(ui, LABEL("Take the crown"))) {
            app_close(app, screen);
            ending_screen_open(app);
        }
    } else if (place >= 0 &&
               ui_button(ui,
                         LABEL(phrase("On to the %s", app->campaign.sets[place + 1]->name).text))) {
        app_close(app, screen);
        play_screen_open(app, place + 1);
    }
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Play again"))) {
        start_over(app, screen);
    }
    if (ui_back_button(ui, "Leave")) {
        app_close(app, screen);
    }
    ui_end_page(ui);
}

static void finish(App *app, PlayScreen *screen)
{
    static const ScreenType TYPE = {"results", sizeof(ResultsScreen), .draw = draw_results};
    screen->checkpoint = checkpoint_save(app, screen->match, screen->slowed);
    ((ResultsScreen *)app_push(app, &TYPE))->play = screen;
}

static void pause_rows(App *app, void *self)
{
    PlayScreen *screen = self;
    Ui *ui = &app->ui;
    if (ui_button(ui,
                  LABEL("Start over", .help = "From the first room, with the clock at zero."))) {
        start_over(app, screen);
    }
    if (ui_button(ui, LABEL("Practise this room", .disabled = screen->training,
                            .help = "With rewind, takes and hints. The set waits for you."))) {
        Match *match = screen->match;
        practice_screen_open(app,
                             &(PracticeChoice){.def = {app->book, match->def.set, match->run.room,
                                                       hud_reader(app)->hero, .in_place = true},
                                               .plan = match_plan(match)});
    }
    pause_screen_leaver_row(app);
    if (ui_button(ui, LABEL("Leave", .help = "Only a finished set is a checkpoint."))) {
        app_close(app, screen);
    }
    if (ui->help == NULL && app->couch.count < HERO_COUNT) {
        ui->help = "In the room, a friend joins by pressing Start on another gamepad.";
    }
}

static bool encore_is_due(const PlayScreen *screen)
{
    const World *world = screen->match->world;
    return screen->match->run.room >= screen->encores && world->outcome == OUTCOME_CLEARED &&
           (world->tick >= world_end_tick(world) + ENCORE_DELAY_TICKS ||
            world->departure != DEPARTURE_NONE);
}

static int rooms_cleared_before(const App *app, const PlayScreen *screen)
{
    const char *id = screen->match->def.set->id;
    const Progress *progress = &app->profile.progress;
    const bool has_none = screen->training || checkpoint_place(app, screen->match) < 0;
    return has_none || progress_stars(progress, id) > 0
               ? SET_ROOM_CAPACITY
               : progress_of(progress, id).rooms_reached - 1;
}

static void tick(App *app, PlayScreen *screen)
{
    Match *match = screen->match;
    arena_step(&screen->arena, app, match);
    if (encore_is_due(screen)) {
        screen->encores = match->run.room + 1;
        encore_screen_open(app, archivist_run(screen->archivist)->recorder);
    } else if (match_move_on(match)) {
        enter_attempt(app, screen);
    }
}

/* The party begins the edited room again. A replay and a record are of one edition, so the run so
 * far is filed, and another starts here. */
static void take_up_edit(App *app, PlayScreen *screen, RoomSet *edited)
{
    Match *old = screen->match;
    const int room = old->run.room;
    MatchDef def = old->def;
    def.set = edited;
    def.run = room == 0 || old->run.finished ? fresh_run(app, screen->training) : old->run;
    archivist_end_run(screen->archivist);
    app->match = screen->match = match_create(&def);
    for (int i = 0; i < edited->count; i++) {
        screen->match->plans[i] = old->plans[i];
        screen->match->marks[i] = i != room ? old->marks[i] : (Marks){0};
    }
    screen->match->plans[room] =
        refit_plan(&old->plans[room], old->def.set->rooms[room], edited->rooms[room]);
    /* Undoing an edit must not buy a free retry in the campaign. */
    screen->slowed =
        def.run.room > 0 && (screen->slowed || checkpoint_place(app, screen->match) >= 0);
    screen->encores = rooms_cleared_before(app, screen);
    enter_attempt(app, screen);
    match_destroy(old);
    room_set_destroy(screen->own_set);
    screen->own_set = edited;
}

static void advance(App *app, void *self, double seconds)
{
    PlayScreen *screen = self;
    RoomSet *edited = reloader_advance(&screen->reloader, app, screen->match, seconds);
    if (edited != NULL) {
        take_up_edit(app, screen, edited);
    }
    Match *match = screen->match;
    const Settings *settings = &app->profile.settings;
    archivist_update(screen->archivist, !app_is_on_top(app, self));
    if (!app_is_on_top(app, self)) {
        return;
    }
    arena_seat_players(app, match->world, ALL_HEROES);
    if (arena_take(app, ACTION_PAUSE) || app->news.interrupted) {
        pause_screen_open(app, pause_rows, screen);
        return;
    }
    match->def.sloppy_bots = settings->sloppy_bots;
    match->run.room_checkpoints = match->run.room_checkpoints || settings->room_checkpoints;
    screen->slowed = screen->slowed || settings->game_speed != 100;
    for (int ticks = tick_timer_advance(&screen->timer, seconds, settings->game_speed / 100.0);
         ticks > 0 && !match->run.finished && app_is_on_top(app, self); ticks--) {
        tick(app, screen);
    }
    if (match->run.finished) {
        finish(app, screen);
    }
    app->mood = cue_mood(match->world);
    app_animate(app);
}

static void backdrop(App *app, void *self)
{
    PlayScreen *screen = self;
    const Match *match = screen->match;
    arena_draw(&screen->arena, app, match, (ArenaLook){.fraction = screen->timer.fraction});
    arena_draw_hud(
        &screen->arena, app,
        &(HudDef){match, .prompts = prompts_for_set(app, match, couch_steered(&app->couch))});
}

static void close_screen(App *app, void *self)
{
    PlayScreen *screen = self;
    if (!screen->training) {
        arena_save_plans(app, screen->match);
    }
    arena_close(&screen->arena, app);
    archivist_destroy(screen->archivist);
    match_destroy(screen->match);
    room_set_destroy(screen->own_set);
}

static PlayScreen *open_screen(App *app, const RoomSet *set, bool training)
{
    static const ScreenType TYPE = {"play", sizeof(PlayScreen), advance, backdrop,
                                    .close = close_screen};
    PlayScreen *screen = app_push(app, &TYPE);
    screen->training = training;
    screen->reloader.screen = screen;
    screen->archivist = archivist_create(app, (ArchivistDef){0});
    screen->match = match_create(&(MatchDef){
        app->book, set, ALL_HEROES, fresh_run(app, training), app->profile.settings.sloppy_bots,
        .idle_bots = training, .watcher = archivist_watcher(screen->archivist)});
    screen->encores = rooms_cleared_before(app, screen);
    if (!training) {
        arena_load_plans(app, screen->match);
    }
    arena_open(&screen->arena, app);
    enter_attempt(app, screen);
    return screen;
}

void play_screen_open(App *app, int place)
{
    open_screen(app, app->campaign.sets[place], campaign_is_training(&app->campaign, place));
}

void play_screen_open_set(App *app, RoomSet *set)
{
    open_screen(app, set, false)->own_set = set;
}
