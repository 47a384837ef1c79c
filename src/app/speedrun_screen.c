/* A timed run through a room, a set or the castle, against a ghost, and its result. */
#include "app/archivist.h"
#include "app/arena.h"
#include "app/replay_screens.h"
#include "app/screens.h"
#include "app/splits_panel.h"
#include "app/tick_timer.h"
#include "match/phantom.h"

typedef struct {
    SpeedrunChoice choice;
    Course course;
    int place; /* in the campaign, of the match's set */
    Match *match;
    Archivist *archivist;
    Arena arena;
    TickTimer timer;
    TickInput input; /* the last tick's */

    Replay *own_ghost; /* the best run's, or the solver's for the present room */
    Category ghost_category;
    const Replay *ghost; /* NULL if there is none in this room */
    int ghost_attempt;
} SpeedrunScreen;

typedef struct {
    Menu menu;
    SpeedrunScreen *owner;
} FinishScreen;

void speedrun_choice_course(const App *app, const SpeedrunChoice *choice, Course *course)
{
    if (choice->scope == SCOPE_CASTLE) {
        course_of_castle(course, &app->campaign);
    } else if (choice->scope == SCOPE_SET) {
        course_of_set(course, app->campaign.sets[choice->place]);
    } else {
        course_of_room(course, app->campaign.sets[choice->place], choice->room);
    }
}

static void set_own_ghost(SpeedrunScreen *screen, Replay *ghost)
{
    replay_destroy(screen->own_ghost);
    screen->own_ghost = ghost;
}

static void load_best_ghost(App *app, SpeedrunScreen *screen, bool has_changed)
{
    const Category category = archivist_category(app, &screen->course, crew_of(app->couch.count));
    if (has_changed || !category_same(&category, &screen->ghost_category)) {
        Error ignored;
        const Path folder = profile_path(&app->profile, RECORDS_FOLDER);
        screen->ghost_category = category;
        set_own_ghost(screen, replay_load(category_path(&category, folder.text, REPLAY_ENDING).text,
                                          &ignored));
    }
}

static void enter_attempt(App *app, SpeedrunScreen *screen)
{
    const Match *match = screen->match;
    if (screen->choice.ghost == GHOST_SOLVER && screen->arena.room != match->world->room) {
        KnownPlans known;
        set_own_ghost(screen, campaign_known_plans(match->def.set, match->run.room, &known)
                                  ? phantom_of_plan(app->book, match->def.set, match->run.room,
                                                    &known.fastest.plan)
                                  : NULL);
    }
    const Replay *ghost = screen->choice.rival != NULL ? screen->choice.rival : screen->own_ghost;
    screen->ghost_attempt = ghost != NULL ? phantom_attempt_in(ghost, match->world->room) : -1;
    screen->ghost = screen->ghost_attempt >= 0 ? ghost : NULL;
    arena_enter(&screen->arena, app, match);
}

static void enter_set(App *app, SpeedrunScreen *screen, int place, Run run)
{
    if (screen->match != NULL && screen->place == place) {
        match_begin(screen->match, &run);
    } else {
        if (screen->match != NULL) {
            arena_save_plans(app, screen->match);
        }
        match_destroy(screen->match);
        screen->place = place;
        screen->match = app->match = match_create(&(MatchDef){
            app->book, app->campaign.sets[place], ALL_HEROES, run,
            app->profile.settings.sloppy_bots, .watcher = archivist_watcher(screen->archivist)});
        arena_load_plans(app, screen->match);
    }
    enter_attempt(app, screen);
}

static void start_run(App *app, SpeedrunScreen *screen)
{
    const SpeedrunChoice *choice = &screen->choice;
    const Speedrun *last = archivist_run(screen->archivist);
    const bool was_best = last != NULL && last->is_best;
    archivist_end_run(screen->archivist);
    if (choice->ghost == GHOST_BEST) {
        load_best_ghost(app, screen, was_best);
    }
    const bool is_room = choice->scope == SCOPE_ROOM;
    enter_set(app, screen, choice->scope == SCOPE_CASTLE ? app->campaign.first_set : choice->place,
              (Run){.room = is_room ? choice->room : 0,
                    .room_checkpoints = !is_room && app->profile.settings.room_checkpoints});
    app_close_above(app, screen);
}

