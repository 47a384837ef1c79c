/* The one results page: what the game came to, and the ways on from it. */
#include "app/play/expedition_pages.h"
#include "app/play/play_screen.h"
#include "app/play/splits_panel.h"
#include "app/screens.h"
#include "app/story/asides.h"
#include "app/story/storybook.h"

typedef struct {
    Menu menu;
    PlayScreen *screen;
    int place; /* in the campaign; -1 for a set from elsewhere, or one that this peer missed */
    int stars, par_ticks;
    int stars_before; /* in all sets */
    bool assisted;
    const StoryScene *asides; /* may be NULL */
} ResultsPage;

static void tell_of_opened_sets(App *app, const ResultsPage *page)
{
    const Campaign *campaign = &app->campaign;
    const int stars = progress_total_stars(&app->profile.progress, campaign);
    for (int place = campaign_first_master(campaign); place < campaign->count; place++) {
        const int needed = campaign_stars_to_open(campaign, place);
        if (page->stars_before < needed && needed <= stars) {
            const char *name = campaign->sets[place]->name;
            ui_paragraph(&app->ui, phrase("%d stars open a master set: the %s.", needed, name).text,
                         COLOUR_GOLD);
        }
    }
}

static void begin_set_results(App *app, ResultsPage *page)
{
    static const char *const ADVICE[STAR_COUNT + 1] = {
        "", "Bring all four through for the second star.", "Breach within par for the third star.",
        "Flawless."};
    Ui *ui = &app->ui;
    const Match *match = page->screen->game->play.match;
    const RoomSet *set = match->def.set;
    const Run *run = &match->run;
    if (campaign_is_training(&app->campaign, page->place)) {
        ui_begin_page(ui, &page->menu, "Training done", 560);
        ui_paragraph(ui,
                     "The gatehouse is next. From here on the dead stay dead until a set's three "
                     "rooms are done, and a bot with no orders chooses for itself.",
                     COLOUR_PARCHMENT);
        return;
    }
    ui_begin_page(ui, &page->menu, phrase("%s cleared", phrase_isolated(set->name).text).text, 560);
    if (page->place >= 0) {
        ui_stars(ui, rect_centre(ui_row(ui, 60)), 60, page->stars);
        ui_paragraph(ui, ADVICE[page->stars], COLOUR_MIST);
        tell_of_opened_sets(app, page);
    }
    for (int room = 0; room < set->count; room++) {
        ui_ledger_line(ui, set->rooms[room]->name,
                       phrase_of_time(run->splits[room].breach_ticks).text, FONT_REGULAR,
                       COLOUR_MIST);
    }
    const Phrase par = phrase(" (par %s)", phrase_of_time(page->par_ticks).text);
    ui_ledger_line(ui, phrase("Breach time%s", page->par_ticks > 0 ? par.text : "").text,
                   phrase_of_time(campaign_breach_ticks(run)).text, FONT_BOLD, COLOUR_GOLD);
    ui_ledger_line(
        ui, phrase("Run time, %d %s", run->restarts + 1, run->restarts == 0 ? "try" : "tries").text,
        phrase_of_time(match_run_ticks(match)).text, FONT_BOLD, COLOUR_PARCHMENT);
    if (page->assisted) {
        ui_paragraph(ui, "Played with assists", COLOUR_MIST);
    }
    ui_row(ui, 4);
}

static Phrase standing_of(const Speedrun *run)
{
    const int best = record_best_ticks(&run->before);
    if (!speedrun_is_ranked(run)) {
        return phrase("No record: the party or an assist changed on the way.");
    }
    if (run->best_unsaved) {
        return phrase(
            "Your best, but it could not be saved. Make room on the disk before you go on.");
    }
    if (best == 0) {
        return phrase("Your first finish in this category.");
    }
    return phrase("%s against your best of %s", phrase_of_gap(run->watch.ticks - best).text,
                  phrase_of_time(best).text);
}

static void begin_speedrun_results(Ui *ui, Menu *menu, const Speedrun *run)
{
    ui_begin_page(ui, menu, run->is_best && !run->best_unsaved ? "A new best!" : "Finished", 560);
    TextStyle style = ui_style(ui, FONT_BLACK, 60, COLOUR_PARCHMENT);
    style.align = ALIGN_CENTRE;
    canvas_text(ui->canvas, phrase_of_time(run->watch.ticks).text, rect_centre(ui_row(ui, 62)),
                style);
    ui_paragraph(ui, standing_of(run).text, run->is_best ? COLOUR_SUCCESS : COLOUR_MIST);
    ui_paragraph(ui,
                 phrase("Breach time %s%s",
                        phrase_of_time(stopwatch_breach_ticks(&run->watch)).text,
                        speedrun_was_paused(run) ? " · marked as paused" : "")
                     .text,
                 COLOUR_MIST);
}

