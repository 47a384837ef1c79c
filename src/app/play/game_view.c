#include "app/play/game_view.h"

#include "app/input/player_command.h"
#include "app/orders/order_cursor.h"
#include "app/play/shop_card.h"

enum { LAST_DEATHS_TICKS = 3 * TICKS_PER_SECOND };

void game_view_open(GameView *game_view, App *app)
{
    *game_view = (GameView){.view = view_create()};
    if (app->locals.count == 1) {
        const HeroClass hero = app->locals.players[0].hero;
        app->locals = local_players_for_one(
            app->devices.latest, hero != NO_HERO ? hero : (HeroClass)app->profile.settings.hero);
    }
}

void game_view_close(GameView *game_view)
{
    view_destroy(game_view->view);
}

void game_view_enter(GameView *game_view, App *app, const Match *match)
{
    const bool same_room = game_view->room == match->world->room;
    FOR_EACH_HERO (seat) {
        game_view->last_deaths[seat] = same_room ? game_view->deaths[seat] : (HitInfo){0};
        game_view->deaths[seat] = (HitInfo){0};
    }
    for (int i = 0; i < app->locals.count && !same_room; i++) {
        app->locals.players[i].cursor = vec2(0, 0);
    }
    /* A key that is still held from the last attempt must not open a door or cast a vote. */
    if (!same_room || game_view->attempts != match->attempts) {
        app_release_input(app);
        celebration_end(&game_view->celebration, app);
    }
    orders_view_enter(&game_view->orders, app, same_room);
    game_view->attempts = match->attempts;
    game_view->room = match->world->room;
    game_view->drawn = game_view->drawn && same_room;
    view_enter(game_view->view, match->world);
    app_log(app, "attempt %d room %d", match->attempts, match->run.room + 1);
}

void game_view_seat_players(App *app, const World *world, HeroSet free_heroes)
{
    LocalPlayers *locals = &app->locals;
    const int count = locals->count;
    if (app->events.newcomer >= 0) {
        const int place =
            local_players_join(locals, &app->devices, app->events.newcomer, free_heroes);
        app->devices.all[app->events.newcomer].presses[ACTION_PICK] = 0;
        app->devices.all[app->events.newcomer].presses[ACTION_PAUSE] = 0;
        if (locals->count > count) {
            const HeroClass hero = locals->players[place].hero;
            toasts_add(&app->toasts,
                       phrase("Player %d joins as the %s", place + 1, HERO_TITLES[hero]).text,
                       colour_of_hero(hero));
        }
    }
    for (int i = 0; i < locals->count; i++) {
        Player *player = &locals->players[i];
        if (player->unplugged || !device_take(&app->devices.all[player->device], ACTION_SWAP)) {
            continue;
        }
        const HeroSet others = free_heroes & ~local_players_heroes(locals);
        const HeroSet living =
            world != NULL ? others & world_heroes_with(world, LIFE_ALIVE) : others;
        if (living != 0) {
            player->hero = hero_after(player->hero, living);
            player_pick(player, NO_HERO);
            app_log(app, "player %d steers %s", i + 1, HERO_NAMES[player->hero]);
        }
    }
}

bool game_view_take(App *app, Action action)
{
    bool taken = false;
    for (int i = 0; i < app->locals.count; i++) {
        taken = device_take(&app->devices.all[app->locals.players[i].device], action) || taken;
    }
    return taken;
}

void game_view_steer(GameView *game_view, App *app, Match *match, HeroSet bots,
                     Command commands[HERO_COUNT])
{
    for (int i = 0; i < app->locals.count; i++) {
        Player *player = &app->locals.players[i];
        if (player->unplugged || player->hero == NO_HERO) {
            continue;
        }
        const PlayerCommandDef def = {
            .world = match->world,
            .settings = &app->profile.settings,
            .pointer = game_view->drawn ? view_to_room(game_view->view, app->devices.pointer)
                                        : match->world->heroes[player->hero].aim,
        };
        commands[player->hero] = player_command(player, &app->devices.all[player->device], &def);
        order_editor_step(&(OrderEditor){app, player, &game_view->orders.histories[i], match,
                                         game_view->drawn ? game_view->view : NULL, bots},
                          &commands[player->hero]);
    }
}

static void rumble(App *app, Actor actor, double strength, Uint32 milliseconds)
{
    const int place =
        actor.kind == ACTOR_HERO ? local_players_steerer(&app->locals, (HeroClass)actor.index) : -1;
    SDL_GameController *pad =
        place >= 0 ? app->devices.all[app->locals.players[place].device].pad : NULL;
    if (pad != NULL && app->profile.settings.rumble) {
        const Uint16 level = (Uint16)(strength * UINT16_MAX);
        SDL_GameControllerRumble(pad, level, level, milliseconds);
    }
}

