/* Fits a hint to those who read it. */
#ifndef APP_GUIDANCE_HINT_WORDS_H
#define APP_GUIDANCE_HINT_WORDS_H

#include "app/play/hud.h"

/* Puts a key in place of {attack}, {move} and the like. In place of {hunter} and the like it puts
 * words that address whoever has that hero, and the keys that follow are then that player's. */
void hint_in_words(const App *app, const HudDef *hud, const char *hint, char *text, size_t size);

#endif
