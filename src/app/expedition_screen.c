/* An expedition with bots and whoever is on the couch, and its results. */
#include "app/arena.h"
#include "app/expedition_pages.h"
#include "app/screens.h"
#include "app/tick_timer.h"

typedef struct {
    Outing outing; /* it has no match until the first room is made */
    RoomSet *set;
    Arena arena;
    TickTimer timer;
} ExpeditionScreen;

typedef struct {
    Menu menu;
    ExpeditionScreen *screen;
} Page;

static void draw_results(App *app, void *self)
{
    Page *page = self;
    Ui *ui = &app->ui;
    Expedition *expedition = page->screen->outing.expedition;
    const ExpeditionChoice again = {expedition->journey.venture, .seed = expedition->journey.seed};
    expedition_begin_results(app, &page->menu, expedition);
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("This castle again"))) {
        expedition_set_out(app, expedition, &again);
        app_close(app, self);
    }
    if (ui_back_button(ui, "Leave")) {
        app_close(app, page->screen);
    }
    ui_end_page(ui);
}

static void draw_giving_up(App *app, void *self)
{
    Page *page = self;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &page->menu, "Give up?", 480);
    ui_paragraph(ui, "The run ends for good, and goes into your records.", COLOUR_PARCHMENT);
    ui_share_row(ui, 2);
    if (ui_back_button(ui, "Fight on")) {
        app_close(app, self);
    }
    if (ui_button(ui, LABEL("End the run"))) {
        expedition_give_up(page->screen->outing.expedition);
        app_close_above(app, page->screen);
    }
    ui_end_page(ui);
}

static void pause_rows(App *app, void *self)
{
    static const ScreenType GIVING_UP = {"give up", sizeof(Page), .draw = draw_giving_up};
    ExpeditionScreen *screen = self;
    Ui *ui = &app->ui;
    if (screen->outing.match != NULL) {
        outing_rows(app, &screen->outing);
    }
    pause_screen_leaver_row(app);
    ui_share_row(ui, 2);
    if (ui_button(
            ui,
            LABEL("Save and leave",
                  .help =
                      screen->outing.expedition->is_in_a_fight
                          ? "To begin this fight again will mark the run as assisted."
                          : "Unless it is cleared, you come back to the start of this room."))) {
        app_close(app, screen);
    }
    if (ui_button(ui, LABEL("Give up"))) {
        ((Page *)app_push(app, &GIVING_UP))->screen = screen;
    }
}

static void enter_next_room(App *app, ExpeditionScreen *screen)
{
    Outing *outing = &screen->outing;
    RoomSet *set = expedition_lead(outing->expedition);
    if (set == NULL) {
        return;
    }
    Match *old = outing->match;
    const MatchDef def = expedition_match(outing->expedition, set);
    app->match = outing->match = match_create(&def);
    arena_enter(&screen->arena, app, outing->match);
    app_log(app, "expedition %s", set->name);
    match_destroy(old);
    room_set_destroy(screen->set);
    screen->set = set;
}

static bool is_in_play(const Expedition *expedition)
{
    return expedition->phase == EXPEDITION_ENTERING || expedition->phase == EXPEDITION_PLAYING;
}

static void play(App *app, ExpeditionScreen *screen, double seconds)
{
    const Settings *settings = &app->profile.settings;
    Expedition *expedition = screen->outing.expedition;
    Match *match = screen->outing.match;
    arena_seat_players(app, match->world, ALL_HEROES);
    expedition->journey.assisted = expedition->journey.assisted || settings->game_speed != 100;
    for (int ticks = tick_timer_advance(&screen->timer, seconds, settings->game_speed / 100.0);
         ticks > 0 && is_in_play(expedition); ticks--) {
        arena_step(&screen->arena, app, match);
    }
    app->mood = cue_mood(match->world);
}

static void advance(App *app, void *self, double seconds)
{
    static const ScreenType RESULTS = {"results", sizeof(Page), .draw = draw_results};
    ExpeditionScreen *screen = self;
    Expedition *expedition = screen->outing.expedition;
    expedition_tell_trouble(app, expedition);
    if (!app_is_on_top(app, self)) {
        return;
    }
    if (expedition->phase == EXPEDITION_IDLE) {
        app_close(app, self);
    } else if (expedition->phase == EXPEDITION_OVER) {
        ((Page *)app_push(app, &RESULTS))->screen = screen;
    } else if (arena_take(app, ACTION_PAUSE) || app->news.interrupted) {
        pause_screen_open(app, pause_rows, screen);
    } else {
        if (is_in_play(expedition)) {
            play(app, screen, seconds);
        }
        enter_next_room(app, screen);
        app_animate(app);
    }
}

static void backdrop(App *app, void *self)
{
    ExpeditionScreen *screen = self;
    const Match *match = screen->outing.match;
    if (match == NULL) {
        title_draw_backdrop(app);
        return;
    }
    arena_draw(&screen->arena, app, match, (ArenaLook){.fraction = screen->timer.fraction});
    arena_draw_hud(&screen->arena, app,
                   &(HudDef){match, .prompts = outing_prompts(app, &screen->outing,
                                                              couch_steered(&app->couch))});
}

static void close_screen(App *app, void *self)
{
    ExpeditionScreen *screen = self;
    arena_close(&screen->arena, app);
    expedition_close(app, screen->outing.expedition);
    match_destroy(screen->outing.match);
    room_set_destroy(screen->set);
}

void expedition_screen_open(App *app, const ExpeditionChoice *choice)
{
    static const ScreenType TYPE = {"expedition", sizeof(ExpeditionScreen), advance, backdrop,
                                    .close = close_screen};
    Expedition *expedition = expedition_open(app);
    if (expedition == NULL || !expedition_set_out(app, expedition, choice)) {
        expedition_destroy(expedition);
        return;
    }
    ExpeditionScreen *screen = app_push(app, &TYPE);
    screen->outing.expedition = expedition;
    arena_open(&screen->arena, app);
    enter_next_room(app, screen);
}
