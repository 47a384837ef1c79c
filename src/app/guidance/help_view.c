#include "app/guidance/help_view.h"

#include "app/play/play_screen.h"
#include "render/overlays/consequences.h"
#include "sim/actors/boss.h"
#include "ui/advice.h"
#include "ui/plan_words.h"

enum { ADVICE_MARKED_TICKS = 4 * TICKS_PER_SECOND };

/* What the next press does, at each step. */
static const Label OFFERS[HELP_STEP_COUNT] = {
    [HELP_NONE] = {"Give me a nudge", .help = "The room's key idea. This is free."},
    [HELP_NUDGE] = {"Show my part (assisted)",
                    .help = "One role of a plan that works. The run then counts as assisted."},
    [HELP_ROLE] = {"Show the plan (assisted)",
                   .help = "All four roles. The run then counts as assisted."},
    [HELP_PLAN] =
        {"Adopt the plan (assisted)",
         .help = "It becomes your saved plan, and the party's. A game that waits gets it too."},
    [HELP_ADOPTED] = {"Drop the known plan", .help = "Brings back the orders that you had before."},
};

void help_read_keys(App *app, PlayScreen *screen)
{
    Help *help = &screen->help;
    for (int i = 0; i < app->locals.count; i++) {
        const Player *player = &app->locals.players[i];
        if (!device_take(&app->devices.all[player->device], ACTION_HINT) ||
            screen->game->mode == &EXPEDITION_MODE) {
            continue;
        }
        if (help_is_offered(help, screen->game)) {
            help_advance(help, app, screen->game, player->hero);
        } else {
            toasts_add(&app->toasts,
                       help->has_known
                           ? "Help comes after three failures here, or at once in practice"
                           : "This room has no known plan",
                       COLOUR_EMBER);
        }
    }
}

static void say_role(const PlayScreen *screen, HeroClass hero, const char *lead, char *text,
                     size_t size)
{
    const Orders *orders = &screen->help.known.orders[hero];
    text_format(text, size, "%sThe %s %s.", lead, HERO_TITLES[hero],
                orders_in_words(screen->game->play.match->world, orders).text);
}

void help_rows(App *app, PlayScreen *screen)
{
    Ui *ui = &app->ui;
    Help *help = &screen->help;
    const HelpStep step = help_step(help, screen->game);
    if (!help_is_offered(help, screen->game) && step != HELP_ADOPTED) {
        return;
    }
    const bool can_be_put_away = step != HELP_NONE && step != HELP_ADOPTED;
    ui_share_row(ui, 1 + can_be_put_away);
    if (ui_button(ui, OFFERS[step])) {
        help_advance(help, app, screen->game, hud_reader(app)->hero);
        app_close_above(app, screen);
    }
    if (can_be_put_away && ui_button(ui, LABEL("Put help away"))) {
        help_put_away(help);
        app_close_above(app, screen);
    }
    for (HeroClass hero = 0; hero < HERO_COUNT && step == HELP_PLAN; hero++) {
        Sentence role;
        say_role(screen, hero, "", role.text, sizeof role.text);
        ui_paragraph(ui, role.text, colour_of_hero(hero));
    }
}

static bool is_planning(const Game *game)
{
    const World *world = game->play.match->world;
    return world->breach_tick == 0 && world->go_tick <= world->tick &&
           game->held_count.due_tick == 0 && !game_is_skipping(game);
}

bool help_replaces_orders(const App *app, const PlayScreen *screen)
{
    const HelpStep step = help_step(&screen->help, screen->game);
    bool is_ordering = false;
    for (int i = 0; i < app->locals.count; i++) {
        is_ordering = is_ordering || app->locals.players[i].picked != NO_HERO;
    }
    return (step == HELP_ROLE || step == HELP_PLAN) && !is_ordering && is_planning(screen->game);
}

static void ring_nudge(const Painter *painter, const World *world, const Nudge *nudge)
{
    const Colour colour =
        colour_mix(COLOUR_GOLD, COLOUR_WHITE, 0.4 + 0.4 * paint_wave(painter, 1.2, 0));
    for (int i = 0; i < nudge->mark_count; i++) {
        consequences_ring(painter, world, nudge->marks[i], colour);
    }
}

/* For a while on the first visit, and then while the mouse is on the words. */
static void ring_advice(const App *app, const PlayScreen *screen, const Painter *painter)
{
    const World *world = screen->game->play.match->world;
    const Vec2 pointer = app->devices.pointer;
    const bool is_new = help_here(&screen->help)->failures == 0 &&
                        world->tick < screen->help.scene_tick + ADVICE_MARKED_TICKS;
    const bool is_pointed_at = !vec2_is_zero(pointer) && pointer.y < painter->camera.frame.y;
    for (int i = 0; i < world->enemy_count + world->prop_count && (is_new || is_pointed_at); i++) {
        const Actor actor =
            i < world->enemy_count ? actor_enemy(i) : actor_prop(i - world->enemy_count);
        if (advice_names(world, actor)) {
            consequences_ring(painter, world, actor, colour_fade(COLOUR_FLAME, 0.7));
        }
    }
}

static HelpStep step_shown(const PlayScreen *screen)
{
    return help_is_offered(&screen->help, screen->game) ? help_step(&screen->help, screen->game)
                                                        : HELP_NONE;
}

void help_mark_floor(const App *app, const PlayScreen *screen, const Painter *painter)
{
    const World *world = screen->game->play.match->world;
    const HelpStep step = step_shown(screen);
    if (step == HELP_NONE && is_planning(screen->game)) {
        ring_advice(app, screen, painter);
    } else if (step == HELP_NUDGE && world->breach_tick == 0) {
        ring_nudge(painter, world, &help_here(&screen->help)->nudge);
    }
}

static void say_help(const App *app, const PlayScreen *screen, HelpStep step, HudDef *hud)
{
    const RoomHelp *here = help_here(&screen->help);
    const HeroClass reader = hud_reader(app)->hero;
    if (step == HELP_NUDGE) {
        text_copy(hud->advice, sizeof hud->advice, here->nudge.text);
    } else if (step != HELP_NONE) {
        say_role(screen, step == HELP_ROLE || reader == NO_HERO ? here->role : reader,
                 step == HELP_ADOPTED ? "Your part: " : "Known plan: ", hud->advice,
                 sizeof hud->advice);
    }
}

void help_draw(App *app, PlayScreen *screen, HudDef *hud)
{
    const Help *help = &screen->help;
    const Game *game = screen->game;
    const Match *match = game->play.match;
    const World *world = match->world;
    const HelpStep step = step_shown(screen);
    if (help_replaces_orders(app, screen)) {
        plan_overlay_draw(&screen->help_overlay, &app->ui,
                          &(PlanOverlayDef){match, screen->game_view.view, &help->known,
                                            .heroes = step == HELP_ROLE
                                                          ? hero_bit(help_here(help)->role)
                                                          : ALL_HEROES});
        if (!game->play.def.known_plan) {
            hud->prompts.lead = phrase("Only shown: bots still follow your own orders");
        }
    }
    if (world->breach_tick == 0 || boss_find(world) == NULL) {
        say_help(app, screen, step, hud);
    }
    if (help_is_offered(help, game) && hud_reader(app)->picked == NO_HERO &&
        is_planning(screen->game)) {
        prompts_add(&hud->prompts, ACTION_HINT, OFFERS[step].text);
        hud->prompts.items[hud->prompts.count - 1].urgent =
            game->mode != &PRACTICE_MODE && step != HELP_ADOPTED;
    }
}
