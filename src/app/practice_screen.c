#include "app/practice_screen.h"

#include "app/archivist.h"
#include "app/arena.h"
#include "app/debrief_panel.h"
#include "app/reloader.h"
#include "app/screens.h"
#include "app/tick_timer.h"
#include "modes/refit.h"

#define SLOW_SPEED 0.3
#define FAST_SPEED 4.0
#define REWIND_SPEED 1.5

typedef struct {
    PracticeChoice choice;
    Practice *practice;
    Archivist *archivist;
    Arena arena;
    Reloader reloader;
    RoomSet *edited_set;    /* once the room's file has changed */
    const Room *first_room; /* the one that `choice.plan` is for */
    Couch couch_before;     /* practice is for one, but the others keep their seats */
    TickTimer timer;
    Plan own_plan; /* while the bots follow the known one */
    bool following_known, has_known;
    KnownPlans known;
    PlanOverlay hint_overlay;
    HeroSet hinted;
    bool slow, show_sight, rewinding;
} PracticeScreen;

static void save_plan(App *app, PracticeScreen *screen)
{
    if (!screen->following_known) {
        screen->own_plan = *match_plan(screen->practice->match);
    }
    if (screen->choice.plan != NULL) {
        const Room *room = screen->choice.def.set->rooms[screen->choice.def.room];
        *screen->choice.plan = refit_plan(&screen->own_plan, room, screen->first_room);
    }
    if (!screen->choice.foreign) {
        profile_save_plan(&app->profile, screen->choice.def.set, screen->choice.def.room,
                          &screen->own_plan);
    }
}

static void restart(App *app, PracticeScreen *screen)
{
    PracticeChoice *choice = &screen->choice;
    Practice *practice = screen->practice;
    save_plan(app, screen);
    if (choice->known_plan && !screen->has_known) {
        notices_add(&app->notices, "This room has no known plan", COLOUR_EMBER);
        choice->known_plan = false;
    }
    screen->following_known = choice->known_plan;
    *match_plan(practice->match) =
        choice->known_plan ? screen->known.plans[0].plan : screen->own_plan;
    if (!choice->takes) {
        practice_forget_takes(practice);
    }
    choice->def.sloppy_bots = app->profile.settings.sloppy_bots;
    practice->def = choice->def;
    practice_restart(practice);
    screen->hint_overlay = (PlanOverlay){0};
    app->couch.players[0].hero = practice->role;
    arena_enter(&screen->arena, app, practice->match);
}

static void enter_room(App *app, PracticeScreen *screen)
{
    const PracticeDef *def = &screen->choice.def;
    screen->has_known = !screen->choice.foreign &&
                        refit_known_plans(def->set, def->room, &def->book->rules, &screen->known);
    screen->hinted = 0;
    screen->practice = practice_create(def, &screen->own_plan);
    screen->archivist = archivist_create(app, (ArchivistDef){.practice = screen->practice});
    screen->practice->match->def.watcher = archivist_watcher(screen->archivist);
    restart(app, screen);
}

/* The plan is carried over. Takes, pings and the history were of the old room, and go with it. */
static void take_up_edit(App *app, PracticeScreen *screen, RoomSet *edited)
{
    PracticeDef *def = &screen->choice.def;
    save_plan(app, screen);
    screen->own_plan =
        refit_plan(&screen->own_plan, def->set->rooms[def->room], edited->rooms[def->room]);
    archivist_destroy(screen->archivist);
    practice_destroy(screen->practice);
    def->set = edited;
    enter_room(app, screen);
    app->match = screen->practice->match;
    room_set_destroy(screen->edited_set);
    screen->edited_set = edited;
}

static void next_role(App *app, PracticeScreen *screen)
{
    Practice *practice = screen->practice;
    const World *world = practice->match->world;
    if (screen->choice.takes && world->breach_tick != 0) {
        practice_keep_take(practice);
        notices_add(&app->notices,
                    phrase("The %s's take is kept", HERO_TITLES[practice->role]).text,
                    colour_of_hero(practice->role));
        app_log(app, "take %s", HERO_NAMES[practice->role]);
    }
    const HeroSet unrecorded = ALL_HEROES & ~practice->takes.party;
    screen->choice.def.role = hero_after(practice->role, unrecorded != 0 ? unrecorded : ALL_HEROES);
    app->couch.players[0].picked = NO_HERO;
    restart(app, screen);
}

static Phrase describe_orders(const World *world, const Orders *orders)
{
    Phrase words = orders->delay_ticks > 0
                       ? phrase("goes %s s after GO", phrase_of_time(orders->delay_ticks).text)
                       : phrase("goes on GO");
    const char *joint = " and takes";
    for (int i = 0; i < orders->step_count; i++) {
        if (orders->steps[i].kind == PLAN_TARGET) {
            words = phrase("%s%s %s", words.text, joint,
                           phrase_of_actor(world, orders->steps[i].target).text);
            joint = ", then";
        }
    }
    return words;
}

