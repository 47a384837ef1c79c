#include "app/platform/platform.h"
#include "base/page.h"

const Platform PLATFORM = {0};

/* The whole page fills the screen, and SDL sees only a window that has grown. */
void platform_set_full_screen(SDL_Window *window, bool is_wanted)
{
    (void)window;
    page_set_full_screen(is_wanted);
}

void platform_hand_over(Toasts *toasts, const char *path)
{
    page_download(path);
    toasts_add(toasts, path_format("Downloading %s", path_name(path)).text, COLOUR_SUCCESS);
}

void platform_choose_files(void)
{
    page_choose_files();
}
