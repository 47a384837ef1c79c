#include "app/frame.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "app/custom_rooms/room_list.h"
#include "app/input/keys.h"
#include "app/menus/room_pictures.h"
#include "app/replays/replay_screens.h"
#include "app/saves/saves_screen.h"
#include "app/screens.h"
#include "base/text.h"
#include "game/drivers/keep_alive.h"

enum { SETTLING_PASSES = 4 };
#define LONGEST_REST_SECONDS 0.5

static const Screen *top_screen(const App *app)
{
    return &app->screens[app->screen_count - 1];
}

void frame_sweep_screens(App *app)
{
    for (int i = app->screen_count - 1; i >= 0; i--) {
        const Screen screen = app->screens[i];
        if (!screen.closing) {
            continue;
        }
        app->screen_count--;
        memmove(&app->screens[i], &app->screens[i + 1],
                (size_t)(app->screen_count - i) * sizeof screen);
        if (screen.type->close != NULL) {
            screen.type->close(app, screen.self);
        }
        free(screen.self);
        app->settled_screen = NULL;
    }
}

/* The press that changed the screen must not also act on the new one. */
static void settle_screens(App *app)
{
    frame_sweep_screens(app);
    if (app->screen_count > 0 && top_screen(app)->self != app->settled_screen) {
        app->settled_screen = top_screen(app)->self;
        app->events.press = (InputEvent){0};
        app->ui.unsettled = true;
        menu_input_stop_repeats(&app->menu_input);
        app->devices.in_menu = top_screen(app)->self != app->play;
        app_forget_presses(app);
        app_animate(app);
        app_log(app, "screen %s", top_screen(app)->type->name);
        if (top_screen(app)->type->show != NULL) {
            top_screen(app)->type->show(app, top_screen(app)->self);
        }
    }
}

static void handle_pad_change(App *app, InputEvent input)
{
    if (input.kind == INPUT_UNPLUG) {
        const int place = local_players_unplug(&app->locals, input.device);
        if (place >= 0) {
            app->events.interrupted = true;
            toasts_add(&app->toasts, phrase("Player %d's gamepad is unplugged", place + 1).text,
                       COLOUR_EMBER);
        }
    } else if (input.kind == INPUT_PLUG) {
        const int place = local_players_replug(&app->locals, input.device);
        if (place >= 0) {
            toasts_add(&app->toasts, phrase("Player %d is back", place + 1).text, COLOUR_SUCCESS);
        }
    }
}

static void handle_joystick_press(App *app, SDL_JoystickID joystick)
{
    app->events.joystick = joystick;
    if (SDL_GameControllerFromInstanceID(joystick) != NULL) {
        return;
    }
    if (app_shows_menu(app)) {
        pad_setup_screen_open(app, joystick);
    } else {
        toasts_add(&app->toasts, "That gamepad is new to the game: pause, and press it again",
                   COLOUR_EMBER);
    }
}

static bool asks_to_play(InputEvent press)
{
    return press.control == CONTROL_PAD + SDL_CONTROLLER_BUTTON_A ||
           press.control == CONTROL_PAD + SDL_CONTROLLER_BUTTON_START ||
           press.control == SDL_SCANCODE_RETURN;
}

static void handle_window_event(App *app, const SDL_Event *event)
{
    if (event->type == SDL_QUIT) {
        app->quitting = true;
    } else if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        canvas_forget(app->window.canvas);
    } else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        if (event->type == SDL_DROPFILE && !saves_screen_take_drop(app, event->drop.file) &&
            !room_list_take_drop(app, event->drop.file)) {
            text_copy(app->events.dropped.text, sizeof app->events.dropped.text, event->drop.file);
        }
        SDL_free(event->drop.file);
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        app->events.interrupted = true;
        app_release_input(app);
    }
}

static bool toggles_fullscreen(const SDL_Event *event)
{
    const SDL_Keysym *key = &event->key.keysym;
    return event->type == SDL_KEYDOWN && !event->key.repeat &&
           (key->scancode == SDL_SCANCODE_F11 ||
            (key->scancode == SDL_SCANCODE_RETURN && (key->mod & KMOD_LALT) != 0));
}

