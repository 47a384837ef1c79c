#include "app/play/play_screen.h"

#include <string.h>

#include "app/guidance/help_view.h"
#include "app/guidance/lessons.h"
#include "app/play/debrief_panel.h"
#include "app/replays/replay_screens.h"
#include "app/screens.h"
#include "app/story/storybook.h"
#include "app/story/telling.h"

enum { KILL_CAM_DELAY_TICKS = 40 };

/* A host's or a modder's set may share a name with ours; only the same rooms earn our stars,
 * and not by watching. */
int play_screen_place(const App *app, const PlayScreen *screen)
{
    const RoomSet *set = screen->game->play.match->def.set;
    const int place = campaign_find(&app->campaign, set->id);
    const Party *party = party_link_party(&screen->party);
    bool same = screen->game->mode == &SET_MODE && place >= 0 &&
                (party == NULL || !party_is_watching(party)) &&
                app->campaign.sets[place]->count == set->count;
    for (int room = 0; same && room < set->count; room++) {
        same = strcmp(app->campaign.sets[place]->sources[room].text, set->sources[room].text) == 0;
    }
    return same ? place : -1;
}

HeroSet play_screen_humans(const App *app, const PlayScreen *screen)
{
    const Party *party = party_link_party(&screen->party);
    return party != NULL ? roster_humans(party_roster(party)) : local_players_steered(&app->locals);
}

static int rooms_cleared_before(const App *app, const PlayScreen *screen)
{
    const Play *play = &screen->game->play;
    const char *id = play->match->def.set->id;
    const Progress *progress = &app->profile.progress;
    return play->def.idle_bots || progress_stars(progress, id) > 0
               ? SET_ROOM_CAPACITY
               : progress_of(progress, id).rooms_reached - 1;
}

static void follow_scene(App *app, PlayScreen *screen)
{
    const Game *game = screen->game;
    const Match *match = game->play.match;
    help_follow(&screen->help, app, screen->game);
    if (match == NULL || screen->scene == game->scene) {
        return;
    }
    screen->scene = game->scene;
    rehearsal_view_reset(&screen->rehearsal);
    inspector_forget(&screen->inspector);
    screen->help_overlay = (PlanOverlay){0};
    screen->banter.chapter = story_chapter(app, screen);
    screen->kill_cams = SET_ROOM_CAPACITY;
    if (play_screen_place(app, screen) >= 0) {
        if (progress_reach(&app->profile.progress, match->def.set->id, match->run.room)) {
            profile_save_progress(&app->profile);
        }
        /* A party's clock cannot stop for one player's picture. */
        const bool has_kill_cams =
            !game_is_online(game) && match->world->outcome == OUTCOME_RUNNING;
        screen->kill_cams = has_kill_cams ? rooms_cleared_before(app, screen) : screen->kill_cams;
    }
    if (game->mode == &EXPEDITION_MODE) {
        app_log(app, "expedition %s", match->def.set->name);
    }
    /* Offline, practice waits with it on screen, so by now it has been read. */
    screen->shows_debrief = screen->shows_debrief && game_is_online(game);
    game_view_enter(&screen->game_view, app, match);
}

static PlayPage page_due(const PlayScreen *screen)
{
    const Game *game = screen->game;
    const OnlinePhase phase =
        game_is_online(game) ? net_driver_phase(screen->party.net) : ONLINE_PLAYING;
    if (phase != ONLINE_PLAYING && phase != ONLINE_FINISHED &&
        !(phase == ONLINE_LOBBY && game->is_setting_out) &&
        !(phase == ONLINE_LOADING && screen->page == PAGE_NONE)) {
        return phase == ONLINE_LOBBY ? PAGE_LOBBY : PAGE_WAITING;
    }
    return game_is_over(game) ? PAGE_RESULTS : PAGE_NONE;
}

/* Only a speedrun and a party's sets drive it. */
static void follow_mode(App *app, PlayScreen *screen)
{
    Game *game = screen->game;
    if (screen->mode == NULL && (game->mode == &SPEEDRUN_MODE || game_is_online(game))) {
        livesplit_destroy(screen->livesplit);
        game->livesplit = screen->livesplit = timer_options_call_livesplit(app);
    }
    race_overlay_close(&screen->race);
    toasts_end_fight(&app->toasts);
    if (screen->mode == &PRACTICE_MODE) {
        practice_tools_close(app, &screen->practice);
    }
    screen->mode = game->mode;
    screen->shows_debrief = false;
    app_log(app, "game %s", game->mode != NULL ? game->mode->name : "none");
}

