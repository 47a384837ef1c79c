/* Every feature in every mode, alone, on a couch and online. Each is tried as a player would try
 * it. It must work unless the table gives a reason, and where the table gives one it must not. */
#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include "app/rig.h"
#include "expedition/save_file.h"
#include "net/transport/memory_net.h"

typedef enum { ALONE, COUCH, ONLINE, COMPANY_COUNT } Company;

typedef struct {
    Rig *rig;
    ModeKind mode;
    Company company;
    RoomSet *nap;      /* bots clear it on GO */
    RoomSet *gauntlet; /* whoever walks east dies */
    MemoryNet *net;
    Path guest_folder;
    GameOwner guest_owner;
    Game *guest; /* with no window; NULL offline */
    Buttons guest_buttons;
    int timer; /* a socket that stands in for LiveSplit */
} Table;

static void run_guest(void *self)
{
    const Table *table = self;
    game_update(table->guest, table->rig->app->seconds);
    while (game_next_tick(table->guest)) {
        game_step(table->guest,
                  (Command[HERO_COUNT]){[HERO_MAGE] = {.buttons = table->guest_buttons}});
    }
    game_flush(table->guest);
}

#define WAIT_FOR(table, condition)                               \
    for (int frames = 0; frames < 200 && !(condition); frames++) \
    rig_wait((table)->rig, 15)

static bool shows(const Table *table, const char *screen)
{
    return strcmp(rig_screen(table->rig), screen) == 0;
}

static Game *game_of(const Table *table)
{
    return rig_game(table->rig);
}

/* The guest's, where there is one: what holds for it has come from the host. */
static Game *furthest(const Table *table)
{
    return table->guest != NULL ? table->guest : game_of(table);
}

static bool all_play(const Table *table, ModeKind mode)
{
    const Game *games[] = {game_of(table), furthest(table)};
    for (int i = 0; i < COUNT_OF(games); i++) {
        if (games[i]->mode == NULL || games[i]->is_setting_out || games[i]->play.def.mode != mode ||
            games[i]->play.def.run_id != games[0]->play.def.run_id ||
            games[i]->play.match->world->tick == 0) {
            return false;
        }
    }
    return game_leads(games[0]) && !app_shows_menu(table->rig->app);
}

static bool comes_to_play(const Table *table, ModeKind mode)
{
    WAIT_FOR(table, all_play(table, mode));
    return all_play(table, mode);
}

/* Saved in the King's room, which needs no generating. */
static Path saved_expedition(const App *app)
{
    Expedition *expedition = expedition_create(
        &(ExpeditionDef){app->book, app->data_folder.text, app->profile.folder.text, "Ada"},
        &(Warnings){0}, &(Error){""});
    ExpeditionRun run = expedition_run_begin(expedition->tables, EXPEDITION_CASTLE, 7,
                                             (int64_t)(app->seconds * 60));
    run.here.stage = STAGE_KING;
    run.depth = CASTLE_ROOMS;
    expedition_begin(expedition, &run);
    const Path path = expedition->slot.path;
    expedition_destroy(expedition);
    return path;
}

static void start(const Table *table)
{
    App *app = table->rig->app;
    GameChoice choice = {table->mode, SCOPE_SET, table->nap, .ghost = GHOST_BEST,
                         .role = HERO_WARRIOR};
    choice.scope = table->mode == MODE_PRACTICE ? SCOPE_ROOM : SCOPE_SET;
    if (table->mode == MODE_EXPEDITION) {
        choice.expedition.save = saved_expedition(app);
    }
    play_start(app, &choice);
    assert_true(comes_to_play(table, table->mode));
    WAIT_FOR(table, game_of(table)->play.match->settled->tick > 1);
}

static void stop(const Table *table)
{
    App *app = table->rig->app;
    if (table->company == ONLINE) {
        game_stop(game_of(table));
        WAIT_FOR(table, shows(table, "lobby") && table->guest->mode == NULL);
    } else {
        app_close_above(app, app->screens[0].self);
        rig_wait(table->rig, 1);
    }
}

static void restart(const Table *table)
{
    stop(table);
    start(table);
}