static void observe_event(GameView *game_view, App *app, const World *world, const Event *event)
{
    const Phrase words = phrase_of_event(world, event);
    if (words.text[0] != '\0') {
        toasts_add_of_fight(&app->toasts, words.text, colour_of_hero((HeroClass)event->who.index));
    }
    if (event_is_death_blow(event)) {
        rumble(app, event->by, 0.3, 70);
        rumble(app, event->who, 1, 300);
    }
    if (event->kind == EVENT_DIED) {
        app_log(app, "death of %s by %s", phrase_of_actor(world, event->who).text,
                phrase_of_actor(world, event->by).text);
        if (event->who.kind == ACTOR_HERO) {
            game_view->deaths[event->who.index] = world->heroes[event->who.index].death;
        }
    } else if (event->kind == EVENT_SHIELD_BROKE) {
        rumble(app, event->who, 0.7, 150);
    } else if (event->kind == EVENT_CLEARED || event->kind == EVENT_WIPED) {
        app_log(app, event->kind == EVENT_CLEARED ? "cleared" : "wiped");
    } else if (event->kind == EVENT_GO) {
        app_log(app, "go");
    }
}

void game_view_observe(GameView *game_view, App *app, const Match *match)
{
    const World *world = match->world;
    const HeroSet cued = orders_view_observe(&game_view->orders, app, match);
    FOR_EACH_HERO (seat) {
        if (hero_in(cued, seat)) {
            rumble(app, actor_hero(seat), 0.6, 120);
        }
    }
    view_tick(game_view->view, world);
    celebration_observe(&game_view->celebration, app, match, game_view->view);
    audio_play_events(app->audio, world);
    if (view_king_enters(game_view->view, world)) {
        audio_play(app->audio, UI_SOUND_KING_ENTRANCE);
    }
    for (int i = 0; i < world->events.count; i++) {
        observe_event(game_view, app, world, &world->events.items[i]);
    }
}

/* A restart comes too soon for the last death to be studied, so its line stays a little longer. */
static void draw_last_deaths(const GameView *game_view, Ui *ui, const World *world)
{
    const double opacity = 1.5 * (1 - (double)world->tick / LAST_DEATHS_TICKS);
    for (int seat = 0; seat < HERO_COUNT && opacity > 0; seat++) {
        const HitInfo *death = &game_view->last_deaths[seat];
        const Vec2 at = view_to_pixel(game_view->view, death->at);
        if (death->tick != 0) {
            canvas_dashed_line(ui->canvas, view_to_pixel(game_view->view, death->from), at,
                               (Stroke){3 * ui->unit, colour_fade(COLOUR_DANGER, opacity)}, 0);
            canvas_sprite(ui->canvas, (SpriteDraw){"skull", at, .height = 26 * ui->unit,
                                                   .tint = colour_fade(
                                                       colour_of_hero((HeroClass)seat), opacity)});
        }
    }
}

static void log_frame(GameView *game_view, const App *app)
{
    const Vec2 corner = view_to_pixel(game_view->view, vec2(0, 0));
    if (!game_view->drawn || !vec2_within(corner, game_view->logged_corner, 0.5)) {
        game_view->logged_corner = corner;
        app_log(app, "view %.0f %.0f %.0f", corner.x, corner.y,
                view_tile_pixels(game_view->view) * 100);
    }
}

void game_view_draw(GameView *game_view, App *app, const Match *match, GameViewDef view_def)
{
    Ui *ui = &app->ui;
    const Settings *settings = &app->profile.settings;
    Rect frame = hud_frame_for(ui, match->world);
    frame.w -= view_def.right_margin;
    game_view->view_def = (ViewDef){frame,
                                    view_def.fraction,
                                    local_players_heroes(&app->locals),
                                    !settings->shake,
                                    !settings->flashes,
                                    view_def.show_sight,
                                    view_def.held_ticks,
                                    view_def.watcher,
                                    .marks = view_def.marks};
    OrdersPicture orders = {&game_view->orders, app, match, game_view->view,
                            ALL_HEROES & ~view_def.hidden_plans};
    ViewDef with_orders = game_view->view_def;
    with_orders.raised_marks = (RoomMarks){orders_view_draw_marks, &orders};
    view_draw(game_view->view, ui->canvas, match->world, &with_orders);
    log_frame(game_view, app);
    game_view->drawn = true;
    audio_set_view(
        app->audio, real_max(view_to_room(game_view->view, vec2(0, 0)).x, 0),
        real_min(view_to_room(game_view->view, vec2(frame.w, 0)).x, match->world->room->width));
    orders_view_draw_labels(&orders);
    draw_last_deaths(game_view, ui, match->world);
}

static void draw_cursor(const GameView *game_view, App *app, const Match *match,
                        const Player *player)
{
    order_cursor_draw(&app->ui, player, match, game_view->view);
    if (player->picked != NO_HERO) {
        return;
    }
    if (player->device == KEYBOARD) {
        canvas_sprite(app->ui.canvas,
                      (SpriteDraw){"cursor", app->devices.pointer, .height = 30 * app->ui.unit,
                                   .tint = colour_of_hero(player->hero)});
    } else if (player->pinging) {
        view_draw_cursor(game_view->view, player->cursor, player->hero);
    }
}

void game_view_draw_hud(const GameView *game_view, App *app, const HudDef *hud)
{
    HudDef with_orders = *hud;
    with_orders.strips = local_players_ordering(&app->locals);
    hud_draw(app, &with_orders);
    orders_view_draw_strips(&game_view->orders, app, hud->match);
    shop_cards_draw(app, game_view->view, hud->match->world);
    celebration_draw(&game_view->celebration, app, hud);
    for (int i = 0; i < app->locals.count && !app_shows_menu(app); i++) {
        if (app->locals.players[i].hero != NO_HERO) {
            draw_cursor(game_view, app, hud->match, &app->locals.players[i]);
        }
    }
}
