/* The browser calls for each frame, and the page tells of what SDL does not see there. */
#include <SDL.h>

#include "app/app.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/page.h"
#include "base/wall_clock.h"

typedef struct {
    App *app;
    double last_seconds;
    Hash clipboard; /* of SDL's own, as it was when the browser's last agreed with it */
} MainLoop;

static void drop(const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
} /* NOLINT(clang-analyzer-unix.Malloc): app_frame frees it */

/* A page may read the clipboard only as the player pastes, so the keys are held back until then. */
static void paste(MainLoop *loop, const char *text)
{
    SDL_SetClipboardText(text);
    loop->clipboard = hash_of_text(text);
    const SDL_Keysym keys = {SDL_SCANCODE_UNKNOWN, SDLK_INSERT, .mod = KMOD_SHIFT};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keys}});
}

static void compose(const char *text)
{
    SDL_PushEvent(&(SDL_Event){
        .editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text), .start = -1}});
} /* NOLINT(clang-analyzer-unix.Malloc): app_frame frees it */

static void type(const char *text)
{
    while (*text != '\0') {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        SDL_PushEvent(&event);
    }
}

static void handle(MainLoop *loop, PageEvent event, const char *text)
{
    App *app = loop->app;
    switch (event) {
    case PAGE_DROPPED:
        drop(text);
        break;
    case PAGE_PASTED:
        paste(loop, text);
        break;
    case PAGE_COMPOSING:
        compose(text);
        break;
    case PAGE_COMPOSED:
        compose("");
        type(text);
        break;
    case PAGE_FULL_SCREEN:
    case PAGE_WINDOWED:
        app->profile.settings.fullscreen = event == PAGE_FULL_SCREEN;
        break;
    case PAGE_SOUND_ARRIVED:
        app_start_sound(app);
        app_apply_settings(app);
        app_log(app, "sound %s", app->audio != NULL ? "on" : "off");
        break;
    case PAGE_SAVES_CHANGED:
        profile_save_progress(&app->profile);
        break;
    case PAGE_WARNING:
        toasts_warn(&app->toasts, text);
        break;
    case PAGE_CLOSING:
        app->quitting = true;
        break;
    case PAGE_NOTHING:
        break;
    }
    app->needs_redraw = true;
}

static void share_clipboard(MainLoop *loop)
{
    char *text = SDL_GetClipboardText();
    if (hash_of_text(text).value != loop->clipboard.value) {
        loop->clipboard = hash_of_text(text);
        page_copy_text(text);
    }
    SDL_free(text);
}

static double run_frame(void *context)
{
    MainLoop *loop = context;
    App *app = loop->app;
    char text[PATH_SIZE];
    for (PageEvent event; (event = page_next_event(text, sizeof text)) != PAGE_NOTHING;) {
        handle(loop, event, text);
    }
    if (app->quitting) {
        app_destroy(app);
        free(loop);
        return 0;
    }
    const double now = wall_seconds();
    app_frame(app, now - loop->last_seconds);
    loop->last_seconds = now;
    if (app->mood.pace != PACE_BREACH) {
        audio_warm(app->audio);
    }
    if (app->profile.progress_unsaved) { /* A hidden tab may be ended without notice. */
        profile_save_progress(&app->profile);
    }
    share_clipboard(loop);
    page_set_typing(app->ui.typing, app->input_method.area.x, app->input_method.area.y);
    return app->rest_seconds;
}

void app_run(App *app)
{
    MainLoop *loop = NEW(MainLoop, 1);
    *loop = (MainLoop){app, wall_seconds(), hash_of_text("")};
    page_run_frames(run_frame, loop);
}