static bool choose_in_pause(const Table *table, const char *label)
{
    rig_back(table->rig);
    assert_string_equal(rig_screen(table->rig), "pause");
    return rig_try(table->rig, label);
}

/* Bots with no orders go in once the player takes a step after GO. */
static void breach(const Table *table)
{
    rig_tap_key(table->rig, SDL_SCANCODE_SPACE);
    WAIT_FOR(table, !match_is_planning(rig_match(table->rig)));
    rig_tap_key(table->rig, SDL_SCANCODE_A);
    WAIT_FOR(table, game_debrief(furthest(table)) != NULL &&
                        furthest(table)->play.debrief.end_tick > TICKS_PER_SECOND);
    rig_wait(table->rig, 30);
}

/* One press goes in, and one more leaves. An expedition's King is beyond that. */
static void finish(const Table *table)
{
    rig_tap_key(table->rig, SDL_SCANCODE_SPACE);
    if (table->mode == MODE_EXPEDITION) {
        game_finish(game_of(table), rig_match(table->rig)->run);
    } else {
        WAIT_FOR(table, rig_world(table->rig)->outcome == OUTCOME_CLEARED);
        rig_wait(table->rig, 15);
        rig_tap_key(table->rig, SDL_SCANCODE_SPACE);
    }
    rig_wait(table->rig, 45);
}

static bool opens_from_the_menus(Table *table)
{
    static const char *const PATHS[MODE_COUNT][2] = {{"Play", "Gatehouse"},
                                                     {"Speedrun", "Start"},
                                                     {"Practice", "Start"},
                                                     {"Expedition", "Daily"}};
    stop(table);
    return rig_try(table->rig, PATHS[table->mode][0]) &&
           rig_try(table->rig, PATHS[table->mode][1]) && comes_to_play(table, table->mode);
}

static bool has_a_debrief(Table *table)
{
    breach(table);
    return game_debrief(furthest(table)) != NULL && choose_in_pause(table, "Debrief") &&
           shows(table, "debrief");
}

static bool shows_the_last_attempt(Table *table)
{
    breach(table);
    if (table->mode != MODE_EXPEDITION) {
        game_start_over(game_of(table));
        comes_to_play(table, table->mode);
    }
    return game_last_recording(furthest(table)) != NULL &&
           choose_in_pause(table, "Watch the last attempt") && shows(table, "viewer") &&
           furthest(table)->mode != NULL;
}

/* The player walks east into fire; in an expedition, into the King's guard. */
static bool retells_a_death(Table *table)
{
    RoomSet *nap = table->nap;
    table->nap = table->gauntlet;
    restart(table);
    table->nap = nap;
    const RecapBanner *banner = &table->rig->app->play->recap;
    rig_key(SDL_SCANCODE_D, true);
    WAIT_FOR(table, banner->is_live && banner->seconds_left > 0);
    rig_key(SDL_SCANCODE_D, false);
    rig_wait(table->rig, 20);
    const Debrief *debrief = game_debrief(furthest(table));
    if (debrief == NULL || debrief->recap.tick != banner->death.tick ||
        debrief->recap.cause != banner->death.cause) {
        return false;
    }
    if (table->mode != MODE_EXPEDITION) {
        game_start_over(game_of(table));
        comes_to_play(table, table->mode);
    }
    const bool stays = banner->seconds_left > 0;
    rig_tap_key(table->rig, SDL_SCANCODE_M);
    rig_wait(table->rig, 10);
    const bool opens = shows(table, "encore");
    const bool is_marked = (game_of(table)->play.flags & 1U << REPLAY_PAUSED) != 0;
    if (table->company == ONLINE) {
        table->guest_buttons = button_bit(BUTTON_COUNTDOWN);
        rig_wait(table->rig, 45);
        table->guest_buttons = 0;
    } else {
        rig_tap_key(table->rig, SDL_SCANCODE_K);
    }
    return stays && opens && !shows(table, "encore") && is_marked == (table->company != ONLINE);
}

