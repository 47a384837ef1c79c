#include "app/window.h"

#include <SDL.h>
#include <string.h>

#include "gfx/svg.h"

enum { FASTEST_HZ = 500, ICON_PIXELS = 128 };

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

static bool start_sdl(const Settings *settings, Error *err)
{
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1"); /* or naming a driver would switch it off */
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1"); /* Windows would hide an input method's candidates */
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1"); /* past 31 bytes of composed text */
    if (!wants_gpu(settings)) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) {
        return error_set(err, "cannot open a window: %s", SDL_GetError());
    }
    /* With no display SDL settles for a driver that shows nothing. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (SDL_GetHint(SDL_HINT_VIDEODRIVER) == NULL &&
        (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0)) {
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

bool window_open(Window *window, const Settings *settings, const char *data_folder, Error *err)
{
    *window = (Window){0};
    if (!start_sdl(settings, err)) {
        return false;
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    /* Hidden for now, as a renderer may make the window over again to suit itself. */
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (settings->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle = SDL_CreateWindow("Kingsbreach", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      WINDOW_WIDTH, WINDOW_HEIGHT, flags);
    window->renderer = window->handle != NULL ? SDL_CreateRenderer(window->handle, -1, 0) : NULL;
    if (window->renderer == NULL) {
        return error_set(err, "cannot open a window: %s", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window->handle, WINDOW_WIDTH / 2, WINDOW_HEIGHT / 2);
    set_icon(window, data_folder);
    SDL_ShowWindow(window->handle);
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
    SDL_SetWindowFullscreen(window->handle,
                            settings->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    const bool vsync = settings->vsync && (info.flags & SDL_RENDERER_ACCELERATED) != 0;
    window->waits_for_vsync = SDL_RenderSetVSync(window->renderer, vsync) == 0 && vsync;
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
