/* The game's one window, and the canvas on it. */
#ifndef APP_WINDOW_H
#define APP_WINDOW_H

#include "app/settings.h"
#include "gfx/canvas.h"

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720 }; /* at first, unless it fills the screen */

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    Canvas *canvas;
    bool waits_for_vsync;
} Window;

/* Starts SDL too. Call window_close whatever the result. */
bool window_open(Window *window, const Settings *settings, const char *data_folder, Error *err);
void window_close(Window *window);

/* Applies the display mode and vsync. */
void window_apply(Window *window, const Settings *settings);

/* More than 1 on a high-DPI screen. */
Vec2 window_pixels_per_point(const Window *window);
/* The least time that a frame should take. */
double window_frame_seconds(const Window *window, const Settings *settings);
bool window_is_hidden(const Window *window);

#endif
