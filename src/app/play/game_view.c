#include "app/play/game_view.h"

#include "app/input/bot_orders.h"
#include "app/input/player_command.h"
#include "app/play/shop_card.h"

enum { LAST_DEATHS_TICKS = 3 * TICKS_PER_SECOND };

void arena_open(Arena *arena, App *app)
{
    *arena = (Arena){.view = view_create()};
    if (app->couch.count == 1) {
        const HeroClass hero = app->couch.players[0].hero;
        app->couch = couch_for_one(app->devices.latest,
                                   hero != NO_HERO ? hero : (HeroClass)app->profile.settings.hero);
    }
}

void arena_close(Arena *arena)
{
    view_destroy(arena->view);
}

void arena_enter(Arena *arena, App *app, const Match *match)
{
    const bool same_room = arena->room == match->world->room;
    FOR_EACH_HERO (seat) {
        arena->last_deaths[seat] = same_room ? arena->deaths[seat] : (Blow){0};
        arena->deaths[seat] = (Blow){0};
    }
    for (int i = 0; i < app->couch.count && !same_room; i++) {
        app->couch.players[i].cursor = vec2(0, 0);
        app->couch.players[i].picked = NO_HERO;
    }
    /* A key that is still held from the last room must not open a door or cast a vote. */
    if (!same_room && match->world->room->has_one_try) {
        app_release_input(app);
    }
    arena->overlay = (PlanOverlay){0};
    arena->room = match->world->room;
    arena->drawn = arena->drawn && same_room;
    view_enter(arena->view, match->world);
    app_log(app, "attempt %d room %d", match->attempts, match->run.room + 1);
}

void arena_seat_players(App *app, const World *world, HeroSet free_heroes)
{
    Couch *couch = &app->couch;
    const int count = couch->count;
    if (app->news.newcomer >= 0) {
        const int place = couch_join(couch, &app->devices, app->news.newcomer, free_heroes);
        app->devices.all[app->news.newcomer].presses[ACTION_PICK] = 0;
        app->devices.all[app->news.newcomer].presses[ACTION_PAUSE] = 0;
        if (couch->count > count) {
            const HeroClass hero = couch->players[place].hero;
            notices_add(&app->notices,
                        phrase("Player %d joins as the %s", place + 1, HERO_TITLES[hero]).text,
                        colour_of_hero(hero));
        }
    }
    for (int i = 0; i < couch->count; i++) {
        Player *player = &couch->players[i];
        if (player->unplugged || !device_take(&app->devices.all[player->device], ACTION_SWAP)) {
            continue;
        }
        const HeroSet others = free_heroes & ~couch_heroes(couch);
        const HeroSet living =
            world != NULL ? others & world_heroes_with(world, LIFE_ALIVE) : others;
        if (living != 0) {
            player->hero = hero_after(player->hero, living);
            player->picked = NO_HERO;
            app_log(app, "player %d steers %s", i + 1, HERO_NAMES[player->hero]);
        }
    }
}

bool arena_take(App *app, Action action)
{
    bool taken = false;
    for (int i = 0; i < app->couch.count; i++) {
        taken = device_take(&app->devices.all[app->couch.players[i].device], action) || taken;
    }
    return taken;
}

void arena_steer(Arena *arena, App *app, Match *match, HeroSet bots, Command commands[HERO_COUNT])
{
    for (int i = 0; i < app->couch.count; i++) {
        Player *player = &app->couch.players[i];
        if (player->unplugged || player->hero == NO_HERO) {
            continue;
        }
        const SteeringDef def = {
            .world = match->world,
            .settings = &app->profile.settings,
            .pointer = arena->drawn ? view_to_room(arena->view, app->devices.pointer)
                                    : match->world->heroes[player->hero].aim,
        };
        commands[player->hero] = steer(player, &app->devices.all[player->device], &def);
        ordering_apply(app, player, match, bots, &commands[player->hero]);
    }
}

static void rumble(App *app, Actor actor, double strength, Uint32 milliseconds)
{
    const int place =
        actor.kind == ACTOR_HERO ? couch_steerer(&app->couch, (HeroClass)actor.index) : -1;
    SDL_GameController *pad =
        place >= 0 ? app->devices.all[app->couch.players[place].device].pad : NULL;
    if (pad != NULL && app->profile.settings.rumble) {
        const Uint16 level = (Uint16)(strength * UINT16_MAX);
        SDL_GameControllerRumble(pad, level, level, milliseconds);
    }
}