static bool takes_over_the_last_attempt(Table *table)
{
    const PlayScreen *screen = table->rig->app->play;
    return shows_the_last_attempt(table) && rig_try(table->rig, "Take over") &&
           table->rig->app->play != screen;
}

static bool waits_for_practice(Table *table)
{
    const int run_id = game_of(table)->play.def.run_id;
    if (!choose_in_pause(table, "Practise this room") || !comes_to_play(table, MODE_PRACTICE) ||
        !choose_in_pause(table, "End practice")) {
        return false;
    }
    if (shows(table, "pause")) {
        rig_back(table->rig);
    }
    return comes_to_play(table, table->mode) && furthest(table)->play.def.run_id == run_id &&
           speedrun_is_ranked(furthest(table)->play.speedrun);
}

static bool leads_to_any_reached_room(Table *table)
{
    return choose_in_pause(table,
                           table->mode == MODE_PRACTICE ? "Another room" : "Practise another") &&
           rig_try(table->rig, "Start") && comes_to_play(table, MODE_PRACTICE) &&
           strcmp(furthest(table)->play.match->world->room->name, "Nap") != 0;
}

static bool starts_over(Table *table)
{
    const int run_id = game_of(table)->play.def.run_id;
    return choose_in_pause(table, "Start over") && comes_to_play(table, table->mode) &&
           furthest(table)->play.def.run_id != run_id;
}

static bool can_be_given_up(Table *table)
{
    if (!choose_in_pause(table, "Give up") || !rig_try(table->rig, "End the run")) {
        return false;
    }
    WAIT_FOR(table, game_is_over(furthest(table)) && shows(table, "results"));
    return shows(table, "results") && furthest(table)->expedition->entry == ENTRY_MADE;
}

static bool offers_again(Table *table)
{
    finish(table);
    return shows(table, "results") && game_is_over(furthest(table)) &&
           rig_try(table->rig, "Again") && comes_to_play(table, table->mode);
}

static bool sets_a_record(Table *table)
{
    finish(table);
    const Game *game = furthest(table);
    const Speedrun *run = game->play.speedrun;
    return table->mode == MODE_EXPEDITION
               ? game->expedition->entry == ENTRY_MADE
               : record_best_ticks(&run->record) > 0 && run->ended && !run->best_unsaved;
}

static bool races_a_ghost_beside_the_splits(Table *table)
{
    finish(table);
    restart(table);
    return table->rig->app->play->race.own != NULL;
}

static bool drives_livesplit(Table *table)
{
    const Speedrun *run = game_of(table)->play.speedrun;
    return run != NULL && run->link != NULL;
}

static bool loads_saved_plans(Table *table)
{
    Orders *orders = &match_plan(rig_match(table->rig))->orders[HERO_ROGUE];
    *orders = (Orders){.delay_ticks = 1 + table->rig->app->play->scene % 50};
    const Orders given = *orders;
    restart(table);
    rig_wait(table->rig, TICKS_PER_SECOND);
    return orders_same(&match_plan(furthest(table)->play.match)->orders[HERO_ROGUE], &given);
}

/* One is given in the window, by keys, and another from the far end. */
static bool shares_cues(Table *table)
{
    Orders *here = match_plan(game_of(table)->play.match)->orders;
    Orders *there = match_plan(furthest(table)->play.match)->orders;
    const PlanStep hold = {PLAN_CUE, .cue = {CUE_ENEMY_FALLS, actor_enemy(0)}};
    rig_tap_key(table->rig, SDL_SCANCODE_2);
    rig_tap_key(table->rig, SDL_SCANCODE_E);
    orders_insert(&there[HERO_ROGUE], 0, hold);
    rig_wait(table->rig, 60);
    const bool shared = there[HERO_HUNTER].cue.kind == CUE_NEXT_GO &&
                        cue_same(here[HERO_ROGUE].steps[0].cue, hold.cue);
    here[HERO_HUNTER] = here[HERO_ROGUE] = there[HERO_HUNTER] = there[HERO_ROGUE] = (Orders){0};
    return shared;
}

static bool has_sloppy_bots(Table *table)
{
    table->rig->app->profile.settings.sloppy_bots = true;
    restart(table);
    return rig_match(table->rig)->def.sloppy_bots && furthest(table)->play.def.sloppy_bots;
}