static void begin_page(App *app, ResultsPage *page)
{
    const Game *game = page->screen->game;
    const Speedrun *run = game->play.speedrun;
    if (game->mode == &SET_MODE) {
        begin_set_results(app, page);
    } else if (game->mode == &SPEEDRUN_MODE && run != NULL && run->watch.finished) {
        begin_speedrun_results(&app->ui, &page->menu, run);
    } else if (game->mode == &EXPEDITION_MODE && game->expedition != NULL &&
               game->expedition->phase == EXPEDITION_OVER) {
        expedition_begin_results(app, &page->menu, game->expedition);
    } else {
        ui_begin_page(&app->ui, &page->menu, "Finished", 560);
    }
}

static void onward_row(App *app, const ResultsPage *page)
{
    PlayScreen *screen = page->screen;
    const Campaign *campaign = &app->campaign;
    if (page->place == campaign_first_master(campaign) - 1) {
        if (ui_button(&app->ui, LABEL("Take back the doors"))) {
            if (!game_is_online(screen->game)) {
                app_close(app, screen);
            }
            storybook_open_ending(app, true);
        }
    } else if (page->place >= 0 && page->place + 1 < campaign->count &&
               progress_is_open(&app->profile.progress, campaign, page->place + 1)) {
        const RoomSet *next = campaign->sets[page->place + 1];
        if (leader_button(app, screen, LABEL(phrase("On to the %s", next->name).text))) {
            play_screen_switch(app, screen, &(GameChoice){MODE_SET, .set = next});
        }
    }
}

static void play_again(App *app, PlayScreen *screen)
{
    Game *game = screen->game;
    if (game->mode != &EXPEDITION_MODE) {
        game_start_over(game);
    } else if (game->expedition != NULL) {
        const ExpeditionRun *run = &game->expedition->run;
        play_screen_switch(
            app, screen,
            &(GameChoice){MODE_EXPEDITION, .expedition = {run->kind, .seed = run->seed}});
    }
}

static void draw(App *app, void *self)
{
    ResultsPage *page = self;
    PlayScreen *screen = page->screen;
    const Game *game = screen->game;
    Ui *ui = &app->ui;
    begin_page(app, page);
    onward_row(app, page);
    const bool by_key = game->mode == &SPEEDRUN_MODE && game_leads(game) &&
                        (game_view_take(app, ACTION_RESET) || game_view_take(app, ACTION_NEW_RUN));
    const bool again =
        leader_button(app, screen, LABEL("Again", .help = "The same, from its start."));
    review_row(app, screen);
    if (game_is_online(game) && ui_button(ui, LABEL("Chat"))) {
        party_chat_open(app, screen);
    }
    leaving_rows(app, screen);
    ui_end_page(ui);
    asides_draw(ui, page->asides, ui->column);
    if (again || by_key) {
        play_again(app, screen);
    }
}

static void save_stars(App *app, ResultsPage *page)
{
    const Game *game = page->screen->game;
    const Match *match = game->play.match;
    page->assisted =
        !game->play.def.idle_bots &&
        (game_is_assisted(game) || game->play.speed != 100 || match->run.room_checkpoints);
    page->par_ticks = page->place >= 0 ? campaign_par_ticks(app->campaign.sets[page->place]) : 0;
    page->stars_before = progress_total_stars(&app->profile.progress, &app->campaign);
    page->stars = campaign_stars(&match->run, page->par_ticks);
    if (page->place >= 0 &&
        progress_finish(&app->profile.progress, match->def.set->id, page->stars, page->assisted)) {
        profile_save_progress(&app->profile);
    }
    app_log(app, "checkpoint %s stars %d", match->def.set->id, page->stars);
}

void results_screen_open(App *app, PlayScreen *screen)
{
    static const ScreenType TYPE = {"results", sizeof(ResultsPage), .draw = draw};
    const Game *game = screen->game;
    ResultsPage *page = app_push(app, &TYPE);
    page->screen = screen;
    page->place = game->play.has_stepped ? play_screen_place(app, screen) : -1;
    if (game->mode == &SET_MODE && game->play.has_stepped) {
        save_stars(app, page);
    }
    page->asides = asides_take(app, screen);
    if (game->mode->is_timed) {
        audio_play(app->audio, UI_SOUND_SET_COMPLETE);
    }
}
