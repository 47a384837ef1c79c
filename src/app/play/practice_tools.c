#include "app/play/play_screen.h"
#include "app/screens.h"
#include "sim/signals.h"

enum { SLOW_PERCENT = 30, FAST_PERCENT = 400, REWIND_PERCENT = 150 };

static void become(App *app, Game *game, HeroClass role)
{
    if (play_is_solo(app) && role != NO_HERO) {
        app->locals.players[0].hero = role;
        player_pick(&app->locals.players[0], NO_HERO);
        game->seats = local_players_steered(&app->locals);
    }
}

void practice_tools_open(App *app, PlayScreen *screen, const GameChoice *choice)
{
    const PracticeTools *old = &screen->practice;
    const HeroClass before = old->is_open ? old->hero_before : app->locals.players[0].hero;
    screen->practice = (PracticeTools){.is_open = true, before, .takes = choice->takes};
    if (choice->resume != NULL) {
        screen->practice.held_ticks = signal_count_ticks(choice->resume->rules);
    }
    become(app, screen->game, choice->role);
}

void practice_tools_close(App *app, PracticeTools *tools)
{
    if (tools->is_open && play_is_solo(app)) {
        app->locals.players[0].hero = tools->hero_before;
    }
    *tools = (PracticeTools){0};
}

static void next_role(App *app, PlayScreen *screen)
{
    Game *game = screen->game;
    const HeroClass role = app->locals.players[0].hero;
    if (screen->practice.takes && game->play.match->world->breach_tick != 0) {
        practice_keep_take(game);
        toasts_add(&app->toasts, phrase("The %s's take is kept", HERO_TITLES[role]).text,
                   colour_of_hero(role));
        app_log(app, "take %s", HERO_NAMES[role]);
    }
    const HeroSet unrecorded = ALL_HEROES & ~game->practice->takes.party;
    become(app, game, hero_after(role, unrecorded != 0 ? unrecorded : ALL_HEROES));
    game_start_over(game);
}

static bool is_held(const App *app, Action action)
{
    bool held = false;
    for (int i = 0; i < app->locals.count; i++) {
        held = held || app->devices.all[app->locals.players[i].device].down[action];
    }
    return held && !play_is_online(app);
}

/* Offline a restart needs no vote, as time may be standing still. */
void practice_tools_read_keys(App *app, PlayScreen *screen)
{
    PracticeTools *tools = &screen->practice;
    Game *game = screen->game;
    tools->slow = tools->slow != (game_view_take(app, ACTION_SLOW) && game_leads(game));
    tools->fast = is_held(app, ACTION_FAST);
    tools->rewinding = is_held(app, ACTION_REWIND);
    if (!play_is_solo(app)) {
        practice_forget_takes(game);
    }
    if (play_is_solo(app) && game_view_take(app, ACTION_SWAP)) {
        next_role(app, screen);
    } else if (!game_is_online(game) && game_view_take(app, ACTION_RESET)) {
        game_start_over(game);
    }
}

int practice_tools_speed(const PracticeTools *tools, int speed)
{
    if (tools->rewinding || tools->fast) {
        return tools->rewinding ? REWIND_PERCENT : FAST_PERCENT;
    }
    return tools->slow ? SLOW_PERCENT : speed;
}

bool practice_tools_take_tick(PlayScreen *screen)
{
    PracticeTools *tools = &screen->practice;
    Game *game = screen->game;
    const World *world = game->play.match->world;
    /* A restart leaves nothing to be counted into. */
    tools->held_ticks = game->play.match->attempts == 1 ? tools->held_ticks : 0;
    if (tools->held_ticks > 0) {
        tools->held_ticks--;
        view_tick(screen->game_view.view, world);
        return true;
    }
    if (tools->rewinding) {
        if (practice_rewind(game)) {
            view_enter(screen->game_view.view, world);
        }
        return true;
    }
    if (world->outcome == OUTCOME_WIPED && !game_is_online(game)) {
        /* Time stands still, so that a rewind starts from the moment that matters. */
        view_tick(screen->game_view.view, world);
        return true;
    }
    return false;
}

