/* The training yard's prompts that change as the party gets on. */
#ifndef APP_GUIDANCE_LESSONS_H
#define APP_GUIDANCE_LESSONS_H

#include "app/play/play_screen.h"

/* Static text to show in place of the room's hint, with braces as that has them. It is empty
 * outside the yard, and while the room's own hint will do. */
const char *lesson_for(const App *app, const PlayScreen *screen);

#endif
