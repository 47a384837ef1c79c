/* Where the window goes on a desktop. Sizes are in the desktop's own units. */
#ifndef APP_WINDOW_PLACE_H
#define APP_WINDOW_PLACE_H

#include <SDL_rect.h>

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720 }; /* at first, if the screen has room */
enum { LEAST_WINDOW_WIDTH = 640, LEAST_WINDOW_HEIGHT = 360 };
enum { DESKTOP_SCREEN_CAPACITY = 16 };

typedef struct {
    int count;
    SDL_Rect screens[DESKTOP_SCREEN_CAPACITY]; /* without their panels; the main one first */
    int top, left, bottom, right;              /* of the frame that it puts round a window */
} Desktop;

/* `wanted`, if it lies on one screen with its frame. Otherwise the middle of the screen that holds
 * most of it, shrunk in proportion if need be. An empty one asks for the usual size. */
SDL_Rect window_place_on(const Desktop *desktop, SDL_Rect wanted);

#endif