/* A restart that leads back to the very start would only carry lost time, so it starts afresh. */
static void move_on(App *app, SpeedrunScreen *screen, const Stopwatch *watch)
{
    if (watch->next_room == 0) {
        start_run(app, screen);
    } else if (match_move_on(screen->match)) {
        enter_attempt(app, screen);
    } else {
        enter_set(app, screen, screen->place + 1,
                  (Run){.room_checkpoints = screen->match->run.room_checkpoints});
    }
}

static void tick(App *app, SpeedrunScreen *screen)
{
    Match *match = screen->match;
    screen->input = arena_step(&screen->arena, app, match);
    const Stopwatch *watch = &archivist_run(screen->archivist)->watch;
    if (run_attempt_is_over(match->world) && !watch->finished) {
        move_on(app, screen, watch);
    } else if (match->world->departure == DEPARTURE_RESET) {
        start_run(app, screen);
    }
}

static Phrase verdict_of(const Speedrun *run)
{
    const int best = record_best_ticks(&run->before);
    if (!speedrun_is_ranked(run)) {
        return phrase("No record: the party or an assist changed on the way.");
    }
    if (best == 0) {
        return phrase("Your first finish in this category.");
    }
    return phrase("%s against your best of %s", phrase_of_gap(run->watch.ticks - best).text,
                  phrase_of_time(best).text);
}

static void draw_finish(App *app, void *self)
{
    FinishScreen *finish = self;
    SpeedrunScreen *screen = finish->owner;
    const Speedrun *run = archivist_run(screen->archivist);
    Ui *ui = &app->ui;
    ui_begin_page(ui, &finish->menu, run->is_best ? "A new best!" : "Finished", 480);
    TextStyle style = ui_style(ui, FONT_BLACK, 60, COLOUR_PARCHMENT);
    style.align = ALIGN_CENTRE;
    canvas_text(ui->canvas, phrase_of_time(run->watch.ticks).text, rect_centre(ui_row(ui, 62)),
                style);
    ui_paragraph(ui, verdict_of(run).text, run->is_best ? COLOUR_SUCCESS : COLOUR_MIST);
    ui_paragraph(ui,
                 phrase("Breach time %s%s",
                        phrase_of_time(stopwatch_breach_ticks(&run->watch)).text,
                        run->paused ? " · marked as paused" : "")
                     .text,
                 COLOUR_MIST);
    const bool again = ui_button(ui, LABEL("Run again")) || arena_take(app, ACTION_RESET) ||
                       arena_take(app, ACTION_NEW_RUN);
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Watch"))) {
        Error err;
        Replay *replay = replay_of_recorder(run->recorder, &err);
        if (replay != NULL) {
            viewer_screen_open(app, replay);
        }
    }
    if (ui_back_button(ui, "Leave")) {
        app_close(app, screen);
    }
    ui_end_page(ui);
    if (again) {
        start_run(app, screen);
    }
}

static void open_finish(App *app, SpeedrunScreen *screen)
{
    static const ScreenType TYPE = {"finish", sizeof(FinishScreen), .draw = draw_finish};
    ((FinishScreen *)app_push(app, &TYPE))->owner = screen;
    audio_play(app->audio, UI_SOUND_SET_COMPLETE);
}

static void pause_rows(App *app, void *self)
{
    Ui *ui = &app->ui;
    if (ui_button(ui, LABEL("Reset the run", .help = "This run is now marked as paused."))) {
        start_run(app, self);
    }
    pause_screen_leaver_row(app);
    if (ui_button(ui, LABEL("Leave"))) {
        app_close(app, self);
    }
}

static bool has_ended(const SpeedrunScreen *screen)
{
    return archivist_run(screen->archivist) != NULL && archivist_run(screen->archivist)->ended;
}