/* One role more each time, starting with the player's own; after the fourth, none again. */
static void give_hint(App *app, PracticeScreen *screen)
{
    const HeroClass role = screen->practice->role;
    if (!screen->has_known) {
        notices_add(&app->notices, "This room has no known plan", COLOUR_EMBER);
    } else if (screen->hinted == ALL_HEROES) {
        screen->hinted = 0;
    } else {
        const HeroClass hero =
            hero_in(screen->hinted, role) ? hero_after(role, ~screen->hinted) : role;
        const Phrase words = describe_orders(screen->practice->match->world,
                                             &screen->known.plans[0].plan.orders[hero]);
        screen->hinted |= hero_bit(hero);
        notices_add(&app->notices, phrase("The %s %s", HERO_TITLES[hero], words.text).text,
                    colour_of_hero(hero));
        app_log(app, "hint %s", HERO_NAMES[hero]);
    }
}

static void pause_rows(App *app, void *self)
{
    PracticeScreen *screen = self;
    Ui *ui = &app->ui;
    if (practice_option_rows(app, &screen->choice)) {
        restart(app, screen);
    }
    ui_toggle(ui, LABEL("Slow motion"), &screen->slow);
    ui_toggle(ui, LABEL("Show enemy sight"), &screen->show_sight);
    ui_share_row(ui, 3);
    if (ui_button(ui, LABEL(phrase("Hint %d/4", hero_set_size(screen->hinted)).text,
                            .help = "Shows one more role of the known plan."))) {
        give_hint(app, screen);
    }
    if (ui_button(ui, LABEL("Forget takes", .disabled = screen->practice->takes.party == 0))) {
        practice_forget_takes(screen->practice);
        restart(app, screen);
    }
    if (ui_button(ui, LABEL("Leave"))) {
        app_close(app, screen);
    }
}

static void read_keys(App *app, PracticeScreen *screen)
{
    if (app->news.newcomer >= 0) {
        app->couch = couch_for_one(app->news.newcomer, screen->practice->role);
        app_release_input(app);
    }
    screen->slow = screen->slow != arena_take(app, ACTION_SLOW);
    screen->show_sight = screen->show_sight != arena_take(app, ACTION_SIGHT);
    if (arena_take(app, ACTION_HINT)) {
        give_hint(app, screen);
    }
    if (arena_take(app, ACTION_SWAP)) {
        next_role(app, screen);
    } else if (arena_take(app, ACTION_RESET) ||
               screen->practice->match->world->departure != DEPARTURE_NONE) {
        restart(app, screen);
    }
}

static void tick(App *app, PracticeScreen *screen)
{
    Practice *practice = screen->practice;
    Match *match = practice->match;
    Command commands[HERO_COUNT] = {0};
    const HeroSet bots = ALL_HEROES & ~practice_replayed(practice) & ~hero_bit(practice->role);
    arena_steer(&screen->arena, app, match, bots, commands);
    if (match->world->outcome == OUTCOME_RUNNING) {
        practice->assisted =
            practice->assisted || screen->slow || screen->show_sight || screen->hinted != 0;
    }
    if (match->world->outcome == OUTCOME_WIPED) {
        /* Time stands still, so that a rewind starts from the moment that matters. */
        view_tick(screen->arena.view, match->world);
        return;
    }
    practice_step(practice, commands[practice->role]);
    arena_observe(&screen->arena, app, match->world);
}

static double speed_of(const PracticeScreen *screen, const Device *device)
{
    if (screen->rewinding) {
        return REWIND_SPEED;
    }
    if (device->down[ACTION_FAST]) {
        return FAST_SPEED;
    }
    return screen->slow ? SLOW_SPEED : 1;
}

static void advance(App *app, void *self, double seconds)
{
    PracticeScreen *screen = self;
    RoomSet *edited = screen->choice.foreign ? NULL
                                             : reloader_advance(&screen->reloader, app,
                                                                screen->practice->match, seconds);
    if (edited != NULL) {
        take_up_edit(app, screen, edited);
    }
    archivist_update(screen->archivist, !app_is_on_top(app, self));
    if (!app_is_on_top(app, self)) {
        return;
    }
    read_keys(app, screen);
    if (arena_take(app, ACTION_PAUSE) || app->news.interrupted) {
        pause_screen_open(app, pause_rows, screen);
        return;
    }
    const Device *device = &app->devices.all[app->couch.players[0].device];
    screen->rewinding = device->down[ACTION_REWIND];
    for (int ticks = tick_timer_advance(&screen->timer, seconds, speed_of(screen, device));
         ticks > 0; ticks--) {
        if (!screen->rewinding) {
            tick(app, screen);
        } else if (practice_rewind(screen->practice)) {
            view_enter(screen->arena.view, screen->practice->match->world);
        }
    }
    app->mood = cue_mood(screen->practice->match->world);
    app_animate(app);
}

