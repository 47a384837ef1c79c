/* The one pause page. It offers what the mode allows. */
#include "app/guidance/help_view.h"
#include "app/play/expedition_pages.h"
#include "app/play/play_screen.h"
#include "app/screens.h"

typedef struct {
    Menu menu;
    PlayScreen *screen;
} PausePage;

bool leader_button(App *app, const PlayScreen *screen, Label label)
{
    if (!game_leads(screen->game)) {
        label.disabled = true;
        label.help = "The host chooses this.";
    }
    return ui_button(&app->ui, label);
}

void leaving_player_row(App *app, PlayScreen *screen)
{
    const int last = app->locals.count - 1;
    if (last > 0 && ui_button(&app->ui, LABEL(phrase("Player %d leaves", last + 1).text))) {
        local_players_leave(&app->locals, last);
        if (game_is_online(screen->game)) {
            party_choose(party_link_party(&screen->party), last, NO_HERO);
        }
    }
}

static Label leave_label(const Game *game)
{
    if (game_is_online(game)) {
        return LABEL("Leave the party", .help = "A bot takes your place.");
    }
    if (game->mode != &EXPEDITION_MODE) {
        return LABEL("Leave", .help = game->mode == &SET_MODE || game->waiting.match != NULL
                                          ? "Only a finished set is a checkpoint."
                                          : NULL);
    }
    return LABEL("Save and leave",
                 .help = game->expedition->is_in_a_fight
                             ? "To begin this fight again will mark the run as assisted."
                             : "Unless it is cleared, you come back to the start of this room.");
}

void leaving_rows(App *app, PlayScreen *screen)
{
    Ui *ui = &app->ui;
    Game *game = screen->game;
    if (game_is_online(game)) {
        ui_share_row(ui, 2);
        if (leader_button(
                app, screen,
                LABEL("Back to the lobby", .help = game->mode == &EXPEDITION_MODE
                                                       ? "Everyone keeps a save of the run."
                                                       : "Ends the game for everyone."))) {
            game_stop(game);
        }
    }
    if (game_is_over(game) && !game_is_online(game) ? ui_back_button(ui, "Leave")
                                                    : ui_button(ui, leave_label(game))) {
        app_close(app, screen);
    }
}

/* Online the waiting game begins its room again, which must not undo a fight. */
static void timed_rows(App *app, PlayScreen *screen)
{
    Game *game = screen->game;
    if (leader_button(
            app, screen,
            game->mode == &SPEEDRUN_MODE
                ? LABEL("Start over", .help = "This run is now marked as paused.")
                : LABEL("Start over", .help = "From the first room, with the clock at zero."))) {
        game_start_over(game);
        app_close_above(app, screen);
    }
    const Match *match = game->play.match; /* Starting over may have replaced it. */
    const bool is_early = !game_is_online(game) || match->world->breach_tick == 0;
    Label label = LABEL("Practise this room",
                        is_early ? "With hints and slow motion. This game waits for you."
                                 : "A party can break off only before it goes into a room.",
                        .disabled = game->play.def.idle_bots || !is_early);
    const GameChoice choice = {MODE_PRACTICE,    .set = match->def.set,
                               match->run.room,  .role = hud_reader(app)->hero,
                               .in_place = true, .nested = true};
    ui_share_row(&app->ui, 2);
    if (leader_button(app, screen, label)) {
        play_start(app, &choice);
    }
    label.text = "Practise another";
    if (leader_button(app, screen, label)) {
        practice_menu_open_nested(app);
    }
}

static void plan_rows(App *app, PlayScreen *screen)
{
    Ui *ui = &app->ui;
    Match *match = screen->game->play.match;
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Share my saved plan",
                            .help = "Gives the party the plan that you saved for this room."))) {
        *match_plan(match) = profile_load_plan(&app->profile, match->def.set, match->run.room);
        app_close_above(app, screen);
    }
    if (ui_button(ui, LABEL("Save this plan",
                            .help = "Keeps the party's plan as yours for this room.")) &&
        profile_save_plan(&app->profile, match->def.set, match->run.room, match_plan(match))) {
        toasts_add(&app->toasts, "The plan is saved", COLOUR_SUCCESS);
    }
}

static void draw(App *app, void *self)
{
    PausePage *page = self;
    PlayScreen *screen = page->screen;
    const Game *game = screen->game;
    const Mode *mode = game->mode;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &page->menu, "Paused", 600);
    if (ui_back_button(ui, "Resume")) {
        app_close(app, self);
    }
    ui_share_row(ui, game_is_online(game) ? 2 : 1);
    if (ui_button(ui, LABEL("Settings"))) {
        settings_screen_open(app);
    }
    party_pause_rows(app, screen);
    review_row(app, screen);
    ui_toggle(ui, LABEL("Show enemy sight"), &screen->inspector.shows_sight);
    if (mode != NULL && mode != &EXPEDITION_MODE) {
        help_rows(app, screen);
    }
    if (mode == &PRACTICE_MODE) {
        practice_tools_rows(app, screen);
    } else if (mode == &EXPEDITION_MODE) {
        expedition_pause_rows(app, screen);
    } else if (mode != NULL) {
        timed_rows(app, screen);
    }
    if (game_is_online(game) && mode != NULL && mode->saves_plans && !game->play.keeps_plans) {
        plan_rows(app, screen);
    }
    leaving_player_row(app, screen);
    leaving_rows(app, screen);
    if (ui->help == NULL && play_player_count(app) < HERO_COUNT) {
        ui->help = "In the room, a friend joins by pressing Start on another gamepad.";
    }
    ui_end_page(ui);
}

void pause_screen_open(App *app, PlayScreen *screen)
{
    static const ScreenType TYPE = {"pause", sizeof(PausePage), .draw = draw};
    ((PausePage *)app_push(app, &TYPE))->screen = screen;
}