static void advance(App *app, void *self, double seconds)
{
    SpeedrunScreen *screen = self;
    const bool on_top = app_is_on_top(app, self);
    archivist_update(screen->archivist, !on_top);
    if (!on_top) {
        return;
    }
    const int players = app->couch.count;
    arena_seat_players(app, screen->match->world, ALL_HEROES);
    const Speedrun *run = archivist_run(screen->archivist);
    const bool joined_in_time = app->couch.count != players && (run == NULL || !run->breached);
    if (arena_take(app, ACTION_NEW_RUN) || joined_in_time) {
        start_run(app, screen);
    } else if (arena_take(app, ACTION_PAUSE) || app->news.interrupted) {
        pause_screen_open(app, pause_rows, screen);
        return;
    }
    /* A new run gets its first tick at once, so that its splits are there to be shown. */
    const double speed = app->profile.settings.game_speed / 100.0;
    for (int ticks = tick_timer_advance(&screen->timer, seconds, speed);
         (ticks > 0 || archivist_run(screen->archivist) == NULL) && !has_ended(screen); ticks--) {
        tick(app, screen);
    }
    if (has_ended(screen)) {
        open_finish(app, screen);
    }
    app->mood = cue_mood(screen->match->world);
    app_animate(app);
}

static void draw_ghost(const SpeedrunScreen *screen)
{
    const ReplayAttempt *attempt = &screen->ghost->attempts[screen->ghost_attempt];
    const Room *room = replay_room(screen->ghost, screen->ghost_attempt);
    const double tick = real_max(screen->match->world->tick - 1 + screen->timer.fraction, 0);
    FOR_EACH_HERO (seat) {
        Pose pose;
        if (tick <= attempt->end.tick && !hero_in(attempt->opening.fallen, seat) &&
            sketch_pose(&attempt->sketch, room, actor_hero(seat), tick, &pose)) {
            view_draw_phantom(screen->arena.view, pose.at, pose.facing, seat);
        }
    }
}

static void backdrop(App *app, void *self)
{
    SpeedrunScreen *screen = self;
    Ui *ui = &app->ui;
    const Match *match = screen->match;
    const Speedrun *run = archivist_run(screen->archivist);
    const Rect frame = hud_room_frame(ui);
    const double width = round(SPLITS_PANEL_WIDTH * ui->unit);
    arena_draw(&screen->arena, app, match,
               (ArenaLook){.fraction = screen->timer.fraction, .right_margin = width});
    if (screen->ghost != NULL) {
        draw_ghost(screen);
    }
    splits_panel_draw(ui, (Rect){frame.w - width, frame.y, width, frame.h}, run,
                      screen->input.commands,
                      app->profile.settings.input_display ? screen->input.humans : 0);

    HudDef hud = {match, .prompts = prompts_for_set(app, match, couch_steered(&app->couch))};
    hud.mode = phrase("Speedrun · %s", match->def.set->name);
    if (run != NULL && run->watch.finished) {
        hud.prompts = (Prompts){.lead = phrase("Finished")};
        prompts_add(&hud.prompts, ACTION_RESET, "Run again");
    } else if (run != NULL && run->watch.next_room != 0 && hud_reader(app)->picked == NO_HERO) {
        prompts_add(&hud.prompts, ACTION_NEW_RUN, "Reset the run");
    }
    for (int i = 0; i < hud.prompts.count && run != NULL && run->watch.next_room == 0; i++) {
        if (hud.prompts.items[i].action == ACTION_RESET && app->couch.count == 1) {
            hud.prompts.items[i].text = phrase("Reset the run");
        }
    }
    arena_draw_hud(&screen->arena, app, &hud);
}

static void close_screen(App *app, void *self)
{
    SpeedrunScreen *screen = self;
    archivist_destroy(screen->archivist);
    arena_save_plans(app, screen->match);
    arena_close(&screen->arena, app);
    match_destroy(screen->match);
    replay_destroy(screen->own_ghost);
}

void speedrun_screen_open(App *app, const SpeedrunChoice *choice)
{
    static const ScreenType TYPE = {"speedrun", sizeof(SpeedrunScreen), advance, backdrop,
                                    .close = close_screen};
    SpeedrunScreen *screen = app_push(app, &TYPE);
    screen->choice = *choice;
    speedrun_choice_course(app, choice, &screen->course);
    screen->archivist = archivist_create(app, (ArchivistDef){.course = &screen->course});
    arena_open(&screen->arena, app);
    start_run(app, screen);
}