static bool runs_at_half_speed(Table *table)
{
    table->rig->app->profile.settings.game_speed = 50;
    rig_wait(table->rig, 30);
    const World *world = furthest(table)->play.match->world;
    const int tick = world->tick;
    rig_wait(table->rig, 2 * TICKS_PER_SECOND);
    return abs(world->tick - tick - TICKS_PER_SECOND) <= 1 && game_is_assisted(furthest(table));
}

static bool has_room_checkpoints(Table *table)
{
    table->rig->app->profile.settings.room_checkpoints = true;
    restart(table);
    return furthest(table)->play.match->run.room_checkpoints;
}

static bool rewinds(Table *table)
{
    rig_wait(table->rig, 30);
    const int tick = rig_world(table->rig)->tick;
    rig_key(SDL_SCANCODE_B, true);
    rig_wait(table->rig, 10);
    rig_key(SDL_SCANCODE_B, false);
    return rig_world(table->rig)->tick < tick;
}

static bool records_takes(Table *table)
{
    if (!choose_in_pause(table, "Record takes")) {
        return false;
    }
    rig_back(table->rig);
    breach(table);
    rig_tap_key(table->rig, SDL_SCANCODE_TAB);
    return practice_replayed(game_of(table)) != 0;
}

/* Online it is shown to the party too. Only an expedition counts it as an assist. */
static bool rehearses(Table *table)
{
    const RehearsalView *view = &table->rig->app->play->rehearsal;
    rig_key(SDL_SCANCODE_F, true);
    WAIT_FOR(table, view->rehearsal != NULL && view->rehearsal->position > 0);
    const int tick = rig_world(table->rig)->tick;
    SDL_PushEvent(&(SDL_Event){
        .button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .state = SDL_PRESSED}});
    SDL_PushEvent(&(SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT}});
    rig_key(SDL_SCANCODE_A, true);
    WAIT_FOR(table, view->rehearsal->position == 0);
    rig_wait(table->rig, 45);
    const bool works = view->rehearsal->position == 0 && rig_world(table->rig)->tick > tick &&
                       furthest(table)->play.match->shown.is_on == (table->company == ONLINE);
    rig_key(SDL_SCANCODE_A, false);
    rig_key(SDL_SCANCODE_F, false);
    rig_wait(table->rig, 45);
    return works && view->rehearsal == NULL && !furthest(table)->play.match->shown.is_on &&
           rig_world(table->rig)->breach_tick == 0 && rig_world(table->rig)->pings.spotted == 0 &&
           game_is_assisted(furthest(table)) == (table->mode == MODE_EXPEDITION);
}

/* The Mage, who is the guest's hero online, is at its spot before anyone could have walked there.
 */
static bool begins_in_place(Table *table)
{
    const Vec2 spot = {3.5, 3.5};
    if (table->mode == MODE_EXPEDITION) {
        return game_of(table)->def.driver->skip_tick != 0;
    }
    orders_add_point(&match_plan(rig_match(table->rig))->orders[HERO_MAGE], spot);
    rig_wait(table->rig, 30);
    game_start(game_of(table),
               (AttemptDef){.mode = table->mode, .party = ALL_HEROES, .in_place = true});
    for (int ticks = 0; ticks < 120 && (!game_leads(game_of(table)) ||
                                        furthest(table)->play.match->world->tick > 30 ||
                                        furthest(table)->play.match->world->tick == 0);
         ticks++) {
        rig_wait(table->rig, table->mode != MODE_PRACTICE || table->company == ONLINE);
    }
    rig_wait(table->rig, 6);
    const World *world = furthest(table)->play.match->world;
    const bool works = vec2_within(world->heroes[HERO_MAGE].at, spot, 0.2) && world->tick > 25;
    *match_plan(rig_match(table->rig)) = (Plan){0};
    return works && !game_is_assisted(furthest(table));
}

