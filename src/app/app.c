#include "app/app.h"

#include <SDL.h>
#include <assert.h>
#include <stdarg.h>

#include "app/frame.h"
#include "app/input/pad_file.h"
#include "app/menus/room_pictures.h"
#include "app/platform/platform.h"
#include "app/screens.h"
#include "app/story/story.h"
#include "base/memory.h"
#include "base/text.h"

static bool load_content(App *app, Error *err)
{
    Warnings warnings = {0};
    app->book = rulebook_load(path_join(app->data_folder.text, "assets/data").text, &warnings, err);
    if (warnings.count > 0) {
        toasts_warn(&app->toasts, warnings.items[0].text);
    }
    return app->book != NULL &&
           campaign_load(&app->campaign, path_join(app->data_folder.text, "rooms").text,
                         &app->book->rules, err);
}

void app_start_sound(App *app)
{
    Error silence;
    app->ui.audio = app->audio = audio_open(app->data_folder.text, &silence);
    if (app->audio == NULL) {
        toasts_warn(&app->toasts, silence.text);
    }
}

static bool start_up(App *app, Error *err)
{
    const char *data_folder = app->data_folder.text;
    if (!load_content(app, err) ||
        !window_open(&app->window, &app->profile.settings, data_folder, err)) {
        return false;
    }
    pad_file_apply(&app->profile);
    if (PLATFORM.has_sound_at_once) {
        app_start_sound(app);
    }
    return true;
}

App *app_create(const char *data_folder, Error *err)
{
    App *app = NEW(App, 1);
    text_copy(app->data_folder.text, sizeof app->data_folder.text, data_folder);
    app->logging = SDL_getenv("KINGSBREACH_LOG") != NULL;
    profile_open(&app->profile, &app->toasts);
    app->profile.campaign = &app->campaign;
    /* The title's picture takes as long as all the rest. A full screen's size is not known yet. */
    const Settings *settings = &app->profile.settings;
    const SDL_Rect size = window_place_on(
        &(Desktop){0}, (SDL_Rect){.w = settings->window_width, .h = settings->window_height});
    Preload *backdrop = settings->fullscreen || settings->maximised || !PLATFORM.owns_window
                            ? NULL
                            : title_preload(data_folder, size.w, size.h);
    const bool started = start_up(app, err);
    preload_finish(backdrop, app->window.canvas);
    if (!started) {
        app_destroy(app);
        return NULL;
    }
    app->ui = (Ui){.canvas = app->window.canvas, .audio = app->audio};
    app->room_pictures = room_pictures_create();
    app->locals = local_players_for_one(KEYBOARD, (HeroClass)app->profile.settings.hero);
    app_apply_settings(app);
    return app;
}

void app_destroy(App *app)
{
    if (app == NULL) {
        return;
    }
    if (app->screen_count > 0) {
        app_close(app, app->screens[0].self);
        frame_sweep_screens(app);
    }
    window_remember(&app->window, &app->profile.settings);
    profile_watch_settings(&app->profile);
    room_pictures_destroy(app->room_pictures);
    profile_close(&app->profile);
    audio_close(app->audio);
    devices_close(&app->devices);
    window_close(&app->window);
    story_destroy(app->story);
    campaign_free(&app->campaign);
    rulebook_destroy(app->book);
    free(app);
}

void app_apply_settings(App *app)
{
    const Settings *settings = &app->profile.settings;
    window_apply(&app->window, settings);
    audio_set_volumes(app->audio, settings->effects_volume, settings->music_volume);
    app->needs_redraw = true;
}

void *app_push(App *app, const ScreenType *type)
{
    assert(app->screen_count < SCREEN_CAPACITY);
    void *self = memory_zeroed(1, type->size);
    app->screens[app->screen_count++] = (Screen){.type = type, .self = self};
    app->needs_redraw = true;
    return self;
}

void app_close_above(App *app, const void *self)
{
    for (int i = app->screen_count - 1; i >= 0 && app->screens[i].self != self; i--) {
        app->screens[i].closing = true;
    }
}

void app_close(App *app, const void *self)
{
    app_close_above(app, self);
    for (int i = 0; i < app->screen_count; i++) {
        app->screens[i].closing = app->screens[i].closing || app->screens[i].self == self;
    }
}

void app_back_button(App *app, const void *self, const char *text)
{
    if (ui_back_button(&app->ui, text)) {
        app_close(app, self);
    }
}

void app_end_page(App *app, const void *self, const char *back_text)
{
    app_back_button(app, self, back_text);
    ui_end_page(&app->ui);
}

bool app_is_on_top(const App *app, const void *self)
{
    int top = app->screen_count - 1;
    while (top > 0 && app->screens[top].closing) {
        top--;
    }
    return app->screens[top].self == self && !app->screens[top].closing;
}

bool app_shows_menu(const App *app)
{
    return app->screen_count > 0 && app->screens[app->screen_count - 1].type->draw != NULL;
}

static void stop_aiming_pings(App *app)
{
    for (int i = 0; i < app->locals.count; i++) {
        app->locals.players[i].pinging = false;
    }
}

void app_forget_presses(App *app)
{
    devices_forget_presses(&app->devices);
    stop_aiming_pings(app);
}

void app_release_input(App *app)
{
    devices_release(&app->devices);
    stop_aiming_pings(app);
}

void app_animate(App *app)
{
    app->needs_redraw = true;
    app->rest_seconds = 0;
}

Phrase app_key_name(const App *app, int device, Action action)
{
    const Control control = app->profile.settings.bindings.controls[device_scheme(device)][action];
    return control_name(control, app->devices.all[device].pad);
}

void app_log(const App *app, const char *format, ...)
{
    if (app->logging) {
        char line[ERROR_TEXT_SIZE];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(line, sizeof line, format, arguments);
        va_end(arguments);
        fprintf(stderr, "log: %s\n", line);
    }
}
