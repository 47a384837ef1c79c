/* The illustrated pages of the prologue and the ending, which the player turns or skips. */
#ifndef APP_STORY_STORYBOOK_H
#define APP_STORY_STORYBOOK_H

#include "app/app.h"

/* Opens the prologue over the play screen, if the player has yet to see it and nobody would wait:
 * before the first tick of a game alone, or in a lobby. Call it whenever the game or its page may
 * have changed. */
void storybook_offer_prologue(App *app, PlayScreen *screen);

/* These open whether or not the story is on. The credits follow the ending if `then_credits`. */
void storybook_open_prologue(App *app);
void storybook_open_ending(App *app, bool then_credits);

#endif