/* The card comes by itself, and the party walks on under it. */
static void assert_celebrates(Table *table)
{
    start(table);
    const Celebration *celebration = &table->rig->app->play->game_view.celebration;
    breach(table);
    WAIT_FOR(table, celebration_shows(celebration, rig_match(table->rig)));
    const Vec2 before = rig_world(table->rig)->heroes[HERO_WARRIOR].at;
    rig_key(SDL_SCANCODE_W, true);
    rig_wait(table->rig, 15);
    rig_key(SDL_SCANCODE_W, false);
    assert_true(celebration_shows(celebration, rig_match(table->rig)));
    assert_int_equal(celebration->honours.heroes, ALL_HEROES);
    assert_true(rig_world(table->rig)->heroes[HERO_WARRIOR].at.y < before.y);
    game_start_over(game_of(table));
    assert_true(comes_to_play(table, table->mode));
    assert_false(celebration_shows(celebration, rig_match(table->rig)));
    stop(table);
}

static const char ONE_TRY[] = "an expedition gives each room one try";
static const char NO_END[] = "practice goes on until it is left";
static const char NO_ROLLBACK[] = "a party's clock cannot be turned back";
static const char FOR_PRACTICE[] = "it would make a nonsense of the run";
static const char FOR_RACES[] = "a speedrun is the same course with these turned on";

static const struct {
    const char *name;
    bool (*works)(Table *table);
    const char *not_in[MODE_COUNT]; /* set, speedrun, practice, expedition */
    const char *not_with[COMPANY_COUNT];
} FEATURES[] = {
    {"the menus", opens_from_the_menus, {NULL}, {NULL}},
    {"the debrief", has_a_debrief, {NULL}, {NULL}},
    {"the last attempt", shows_the_last_attempt, {NULL}, {NULL}},
    {"taking it over",
     takes_over_the_last_attempt,
     {NULL, NULL, NULL, ONE_TRY},
     {NULL, NULL, NO_ROLLBACK}},
    {"Rehearse", rehearses, {NULL}, {NULL}},
    {"beginning in place", begins_in_place, {NULL, NULL, NULL, "its rooms are new"}, {NULL}},
    {"orders with cues", shares_cues, {NULL}, {NULL}},
    {"the recap", retells_a_death, {NULL}, {NULL}},
    {"sloppy bots", has_sloppy_bots, {NULL}, {NULL}},
    {"game speed", runs_at_half_speed, {NULL}, {NULL}},
    {"room checkpoints", has_room_checkpoints, {NULL, NULL, "it has one room", ONE_TRY}, {NULL}},
    {"saved plans", loads_saved_plans, {NULL, NULL, NULL, "its rooms are new"}, {NULL}},
    {"a break for practice", waits_for_practice, {NULL, NULL, "it is practice", ONE_TRY}, {NULL}},
    {"any reached room", leads_to_any_reached_room, {NULL, NULL, NULL, ONE_TRY}, {NULL}},
    {"Start over", starts_over, {NULL, NULL, NULL, "Give up, and then Again"}, {NULL}},
    {"Give up",
     can_be_given_up,
     {"leaving loses nothing", "leaving loses nothing", NO_END, NULL},
     {NULL}},
    {"Again", offers_again, {NULL, NULL, NO_END, NULL}, {NULL}},
    {"records", sets_a_record, {NULL, NULL, "only takes are ranked", NULL}, {NULL}},
    {"ghost and splits",
     races_a_ghost_beside_the_splits,
     {FOR_RACES, NULL, FOR_RACES, "its rooms are new"},
     {NULL}},
    {"LiveSplit", drives_livesplit, {FOR_RACES, NULL, FOR_RACES, "it has no splits"}, {NULL}},
    {"rewind", rewinds, {FOR_PRACTICE, FOR_PRACTICE, NULL, ONE_TRY}, {NULL, NULL, NO_ROLLBACK}},
    {"takes",
     records_takes,
     {FOR_PRACTICE, FOR_PRACTICE, NULL, ONE_TRY},
     {NULL, "friends play the other parts", "friends play the other parts"}},
};