static void option_rows(App *app, PlayScreen *screen)
{
    Game *game = screen->game;
    AttemptDef def = game->play.def;
    GameChoice choice = {
        .role = app->locals.players[0].hero, def.known_plan, def.in_place, screen->practice.takes};
    if (!practice_option_rows(app, &choice)) {
        return;
    }
    if (choice.known_plan && !game->practice->has_known) {
        toasts_add(&app->toasts, "This room has no known plan", COLOUR_EMBER);
    }
    if (!choice.takes) {
        practice_forget_takes(game);
    }
    screen->practice.takes = choice.takes;
    become(app, game, choice.role);
    def.known_plan = choice.known_plan && game->practice->has_known;
    def.in_place = choice.in_place;
    game_start(game, def);
}

void practice_tools_rows(App *app, PlayScreen *screen)
{
    PracticeTools *tools = &screen->practice;
    Game *game = screen->game;
    Ui *ui = &app->ui;
    if (game_leads(game)) {
        option_rows(app, screen);
        ui_toggle(ui, LABEL("Slow motion"), &tools->slow);
    }
    ui_share_row(ui, 2);
    const bool has_takes = game->practice->takes.party != 0;
    if (leader_button(app, screen, LABEL(has_takes ? "Forget takes" : "Start over"))) {
        practice_forget_takes(game);
        game_start_over(game);
        app_close_above(app, screen);
    }
    if (leader_button(app, screen, LABEL("Another room"))) {
        practice_menu_open_nested(app);
    }
    if (game->waiting.match != NULL &&
        leader_button(app, screen,
                      LABEL("End practice", "The game that is waiting goes on.",
                            .detail = game->waiting.bundle->course.name))) {
        game_return(game);
        play_screen_follow(app, screen);
        if (!game_is_online(game)) { /* It may have been left in the middle of a fight. */
            pause_screen_open(app, screen);
        }
    }
}

static Prompts prompts_of(const App *app, const PlayScreen *screen)
{
    const Game *game = screen->game;
    const Match *match = game->play.match;
    Prompts prompts = {0};
    if (prompts_for_orders(&prompts, app, match)) {
        return prompts;
    }
    if (match->world->breach_tick == 0) {
        prompts_add(&prompts, ACTION_PICK, "Order");
        if (practice_replayed(game) == 0 || game->practice->takes_countdown_tick == 0) {
            prompts_add(&prompts, ACTION_COUNTDOWN, "3-2-1-GO");
        }
    }
    prompts_add_reset(&prompts, match, game_is_online(game) ? play_screen_humans(app, screen) : 0,
                      game_attempt_is_decided(game));
    const bool keeps =
        screen->practice.takes && play_is_solo(app) && match->world->breach_tick != 0;
    prompts_add(&prompts, ACTION_SWAP, keeps ? "Keep this take" : "Next hero");
    if (!game_is_online(game)) {
        prompts_add(&prompts, ACTION_REWIND, "Rewind");
        prompts_add(&prompts, ACTION_FAST, "Fast");
    }
    if (game_leads(game)) {
        prompts_add(&prompts, ACTION_SLOW, screen->practice.slow ? "Slow: on" : "Slow");
    }
    prompts_add(&prompts, ACTION_SIGHT, "Sight");
    return prompts;
}

void practice_tools_draw(App *app, PlayScreen *screen, GameViewDef view_def, HudDef *hud)
{
    const PracticeTools *tools = &screen->practice;
    const Game *game = screen->game;
    const Practice *practice = game->practice;
    const Match *match = game->play.match;
    view_def.held_ticks = tools->held_ticks;
    view_def.hidden_plans |= practice_replayed(game);
    game_view_draw(&screen->game_view, app, match, view_def);

    hud->prompts = prompts_of(app, screen);
    hud->mode = phrase("Practice%s", game_is_assisted(game) ? " · assisted" : "");
    if (practice->has_known) {
        hud->mode = phrase("%s · bots' best %s", hud->mode.text,
                           phrase_of_time(practice->known.fastest.breach_ticks).text);
    }
    FOR_EACH_HERO (seat) {
        hud->players[seat] =
            phrase("%s", hero_in(practice_replayed(game), seat) ? "Your take" : "");
    }
}