static void follow_page(App *app, PlayScreen *screen, bool is_new_mode)
{
    const PlayPage page = page_due(screen);
    if (page != screen->page || is_new_mode) {
        app_close_above(app, screen);
    } else if (page == PAGE_NONE || !app_is_on_top(app, screen)) {
        return;
    }
    screen->page = page;
    if (page == PAGE_RESULTS) {
        results_screen_open(app, screen);
    } else if (page == PAGE_LOBBY) {
        party_lobby_open(app, screen);
    } else if (page == PAGE_WAITING) {
        party_waiting_open(app, screen);
    }
}

void play_screen_follow(App *app, PlayScreen *screen)
{
    const Game *game = screen->game;
    const bool is_new_mode = screen->mode != game->mode;
    if (is_new_mode) {
        follow_mode(app, screen);
    }
    follow_scene(app, screen);
    follow_page(app, screen, is_new_mode);
    storybook_offer_prologue(app, screen);
}

/* The party begins the edited room again. A replay and a record are of one edition, so the run so
 * far is filed, and another starts here. */
static void take_up_edit(PlayScreen *screen, const RoomSet *edited)
{
    Game *game = screen->game;
    Course course = game->play.bundle->course;
    AttemptDef def = game->play.def;
    course.sets[def.set] = *edited;
    def.book = game->play.bundle->book;
    def.course = &course;
    if (def.run.room == 0 || def.run.finished) {
        def.run = (Run){.room_checkpoints = def.idle_bots};
    }
    /* Undoing an edit must not buy a free retry in the campaign. */
    if (game_start(game, def) && def.run.room > 0) {
        game_flag(game, REPLAY_ASSISTED);
    }
}

static void watch_for_edits(App *app, PlayScreen *screen, double seconds)
{
    const Game *game = screen->game;
    if ((game->mode == &SET_MODE || game->mode == &PRACTICE_MODE) && !game_is_online(game)) {
        RoomSet *edited = hot_reload_advance(&screen->reload, app, game->play.match, seconds);
        if (edited != NULL) {
            take_up_edit(screen, edited);
        }
        room_set_destroy(edited);
    }
}

static void read_keys(App *app, PlayScreen *screen, double seconds)
{
    Game *game = screen->game;
    if (game->mode == &PRACTICE_MODE) {
        practice_tools_read_keys(app, screen);
    } else if (game->mode == &SPEEDRUN_MODE && game_leads(game) &&
               game_view_take(app, ACTION_NEW_RUN)) {
        game_start_over(game);
    }
    /* Only now, since those keys may have replaced it. */
    const World *world = game->play.match != NULL ? game->play.match->world : NULL;
    help_read_keys(app, screen);
    screen->inspector.shows_sight ^= game_view_take(app, ACTION_SIGHT);
    if (game_view_take(app, ACTION_DEBRIEF)) {
        screen->shows_debrief = !screen->shows_debrief && game_debrief(game) != NULL;
    }
    if (screen->shows_debrief && game->mode != &PRACTICE_MODE &&
        game_view_take(app, ACTION_PAUSE)) {
        screen->shows_debrief = false;
    }
    if (game_is_online(game)) {
        party_link_read_keys(app, screen, seconds);
    } else {
        game_view_seat_players(app, world, ALL_HEROES);
    }
    if (game_view_take(app, ACTION_PAUSE) || (app->events.interrupted && !game_is_online(game))) {
        screen->party.holds_pause = world != NULL && !world_is_breaching(world);
        if (screen->party.holds_pause) {
            game_pause(game, true);
        }
        pause_screen_open(app, screen);
    } else if (game_is_online(game) && game->def.driver->paused) {
        app_forget_presses(app);
    }
}

bool play_screen_owes_kill_cam(const PlayScreen *screen)
{
    const Match *match = screen->game->play.match;
    return match->run.room >= screen->kill_cams && match->world->outcome == OUTCOME_CLEARED;
}

static bool kill_cam_is_due(const PlayScreen *screen)
{
    const World *world = screen->game->play.match->world;
    return play_screen_owes_kill_cam(screen) &&
           (world->tick >= world_end_tick(world) + KILL_CAM_DELAY_TICKS ||
            world->departure != DEPARTURE_NONE);
}

static void tick(App *app, PlayScreen *screen)
{
    Game *game = screen->game;
    Match *match = game->play.match;
    Command commands[HERO_COUNT] = {0};
    const bool is_practice = game->mode == &PRACTICE_MODE;
    if (app_is_on_top(app, screen) && !rehearsal_view_has_the_controls(&screen->rehearsal)) {
        const HeroSet taken =
            play_screen_humans(app, screen) | (is_practice ? practice_replayed(game) : 0);
        game_view_steer(&screen->game_view, app, match, ALL_HEROES & ~taken, commands);
    }
    if (is_practice && practice_tools_take_tick(screen)) {
        return;
    }
    const bool was_decided = game_attempt_is_decided(game);
    const bool was_breached = match->world->breach_tick != 0;
    game_step(game, commands);
    if (game_attempt_is_decided(game) && !was_decided) {
        screen->shows_debrief = screen->shows_debrief || is_practice;
    } else if (match->world->breach_tick != 0 && !was_breached) {
        screen->shows_debrief = false;
    }
    game_view_observe(&screen->game_view, app, match);
    help_follow(&screen->help, app, game);
    if (kill_cam_is_due(screen)) {
        screen->kill_cams = SET_ROOM_CAPACITY;
        kill_cam_open(app, game_last_recording(game));
        game_pause(game, true);
    }
}

