/* The game's one window, and the canvas on it. */
#ifndef APP_WINDOW_H
#define APP_WINDOW_H

#include "app/settings.h"
#include "app/window_place.h"
#include "gfx/canvas.h"

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    Canvas *canvas;
    bool waits_for_vsync;
    SDL_Rect first_place, place; /* as it opened, and when it last did not fill the screen */
} Window;

/* Starts SDL too. Call window_close whatever the result. */
bool window_open(Window *window, const Settings *settings, const char *data_folder, Error *err);
void window_close(Window *window);

/* Applies the display mode and vsync. */
void window_apply(Window *window, const Settings *settings);

/* Call it on every frame. A confined pointer is still let go when the window loses the focus. */
void window_update(Window *window, bool confines_pointer);
/* Notes where the player has put the window, for the next launch. */
void window_remember(const Window *window, Settings *settings);

/* More than 1 on a high-DPI screen. */
Vec2 window_pixels_per_point(const Window *window);
/* The least time that a frame should take. */
double window_frame_seconds(const Window *window, const Settings *settings);
bool window_is_hidden(const Window *window);

#endif
