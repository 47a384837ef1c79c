#include "app/window.h"

#include <SDL.h>
#include <string.h>

#include "app/platform/platform.h"
#include "gfx/svg.h"

enum { FASTEST_HZ = 500, ICON_PIXELS = 128, USUAL_TITLE_BAR = 40 };

/* Without a GPU, OpenGL is emulated, at six times the cost of SDL's own software renderer. */
static bool wants_gpu(const Settings *settings)
{
#ifdef __linux__
    if (settings->renderer == RENDERER_AUTOMATIC) {
        return folder_exists("/dev/dri") || file_exists("/dev/nvidiactl") ||
               file_exists("/dev/dxg");
    }
#endif
    return settings->renderer != RENDERER_SOFTWARE;
}

static bool has_display(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0;
}

static bool start_sdl(Error *err)
{
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1"); /* or naming a driver would switch it off */
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1"); /* Windows would hide an input method's candidates */
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1"); /* past 31 bytes of composed text */
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) {
        return error_set(err, "cannot open a window: %s", SDL_GetError());
    }
    /* With no display SDL settles for a driver that shows nothing. */
    if (SDL_GetHint(SDL_HINT_VIDEODRIVER) == NULL && !has_display()) {
        return error_set(err, "cannot open a window: there is no display (is DISPLAY set?)");
    }
    return true;
}

static void set_icon(const Window *window, const char *data_folder)
{
    Svg logo = svg_read(path_join(data_folder, "assets/sprites/logo.svg").text,
                        (SvgSize){.height = ICON_PIXELS});
    SDL_Surface *icon = svg_rasterise(&logo);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

/* Its frame is not known until a window is shown. */
static Desktop survey_desktop(void)
{
    Desktop desktop = {0};
    const int count = has_display() ? SDL_GetNumVideoDisplays() : 0;
    for (int i = 0; i < int_min(count, DESKTOP_SCREEN_CAPACITY); i++) {
        desktop.count += SDL_GetDisplayUsableBounds(i, &desktop.screens[desktop.count]) == 0;
    }
    return desktop;
}

/* Hidden for now, as a renderer may make the window over again to suit itself. */
static bool create(Window *window, SDL_Rect place, bool on_gpu)
{
    if (window->handle != NULL) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, on_gpu ? NULL : "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, on_gpu ? NULL : "0");
    window->handle =
        SDL_CreateWindow("Kingsbreach", place.x, place.y, place.w, place.h,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->renderer = window->handle != NULL ? SDL_CreateRenderer(window->handle, -1, 0) : NULL;
    return window->renderer != NULL;
}

static SDL_Rect place_of(SDL_Window *handle)
{
    SDL_Rect place;
    SDL_GetWindowPosition(handle, &place.x, &place.y);
    SDL_GetWindowSize(handle, &place.w, &place.h);
    return place;
}

static void show(Window *window, Desktop *desktop, SDL_Rect wanted)
{
    SDL_ShowWindow(window->handle);
    SDL_PumpEvents(); /* One of them tells of the frame. */
    if (SDL_GetWindowBordersSize(window->handle, &desktop->top, &desktop->left, &desktop->bottom,
                                 &desktop->right) != 0) {
        desktop->top = USUAL_TITLE_BAR;
    }
    const SDL_Rect place = window_place_on(desktop, wanted);
    const SDL_Rect shown = place_of(window->handle);
    if (!SDL_RectEquals(&place, &shown)) {
        SDL_SetWindowSize(window->handle, place.w, place.h);
        SDL_SetWindowPosition(window->handle, place.x, place.y);
    }
    window->first_place = window->place = place_of(window->handle);
}

bool window_open(Window *window, const Settings *settings, const char *data_folder, Error *err)
{
    *window = (Window){0};
    if (!start_sdl(err)) {
        return false;
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    Desktop desktop = survey_desktop();
    const SDL_Rect wanted = {settings->window_x, settings->window_y, settings->window_width,
                             settings->window_height};
    const SDL_Rect place = window_place_on(&desktop, wanted);
    /* The setting is only a preference: on Wayland, for one, nothing is shown but through OpenGL.
     */
    const bool on_gpu = wants_gpu(settings);
    if (!create(window, place, on_gpu) && !create(window, place, !on_gpu)) {
        return error_set(err, "cannot open a window: %s", SDL_GetError());
    }
    if (PLATFORM.owns_window) {
        SDL_SetWindowMinimumSize(window->handle, LEAST_WINDOW_WIDTH, LEAST_WINDOW_HEIGHT);
        set_icon(window, data_folder);
        show(window, &desktop, wanted);
    } else {
        SDL_ShowWindow(window->handle);
    }
    if (settings->maximised) {
        SDL_MaximizeWindow(window->handle);
    }
    window_apply(window, settings);
    window->canvas = canvas_create(window->renderer, data_folder, err);
    return window->canvas != NULL;
}

void window_close(Window *window)
{
    canvas_destroy(window->canvas);
    if (window->renderer != NULL) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle != NULL) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_Quit();
    *window = (Window){0};
}

void window_apply(Window *window, const Settings *settings)
{
    SDL_RendererInfo info;
    SDL_GetRendererInfo(window->renderer, &info);
    platform_set_full_screen(window->handle, settings->fullscreen);
    const bool vsync = settings->vsync && (info.flags & SDL_RENDERER_ACCELERATED) != 0;
    window->waits_for_vsync = SDL_RenderSetVSync(window->renderer, vsync) == 0 && vsync;
}

void window_update(Window *window, bool confines_pointer)
{
    const Uint32 flags = SDL_GetWindowFlags(window->handle);
    if ((flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED)) == 0) {
        window->place = place_of(window->handle);
    }
    SDL_SetWindowMouseGrab(window->handle, confines_pointer ? SDL_TRUE : SDL_FALSE);
}

void window_remember(const Window *window, Settings *settings)
{
    if (window->handle == NULL || !has_display()) {
        return;
    }
    if (!settings->fullscreen) {
        settings->maximised = (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MAXIMIZED) != 0;
    }
    if (!SDL_RectEquals(&window->place, &window->first_place)) {
        settings->window_x = window->place.x;
        settings->window_y = window->place.y;
        settings->window_width = window->place.w;
        settings->window_height = window->place.h;
    }
}

Vec2 window_pixels_per_point(const Window *window)
{
    int points_x = 1;
    int points_y = 1;
    int pixels_x = 1;
    int pixels_y = 1;
    SDL_GetWindowSize(window->handle, &points_x, &points_y);
    SDL_GetRendererOutputSize(window->renderer, &pixels_x, &pixels_y);
    return vec2((double)pixels_x / int_max(points_x, 1), (double)pixels_y / int_max(points_y, 1));
}

bool window_is_hidden(const Window *window)
{
    return (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

double window_frame_seconds(const Window *window, const Settings *settings)
{
    if (!window_is_hidden(window) && (window->waits_for_vsync || !settings->vsync)) {
        return 1.0 / FASTEST_HZ;
    }
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 1.0 / int_max(mode.refresh_rate, TICKS_PER_SECOND);
}