static void show_changes(App *app, PlayScreen *screen)
{
    Game *game = screen->game;
    const Speedrun *run = game->play.speedrun;
    if (game->error.text[0] != '\0') {
        toasts_warn(&app->toasts, game->error.text);
        game->error.text[0] = '\0';
    }
    const bool is_best = run != NULL && run->is_best;
    if (is_best && !screen->told_best) {
        app_log(app, "record %s %d", run->course.id, run->watch.ticks);
        if (game->mode == &PRACTICE_MODE ||
            (game->mode == &SET_MODE && record_best_ticks(&run->before) != 0)) {
            toasts_add(&app->toasts,
                       phrase("New best run time: %s", phrase_of_time(run->watch.ticks).text).text,
                       COLOUR_GOLD);
        }
    }
    screen->told_best = is_best;
}

static void apply_settings(const App *app, PlayScreen *screen)
{
    const Settings *settings = &app->profile.settings;
    Game *game = screen->game;
    game->seats = local_players_steered(&app->locals);
    game->assists = (Assists){settings->game_speed, settings->room_checkpoints,
                              settings->sloppy_bots, settings->begin_in_place};
    if (game->mode == &PRACTICE_MODE) {
        game->assists.speed = practice_tools_speed(&screen->practice, settings->game_speed);
    }
}

static void advance(App *app, void *self, double seconds)
{
    PlayScreen *screen = self;
    Game *game = screen->game;
    watch_for_edits(app, screen, seconds);
    play_screen_follow(app, screen);
    banter_advance(app, screen, seconds);
    rehearsal_view_advance(&screen->rehearsal, app, game, seconds, app_is_on_top(app, self));
    if (app_is_on_top(app, self) && game->mode != NULL) {
        read_keys(app, screen, seconds);
    }
    apply_settings(app, screen);
    if (!game_is_online(game)) {
        game_pause(game, !app_is_on_top(app, self));
    }
    game_update(game, app->seconds);
    party_link_advance(app, screen, seconds);
    for (play_screen_follow(app, screen); game_next_tick(game); tick(app, screen)) {
        play_screen_follow(app, screen);
    }
    play_screen_follow(app, screen);
    game_flush(game);
    recap_banner_advance(app, screen, seconds);
    show_changes(app, screen);
    if (screen->livesplit != NULL) {
        livesplit_update(screen->livesplit, app->seconds);
    }
    const World *world = game->play.match != NULL ? game->play.match->world : NULL;
    app->mood = world != NULL ? mood_calm(mood_theme_of(world)) : app->mood;
    if (game->mode == NULL && !game_is_online(game)) {
        app_close(app, self);
    } else if (screen->page == PAGE_NONE && (app_is_on_top(app, self) || game_is_online(game))) {
        app->mood = world != NULL ? mood_of(world) : app->mood;
        app_animate(app);
    }
}

static void draw_debrief(App *app, const PlayScreen *screen, Prompts *prompts)
{
    const Game *game = screen->game;
    const Debrief *debrief = game_debrief(game);
    const World *world = game->play.match->world;
    const View *view = screen->game_view.view;
    const HeroClass hero = hud_reader(app)->hero;
    if (debrief == NULL || screen->practice.rewinding) {
        return;
    }
    if (screen->shows_debrief) {
        const Vec2 at = hero != NO_HERO ? view_place_of(view, actor_hero(hero)) : vec2(0, 0);
        debrief_number_enemies(&app->ui, view, world, debrief);
        debrief_panel_draw(&app->ui, hud_frame_for(&app->ui, world), view_to_pixel(view, at),
                           debrief);
    }
    if (hud_reader(app)->picked == NO_HERO &&
        (world->breach_tick == 0 || game_attempt_is_decided(game))) {
        prompts_add(prompts, ACTION_DEBRIEF, screen->shows_debrief ? "Hide" : "Debrief");
    }
}

static void add_pace_prompts(Prompts *prompts, const Game *game)
{
    const World *world = game->play.match->world;
    if (game_is_skipping(game)) {
        *prompts =
            (Prompts){.lead = phrase(world->outcome == OUTCOME_CLEARED ? "On to the next room"
                                                                       : "To your places")};
    } else if (game->held_count.due_tick != 0) {
        *prompts = (Prompts){.lead = phrase("The count waits for the bots to take their places")};
        prompts_add(prompts, ACTION_COUNTDOWN, "Count now");
    } else {
        rehearsal_add_prompt(prompts, game);
    }
}

