/* What differs between a desktop and a browser, as the screens see it. */
#ifndef APP_PLATFORM_PLATFORM_H
#define APP_PLATFORM_PLATFORM_H

#include <SDL_video.h>

#include "app/toasts.h"
#include "base/file.h"

typedef struct {
    bool owns_window;      /* it places it, chooses how it is drawn, and can quit */
    bool shows_folders;    /* the player can get at the game's files; or else they are downloaded */
    bool reaches_programs; /* such as ffmpeg and LiveSplit */
    bool can_host;
    bool has_sound_at_once; /* or else app_run starts it, once its files have come */
} Platform;

extern const Platform PLATFORM;

void platform_set_full_screen(SDL_Window *window, bool is_wanted);

/* Gives the player a file that was made for them: says where it is, or downloads it. */
void platform_hand_over(Toasts *toasts, const char *path);
/* Where no folders are shown: lets the player choose files, which then count as dropped. */
void platform_choose_files(void);

#endif