static void observe_event(Arena *arena, App *app, const World *world, const Event *event)
{
    const Phrase words = phrase_of_event(world, event);
    if (words.text[0] != '\0') {
        notices_add(&app->notices, words.text, colour_of_hero((HeroClass)event->who.index));
    }
    if (event->kind == EVENT_DIED) {
        rumble(app, event->by, 0.3, 70);
        rumble(app, event->who, 1, 300);
        app_log(app, "death of %s by %s", phrase_of_actor(world, event->who).text,
                phrase_of_actor(world, event->by).text);
        if (event->who.kind == ACTOR_HERO) {
            arena->deaths[event->who.index] = world->heroes[event->who.index].death;
        }
    } else if (event->kind == EVENT_SHIELD_BROKE) {
        rumble(app, event->who, 0.7, 150);
    } else if (event->kind == EVENT_CLEARED || event->kind == EVENT_WIPED) {
        app_log(app, event->kind == EVENT_CLEARED ? "cleared" : "wiped");
    } else if (event->kind == EVENT_GO) {
        app_log(app, "go");
        for (int i = 0; i < app->couch.count; i++) {
            app->couch.players[i].picked = NO_HERO;
        }
    }
}

void arena_observe(Arena *arena, App *app, const World *world)
{
    view_tick(arena->view, world);
    audio_play_events(app->audio, world);
    for (int i = 0; i < world->events.count; i++) {
        observe_event(arena, app, world, &world->events.items[i]);
    }
}

/* A restart comes too soon for the last death to be studied, so its line stays a little longer. */
static void draw_last_deaths(const Arena *arena, Ui *ui, const World *world)
{
    const double opacity = 1.5 * (1 - (double)world->tick / LAST_DEATHS_TICKS);
    for (int seat = 0; seat < HERO_COUNT && opacity > 0; seat++) {
        const Blow *death = &arena->last_deaths[seat];
        const Vec2 at = view_to_pixel(arena->view, death->at);
        if (death->stamp.tick != 0) {
            canvas_dashed_line(ui->canvas, view_to_pixel(arena->view, death->from), at,
                               (Stroke){3 * ui->unit, colour_fade(COLOUR_DANGER, opacity)}, 0);
            canvas_sprite(ui->canvas, (SpriteDraw){"skull", at, .height = 26 * ui->unit,
                                                   .tint = colour_fade(
                                                       colour_of_hero((HeroClass)seat), opacity)});
        }
    }
}

static void log_frame(Arena *arena, const App *app)
{
    const Vec2 corner = view_to_pixel(arena->view, vec2(0, 0));
    if (!arena->drawn || !vec2_within(corner, arena->logged_corner, 0.5)) {
        arena->logged_corner = corner;
        app_log(app, "view %.0f %.0f %.0f", corner.x, corner.y,
                view_tile_pixels(arena->view) * 100);
    }
}

void arena_draw(Arena *arena, App *app, const Match *match, ArenaLook look)
{
    Ui *ui = &app->ui;
    const Settings *settings = &app->profile.settings;
    Rect frame = hud_frame_for(ui, match->world);
    frame.w -= look.right_margin;
    arena->view_def = (ViewDef){frame,
                                look.fraction,
                                couch_heroes(&app->couch),
                                !settings->shake,
                                !settings->flashes,
                                look.show_sight};
    view_draw(arena->view, ui->canvas, match->world, &arena->view_def);
    log_frame(arena, app);
    arena->drawn = true;
    audio_set_view(
        app->audio, real_max(view_to_room(arena->view, vec2(0, 0)).x, 0),
        real_min(view_to_room(arena->view, vec2(frame.w, 0)).x, match->world->room->width));
    plan_overlay_draw(&arena->overlay, ui,
                      &(PlanOverlayDef){match, arena->view, &match->plans[match->run.room],
                                        ALL_HEROES & ~look.hidden_plans});
    draw_last_deaths(arena, ui, match->world);
}

static void draw_cursor(const Arena *arena, App *app, const Player *player)
{
    const Vec2 pointer = app->devices.pointer;
    if (player->device == KEYBOARD && player->picked == NO_HERO) {
        canvas_sprite(app->ui.canvas, (SpriteDraw){"cursor", pointer, .height = 30 * app->ui.unit,
                                                   .tint = colour_of_hero(player->hero)});
    } else if (player->device == KEYBOARD) {
        view_draw_cursor(arena->view, view_to_room(arena->view, pointer), player->picked);
    } else if (player->pinging || (player->picked != NO_HERO && !vec2_is_zero(player->cursor))) {
        view_draw_cursor(arena->view, player->cursor,
                         player->picked != NO_HERO ? player->picked : player->hero);
    }
}

void arena_draw_hud(const Arena *arena, App *app, const HudDef *hud)
{
    hud_draw(app, hud);
    ware_cards_draw(app, arena->view, hud->match->world);
    for (int i = 0; i < app->couch.count && !app_shows_menu(app); i++) {
        if (app->couch.players[i].hero != NO_HERO) {
            draw_cursor(arena, app, &app->couch.players[i]);
        }
    }
}