static void handle_event(App *app, const SDL_Event *event)
{
    Settings *settings = &app->profile.settings;
    if (input_method_handle(&app->input_method, &app->ui, &app->menu_input, event)) {
        app->needs_redraw = true;
        return;
    }
    if (toggles_fullscreen(event)) {
        settings->fullscreen = !settings->fullscreen;
        app_apply_settings(app);
        return;
    }
    handle_window_event(app, event);
    const InputEvent input = devices_handle(&app->devices, event, &settings->bindings,
                                            window_pixels_per_point(&app->window));
    handle_pad_change(app, input);
    /* Not on going down, which a wheel's gear lever reports at every launch. */
    if (event->type == SDL_JOYBUTTONUP) {
        handle_joystick_press(app, event->jbutton.which);
    }
    if (input.kind == INPUT_PRESS && app->events.presses++ == 0) {
        app->events.press = input;
    }
    if (input.kind == INPUT_PRESS && asks_to_play(input) &&
        local_players_holder(&app->locals, input.device) < 0) {
        app->events.newcomer = input.device;
    }
    if (app_shows_menu(app)) {
        menu_input_handle(&app->menu_input, event, &app->devices, input, app->ui.typing);
    }
    /* A stick at rest trembles all the time, and shows in no menu. */
    app->needs_redraw =
        app->needs_redraw || input.kind != INPUT_NONE ||
        (event->type != SDL_CONTROLLERAXISMOTION && event->type != SDL_JOYAXISMOTION);
}

static void draw_pass(App *app, const UiEvent *event)
{
    Ui *ui = &app->ui;
    const Screen top = *top_screen(app);
    int base = app->screen_count - 1;
    while (base > 0 && app->screens[base].type->backdrop == NULL) {
        base--;
    }
    const Phrase keys = menu_input_help(&app->devices);
    ui->idle_help = keys.text;
    canvas_begin(ui->canvas);
    ui_begin_pass(ui, app->profile.settings.interface_scale / 100.0, event);
    if (app->screens[base].type->backdrop != NULL) {
        app->screens[base].type->backdrop(app, app->screens[base].self);
    }
    if (app->screens[base].self != top.self && !top.type->undimmed) {
        canvas_rect(ui->canvas, ui->screen, colour_fade(COLOUR_NIGHT, 0.55));
    }
    if (top.type->draw != NULL) {
        top.type->draw(app, top.self);
    }
    toasts_draw(&app->toasts, ui);
    ui->idle_help = NULL;
}

/* A pass for each waiting event, and then until the widgets have stopped changing. */
static void draw(App *app)
{
    int quiet_passes = 0;
    do {
        const UiEvent event = menu_input_next(&app->menu_input);
        quiet_passes = event.kind == UI_IDLE ? quiet_passes + 1 : 0;
        draw_pass(app, &event);
        settle_screens(app);
    } while (app->screen_count > 0 && app->ui.unsettled && quiet_passes < SETTLING_PASSES);
    if (app->screen_count > 0) {
        keep_alive_begin(app->keep_alive, app->seconds);
        input_method_follow_focus(&app->input_method, &app->ui,
                                  window_pixels_per_point(&app->window));
        SDL_ShowCursor(app_shows_menu(app));
        SDL_RenderPresent(app->window.renderer);
        keep_alive_end(app->keep_alive);
    }
}

static bool next_event(const App *app, SDL_Event *event)
{
    keep_alive_begin(app->keep_alive, app->seconds);
    const bool has_one = SDL_PollEvent(event) != 0;
    keep_alive_end(app->keep_alive);
    if (has_one && (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)) {
        event->key.keysym.scancode = key_meant(&event->key.keysym);
    }
    return has_one;
}

static bool aims_with_the_mouse(const App *app)
{
    return app->screen_count > 0 && top_screen(app)->self == app->play &&
           local_players_holder(&app->locals, KEYBOARD) >= 0;
}

void app_frame(App *app, double seconds)
{
    app->events = (FrameEvents){.newcomer = -1, .joystick = NO_JOYSTICK};
    app->seconds += seconds;
    app->mood = mood_calm(MUSIC_TITLE);
    app->rest_seconds = LONGEST_REST_SECONDS;
    settle_screens(app);
    for (SDL_Event event; app->screen_count > 0 && next_event(app, &event);) {
        handle_event(app, &event);
    }
    if (app->events.dropped.text[0] != '\0') {
        viewer_screen_open_file(app, app->events.dropped.text);
    }
    if (menu_input_repeat(&app->menu_input, &app->devices, seconds)) {
        app_animate(app);
    }
    if (!app_shows_menu(app)) {
        app->menu_input.count = 0;
    }
    for (int i = 0, count = app->screen_count; i < count; i++) {
        const Screen screen = app->screens[i];
        if (screen.type->advance != NULL && !screen.closing) {
            screen.type->advance(app, screen.self, seconds);
        }
    }
    settle_screens(app);
    Error no_tune;
    if (!audio_set_mood(app->audio, app->mood, &no_tune)) {
        toasts_warn(&app->toasts, no_tune.text);
    }
    room_pictures_advance(app);
    app->needs_redraw = toasts_advance(&app->toasts, seconds) || app->needs_redraw;
    if (app->screen_count > 0 && app->needs_redraw && !window_is_hidden(&app->window)) {
        app->needs_redraw = false;
        draw(app);
    }
    window_update(&app->window, aims_with_the_mouse(app));
    profile_watch_settings(&app->profile);
    if (app->events.presses > 0) {
        app_log(app, "pressed, with the focus on %s", app->ui.focus_label);
    }
}