static bool has_a_gap(const Table *table, int feature)
{
    /* As released, a party's sets drive the timer too. */
    const bool is_kept = FEATURES[feature].works == drives_livesplit && table->mode == MODE_SET &&
                         table->company == ONLINE;
    return !is_kept && (FEATURES[feature].not_in[table->mode] != NULL ||
                        FEATURES[feature].not_with[table->company] != NULL);
}

static void given_a_timer(Table *table)
{
    Settings *settings = &table->rig->app->profile.settings;
    struct sockaddr_in address = {AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    table->timer = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(table->timer, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(table->timer, 64), 0);
    getsockname(table->timer, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    settings->livesplit = true;
    text_format(settings->livesplit_server, sizeof settings->livesplit_server, "127.0.0.1:%d",
                ntohs(address.sin_port));
}

static void given_a_guest(Table *table)
{
    App *app = table->rig->app;
    const Address home = {0xc0a80102, GAME_PORT};
    Error err;
    table->net = memory_net_create();
    assert_true(party_link_open(
        app,
        &(SessionDef){.hosts = true, .transport = memory_net_plug(table->net, home, PARTY_CONNS)},
        NULL, &err));
    const SessionDef def = {
        .invite.endpoint = address_endpoint(home),
        .request = {"Ben", .players = 1, .wishes = {HERO_MAGE}},
        .transport = memory_net_plug(table->net, (Address){home.ip + 1, GAME_PORT}, PARTY_CONNS)};
    table->guest_folder = path_join(table->rig->home.text, "guest");
    assert_true(folder_make(table->guest_folder.text, &err));
    table->guest_owner = app->play->owner;
    table->guest_owner.folder = table->guest_folder.text;
    NetDriver *net = net_driver_create(&def, app->seconds, &err);
    table->guest = game_create(&(GameDef){net_driver_base(net), .owner = &table->guest_owner});
    table->rig->after_frame = run_guest;
    table->rig->context = table;
    for (int frames = 0; frames < 600 && net_driver_phase(net) != ONLINE_LOBBY; frames++) {
        rig_wait(table->rig, 2);
    }
    assert_string_equal(rig_screen(table->rig), "lobby");
}

static void given_company(Table *table)
{
    if (table->company == ONLINE) {
        given_a_guest(table);
    } else if (table->company == COUCH) {
        start(table);
        rig_tap_key(table->rig, SDL_SCANCODE_W);
        rig_plug(table->rig, 0);
        rig_tap_button(table->rig, 0, SDL_CONTROLLER_BUTTON_START);
        assert_int_equal(table->rig->app->locals.count, 2);
        stop(table);
    }
}

static void try_every_feature(Rig *rig, Company company)
{
    Table table = {rig, .company = company};
    table.nap = room_set_load(SOURCE_DIR "/tests/rooms/nap.json", &rig->app->book->rules, NULL,
                              &(Error){""});
    table.gauntlet = room_set_load(SOURCE_DIR "/tests/rooms/gauntlet.json", &rig->app->book->rules,
                                   NULL, &(Error){""});
    given_a_timer(&table);
    given_company(&table);
    const Settings settings = rig->app->profile.settings;
    assert_celebrates(&table);
    int surprises = 0;
    for (table.mode = 0; table.mode < MODE_COUNT; table.mode++) {
        for (int feature = 0; feature < COUNT_OF(FEATURES); feature++) {
            rig->app->profile.settings = settings;
            start(&table);
            const char *mode = game_of(&table)->mode->name;
            if (FEATURES[feature].works(&table) == has_a_gap(&table, feature)) {
                print_error("%s, %s: %s\n", mode, FEATURES[feature].name,
                            has_a_gap(&table, feature) ? "is no gap" : "does not work");
                surprises++;
            }
            stop(&table);
        }
    }
    rig->after_frame = NULL;
    game_destroy(table.guest);
    rig_relaunch(rig);
    if (table.net != NULL) {
        memory_net_destroy(table.net);
    }
    close(table.timer);
    room_set_destroy(table.nap);
    room_set_destroy(table.gauntlet);
    assert_int_equal(surprises, 0);
}

static void alone(void **state)
{
    try_every_feature(*state, ALONE);
}

static void on_a_couch(void **state)
{
    try_every_feature(*state, COUCH);
}

static void online(void **state)
{
    try_every_feature(*state, ONLINE);
}

static void a_stall_is_told_unless_orders_are_being_given(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "gauntlet.json", HERO_WARRIOR);
    const RecapBanner *banner = &rig->app->play->recap;
    rig_key(SDL_SCANCODE_D, true);
    rig_wait(rig, 2 * TICKS_PER_SECOND);
    assert_int_equal(banner->death.cause, CAUSE_FIRE);
    assert_int_equal(rig->app->toasts.count, 0);
    assert_string_equal(banner->warning, "");
    rig_wait(rig, 6 * TICKS_PER_SECOND);
    assert_non_null(strstr(banner->warning, "stalled"));
    rig_tap_key(rig, SDL_SCANCODE_C);
    assert_string_equal(banner->warning, "");
    rig_tap_key(rig, SDL_SCANCODE_R);
    rig_wait(rig, 30);
    assert_int_equal(rig_world(rig)->heroes[HERO_WARRIOR].life, LIFE_ALIVE);
    assert_true(banner->seconds_left > 0);
}

static void a_rewind_takes_the_card_back_and_a_party_in_a_hurry_gets_a_line(void **state)
{
    Rig *rig = *state;
    Table table = {rig, MODE_PRACTICE, .nap = rig_load_set(rig, "nap.json")};
    start(&table);
    const Celebration *celebration = &rig->app->play->game_view.celebration;
    breach(&table);
    WAIT_FOR(&table, celebration_shows(celebration, rig_match(rig)));
    assert_true(celebration_shows(celebration, rig_match(rig)));
    rig_key(SDL_SCANCODE_B, true);
    WAIT_FOR(&table, rig_world(rig)->outcome == OUTCOME_RUNNING);
    assert_false(celebration_shows(celebration, rig_match(rig)));
    rig_key(SDL_SCANCODE_B, false);

    table.mode = MODE_SET;
    restart(&table);
    rig_tap_key(rig, SDL_SCANCODE_SPACE);
    WAIT_FOR(&table, !match_is_planning(rig_match(rig)));
    rig_tap_key(rig, SDL_SCANCODE_A);
    WAIT_FOR(&table, rig_world(rig)->outcome == OUTCOME_CLEARED);
    rig_wait(rig, 15);
    rig_tap_key(rig, SDL_SCANCODE_SPACE);
    WAIT_FOR(&table, shows(&table, "results"));
    assert_string_equal(rig_screen(rig), "results");
    bool is_told = false;
    for (int i = 0; i < rig->app->toasts.count; i++) {
        is_told = is_told || strstr(rig->app->toasts.items[i].text, "perfect breach") != NULL;
    }
    assert_true(is_told);
    room_set_destroy(table.nap);
}

static void a_gamepad_opens_and_leaves_the_slow_motion(void **state)
{
    Rig *rig = *state;
    rig_plug(rig, 0);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    rig_play(rig, "gauntlet.json", HERO_WARRIOR);
    rig_stick(rig, 0, SDL_CONTROLLER_AXIS_LEFTX, vec2(1, 0));
    rig_wait(rig, 2 * TICKS_PER_SECOND);
    rig_trigger(rig, 0, SDL_CONTROLLER_AXIS_TRIGGERLEFT, true);
    rig_wait(rig, 2);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_Y);
    rig_trigger(rig, 0, SDL_CONTROLLER_AXIS_TRIGGERLEFT, false);
    rig_wait(rig, 30);
    assert_string_equal(rig_screen(rig), "encore");
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_Y);
    rig_wait(rig, 30);
    assert_string_equal(rig_screen(rig), "play");
    assert_int_equal(rig_world(rig)->go_tick, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(a_stall_is_told_unless_orders_are_being_given),
        ON_THE_RIG(a_rewind_takes_the_card_back_and_a_party_in_a_hurry_gets_a_line),
        ON_THE_RIG(a_gamepad_opens_and_leaves_the_slow_motion),
        ON_THE_RIG(alone),
        ON_THE_RIG(on_a_couch),
        ON_THE_RIG(online)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
