#include "app/play/expedition_pages.h"

#include <SDL_clipboard.h>
#include <inttypes.h>

#include "app/play/play_screen.h"
#include "expedition/route_text.h"
#include "render/actors/item_icons.h"

Phrase phrase_of_expedition(ExpeditionKind kind, uint64_t seed)
{
    if (kind == EXPEDITION_DAILY) {
        return phrase("Daily %04" PRIu64 "-%02" PRIu64 "-%02" PRIu64, seed / 10000,
                      seed / 100 % 100, seed % 100);
    }
    return phrase("%s %" PRIu64, EXPEDITION_TITLES[kind], seed);
}

Phrase phrase_of_score(const HighScore *score)
{
    return score->won ? phrase("Won in %s", phrase_of_time(score->ticks).text)
                      : phrase("Depth %d", score->depth);
}

void expedition_copy_seed(App *app, uint64_t seed)
{
    SDL_SetClipboardText(phrase("%" PRIu64, seed).text);
    toasts_add(&app->toasts, "The seed is copied", COLOUR_SUCCESS);
}

static void seed_row(App *app, const ExpeditionRun *run)
{
    const Phrase digits = phrase("%" PRIu64, run->seed);
    if (ui_button(&app->ui, LABEL("Copy the seed", .detail = digits.text,
                                  .help = "Whoever types it in is offered the same castle."))) {
        expedition_copy_seed(app, run->seed);
    }
}

static void draw_giving_up(App *app, void *self)
{
    Ui *ui = &app->ui;
    Game *game = app->play->game;
    ui_begin_page(ui, self, "Give up?", 480);
    ui_paragraph(ui, "The run ends for good, and goes into your records.", COLOUR_PARCHMENT);
    ui_share_row(ui, 2);
    if (ui_back_button(ui, "Fight on")) {
        app_close(app, self);
    }
    if (leader_button(app, app->play, LABEL("End the run"))) {
        game_finish(game, game->play.match->run);
    }
    ui_end_page(ui);
}

void expedition_pause_rows(App *app, PlayScreen *screen)
{
    static const ScreenType GIVING_UP = {"give up", sizeof(Menu), .draw = draw_giving_up};
    Ui *ui = &app->ui;
    Game *game = screen->game;
    if (game->is_setting_out || game->expedition == NULL) {
        return;
    }
    const World *world = game->play.match->world;
    ui_share_row(ui, 3);
    if (ui_button(ui, LABEL("Gear", .help = "What everyone carries, and what it does."))) {
        gear_page_open(app, game);
    }
    if (leader_button(app, screen,
                      LABEL("Ask for a plan",
                            .disabled = world->enemies_left == 0 ||
                                        world->outcome != OUTCOME_RUNNING ||
                                        world->breach_tick != 0,
                            .help = "Before a breach, the solver gives everyone orders. The run "
                                    "then counts as assisted."))) {
        hint_page_open(app, game);
    }
    if (leader_button(app, screen, LABEL("Give up"))) {
        app_push(app, &GIVING_UP);
    }
    seed_row(app, &game->expedition->run);
}

static void draw_loadouts(Ui *ui, const Rules *rules, const Inventory *inventory)
{
    FOR_EACH_HERO (seat) {
        if (seat % 2 == 0) {
            ui_share_row(ui, 2);
        }
        const Rect row = ui_row(ui, 34);
        canvas_sprite(ui->canvas,
                      (SpriteDraw){phrase("portrait_%s", HERO_NAMES[seat]).text,
                                   vec2(row.x + row.h / 2, rect_centre(row).y), .height = row.h});
        loadout_draw(ui->canvas, &(LoadoutDef){rules, &inventory->loadouts[seat], .hero = seat},
                     (Rect){row.x + row.h * 1.1, row.y, row.w - row.h * 1.1, row.h});
    }
}

static Phrase place_of(const Expedition *expedition)
{
    if (expedition->entry == ENTRY_WAITING) {
        return phrase("Not in your records yet: it goes in as soon as they can be saved");
    }
    if (expedition->entry == ENTRY_FAILED) {
        return phrase("This result could not be saved");
    }
    return expedition->rank > 0
               ? phrase("Number %d in your records", expedition->rank + 1)
               : phrase(expedition->rank == 0 ? "Your best yet" : "You have done better");
}

Phrase phrase_of_standing(const Expedition *expedition)
{
    return phrase("%s%s", place_of(expedition).text,
                  expedition->run.assisted ? " · played with assists" : "");
}

void expedition_begin_results(App *app, Menu *menu, const Expedition *expedition)
{
    Ui *ui = &app->ui;
    const ExpeditionRun *run = &expedition->run;
    ExpeditionRun last = *run;
    last.here = expedition->last_dest;
    Phrase place;
    route_place_text(&last, place.text, sizeof place.text);
    ui_begin_page(ui, menu,
                  run->here.stage == STAGE_WON ? "The castle is yours" : "The expedition ends",
                  600);
    ui_ledger_line(ui, phrase_of_expedition(run->kind, run->seed).text, place.text, FONT_BOLD,
                   COLOUR_GOLD);
    ui_ledger_line(ui, "Rooms cleared", phrase("%d", run->rooms).text, FONT_REGULAR, COLOUR_MIST);
    ui_ledger_line(ui, "Enemies slain", phrase("%d", run->kills).text, FONT_REGULAR, COLOUR_MIST);
    ui_ledger_line(ui, "Gold in the purse", phrase("%d", run->inventory.gold).text, FONT_REGULAR,
                   COLOUR_MIST);
    ui_ledger_line(ui, "Run time", phrase_of_time(run->ticks).text, FONT_REGULAR, COLOUR_MIST);
    ui_paragraph(ui, phrase_of_standing(expedition).text, COLOUR_PARCHMENT);
    draw_loadouts(ui, expedition->tables->rules, &run->inventory);
    seed_row(app, run);
}