static Prompts prompts_of(const App *app, const PracticeScreen *screen, bool over)
{
    const Practice *practice = screen->practice;
    const World *world = practice->match->world;
    Prompts prompts = {0};
    if (prompts_for_orders(&prompts, app, practice->match)) {
        return prompts;
    }
    if (world->breach_tick == 0) {
        prompts_add(&prompts, ACTION_PICK, "Order");
        if (practice_replayed(practice) == 0 || practice->takes_countdown_tick == 0) {
            prompts_add(&prompts, ACTION_COUNTDOWN, "3-2-1-GO");
        }
    }
    prompts_add(&prompts, ACTION_RESET, "Restart");
    prompts.items[prompts.count - 1].urgent = over;
    prompts_add(&prompts, ACTION_SWAP,
                screen->choice.takes && world->breach_tick != 0 ? "Keep this take" : "Next hero");
    prompts_add(&prompts, ACTION_REWIND, "Rewind");
    prompts_add(&prompts, ACTION_FAST, "Fast");
    prompts_add(&prompts, ACTION_SLOW, screen->slow ? "Slow: on" : "Slow");
    prompts_add(&prompts, ACTION_SIGHT, "Sight");
    prompts_add(&prompts, ACTION_HINT, "Hint");
    return prompts;
}

static void number_enemies(Ui *ui, const View *view, const World *world)
{
    const TextStyle style = {FONT_BLACK, 16 * ui->unit, .align = ALIGN_CENTRE,
                             .edge = EDGE_OUTLINE};
    for (int i = 0; i < world->enemy_count; i++) {
        const Vec2 beside = vec2_add(view_place_of(view, actor_enemy(i)), vec2(-0.6, -0.5));
        canvas_text(ui->canvas, phrase("%d", i + 1).text, view_to_pixel(view, beside), style);
    }
}

static void backdrop(App *app, void *self)
{
    PracticeScreen *screen = self;
    const Practice *practice = screen->practice;
    const Match *match = practice->match;
    const World *world = match->world;
    const View *view = screen->arena.view;
    const bool over =
        world->outcome != OUTCOME_RUNNING || world->heroes[practice->role].life == LIFE_DEAD;
    arena_draw(&screen->arena, app, match,
               (ArenaLook){screen->timer.fraction, screen->show_sight,
                           .hidden_plans = screen->hinted | practice_replayed(practice)});
    plan_overlay_draw(&screen->hint_overlay, &app->ui,
                      &(PlanOverlayDef){match, view, &screen->known.plans[0].plan, screen->hinted});
    if (over && !screen->rewinding) {
        number_enemies(&app->ui, view, world);
        debrief_panel_draw(&app->ui, hud_room_frame(&app->ui),
                           view_to_pixel(view, world->heroes[practice->role].death.at),
                           &practice->debrief, world);
    }

    HudDef hud = {match, .prompts = prompts_of(app, screen, over)};
    hud.mode = phrase("Practice%s", practice_is_assisted(practice) ? " · assisted" : "");
    if (screen->has_known) {
        hud.mode = phrase("%s · bots' best %s", hud.mode.text,
                          phrase_of_time(screen->known.fastest.breach_ticks).text);
    }
    FOR_EACH_HERO (seat) {
        hud.players[seat] =
            phrase("%s", hero_in(practice_replayed(practice), seat) ? "Your take" : "");
    }
    arena_draw_hud(&screen->arena, app, &hud);
}

static void close_screen(App *app, void *self)
{
    PracticeScreen *screen = self;
    save_plan(app, screen);
    arena_close(&screen->arena, app);
    archivist_destroy(screen->archivist);
    practice_destroy(screen->practice);
    room_set_destroy(screen->edited_set);
    if (screen->couch_before.count == 1) {
        screen->couch_before.players[0].device = app->couch.players[0].device;
    }
    app->couch = screen->couch_before;
    for (int i = 0; i < app->couch.count; i++) {
        Player *player = &app->couch.players[i];
        player->unplugged = !devices_has(&app->devices, player->device);
    }
}

void practice_screen_open(App *app, const PracticeChoice *choice)
{
    static const ScreenType TYPE = {"practice", sizeof(PracticeScreen), advance, backdrop,
                                    .close = close_screen};
    PracticeScreen *screen = app_push(app, &TYPE);
    const PracticeDef *def = &choice->def;
    screen->choice = *choice;
    screen->reloader.screen = screen;
    screen->first_room = def->set->rooms[def->room];
    screen->couch_before = app->couch;
    app->couch.count = 1;
    if (!choice->foreign) {
        screen->own_plan = profile_load_plan(&app->profile, def->set, def->room);
    }
    if (choice->plan != NULL) {
        screen->own_plan = *choice->plan;
    }
    arena_open(&screen->arena, app);
    enter_room(app, screen);
    if (choice->resume != NULL) {
        practice_resume(screen->practice, choice->resume);
        archivist_end_run(screen->archivist); /* no inputs lead to this world */
        arena_enter(&screen->arena, app, screen->practice->match);
    }
}
