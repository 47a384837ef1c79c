/* What a key is, under any layout and whatever the desktop has swapped. */
#ifndef APP_INPUT_KEYS_H
#define APP_INPUT_KEYS_H

#include <SDL_keyboard.h>
#include <stdbool.h>

/* A key that types goes by its position, so that WASD is one shape everywhere. Any other goes by
 * its meaning: a Caps Lock that the desktop has made Esc is Esc. */
SDL_Scancode key_meant(const SDL_Keysym *key);

/* Whether it is that Latin letter, given in lower case. Under a layout with none, it is where the
 * letter is printed. */
bool key_is_letter(const SDL_Keysym *key, char letter);

/* What is printed on it. Keyboards for other scripts have the Latin letters too, and those are
 * used. */
const char *key_label(SDL_Scancode key);

#endif