static void mark_floor(void *self, const Painter *painter)
{
    const App *app = self;
    help_mark_floor(app, app->play, painter);
    inspector_mark_floor(&app->play->inspector, painter, app->play->game->play.match->world);
}

static void backdrop(App *app, void *self)
{
    PlayScreen *screen = self;
    const Game *game = screen->game;
    const Match *match = game->play.match;
    follow_scene(app, screen);
    if (match == NULL || game->mode == NULL) {
        title_draw_backdrop(app);
        return;
    }
    next_rooms_paint(&screen->next_rooms, app, game, &screen->game_view);
    GameViewDef view_def = {.fraction = game->def.driver->fraction, .marks = {mark_floor, app}};
    HudDef hud = {match, .prompts = prompts_for_set(
                             app, match, play_screen_humans(app, screen) & ~game->input.idle)};
    if (rehearsal_view_draw(&screen->rehearsal, app, game, hud_frame_for(&app->ui, match->world),
                            &hud)) {
        const Prompts prompts = hud.prompts;
        party_link_add_to_hud(&screen->party, &hud);
        hud.prompts = prompts;
        hud_draw(app, &hud);
        return;
    }
    view_def.hidden_plans = help_replaces_orders(app, screen) ? ALL_HEROES : 0;
    inspector_look(&screen->inspector, app, &screen->game_view, match->world, &view_def);
    if (game->mode == &PRACTICE_MODE) {
        practice_tools_draw(app, screen, view_def, &hud);
    } else if (game->mode == &SPEEDRUN_MODE) {
        race_overlay_draw(app, screen, view_def, &hud);
    } else {
        game_view_draw(&screen->game_view, app, match, view_def);
    }
    add_pace_prompts(&hud.prompts, game);
    help_draw(app, screen, &hud);
    if (hud.advice[0] == '\0') {
        text_copy(hud.advice, sizeof hud.advice, lesson_for(app, screen));
    }
    rehearsal_view_draw_part(&screen->rehearsal, app, screen->game_view.view, &hud);
    banter_draw(app, screen);
    inspector_draw_cards(&screen->inspector, app, &screen->game_view, match);
    draw_debrief(app, screen, &hud.prompts);
    hud.has_low_panel = screen->shows_debrief;
    if (game->expedition != NULL && game->expedition->phase == EXPEDITION_BETWEEN) {
        hud.prompts = (Prompts){.lead = phrase("The masons are finishing the next room…")};
    }
    party_link_add_to_hud(&screen->party, &hud);
    party_link_draw(app, screen);
    if (banter_takes_row(app, screen)) {
        hud.prompts = (Prompts){0};
    }
    game_view_draw_hud(&screen->game_view, app, &hud);
    banter_draw_row(app, screen);
    recap_banner_draw(app, screen);
}

static void close_screen(App *app, void *self)
{
    PlayScreen *screen = self;
    next_rooms_clear(&screen->next_rooms);
    game_leave(screen->game);
    follow_mode(app, screen);
    show_changes(app, screen);
    party_link_close(app, &screen->party);
    game_destroy(screen->game);
    livesplit_destroy(screen->livesplit);
    race_overlay_close(&screen->race);
    rehearsal_view_close(&screen->rehearsal);
    inspector_forget(&screen->inspector);
    help_free(&screen->help);
    game_view_close(&screen->game_view);
    app->play = app->play == screen ? screen->below : app->play;
}

static void load_plans(void *profile, Match *match)
{
    for (int room = 0; room < match->def.set->count; room++) {
        match->plans[room] = profile_load_plan(profile, match->def.set, room);
    }
}

static void save_plans(void *profile, const Match *match)
{
    for (int room = 0; room < match->def.set->count; room++) {
        profile_save_plan(profile, match->def.set, room, &match->plans[room]);
    }
}

PlayScreen *play_screen_open(App *app, Driver *driver)
{
    static const ScreenType TYPE = {"play", sizeof(PlayScreen), advance, backdrop,
                                    .close = close_screen};
    PlayScreen *screen = app_push(app, &TYPE);
    Profile *profile = &app->profile;
    screen->owner = (GameOwner){profile->settings.name,
                                profile->folder.text,
                                app->data_folder.text,
                                app->book,
                                &app->campaign,
                                load_plans,
                                save_plans,
                                profile};
    screen->game = game_create(&(GameDef){driver, .owner = &screen->owner, .count_waits = true});
    screen->reload.screen = screen;
    screen->below = app->play;
    app->play = screen;
    game_view_open(&screen->game_view, app);
    apply_settings(app, screen);
    return screen;
}
