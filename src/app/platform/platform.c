#include "app/platform/platform.h"

const Platform PLATFORM = {.owns_window = true,
                           .shows_folders = true,
                           .reaches_programs = true,
                           .can_host = true,
                           .has_sound_at_once = true};

void platform_set_full_screen(SDL_Window *window, bool is_wanted)
{
    SDL_SetWindowFullscreen(window, is_wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void platform_hand_over(Toasts *toasts, const char *path)
{
    toasts_add(toasts, path_format("Saved as %s", path).text, COLOUR_SUCCESS);
}

void platform_choose_files(void)
{
}
