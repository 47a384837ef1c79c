/* What the prompts call the four movement keys, under the display's layout. */
#include <SDL.h>
#include <stdio.h>

#include "app/input/bindings.h"

int main(void)
{
    const Bindings bindings = bindings_default();
    SDL_Init(SDL_INIT_VIDEO);
    for (Action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
        fputs(control_name(bindings.controls[SCHEME_KEYBOARD][action], NULL).text, stdout);
    }
    SDL_Quit();
    return 0;
}
