/* The pages that export and import saves. */
#ifndef APP_SAVES_SAVES_SCREEN_H
#define APP_SAVES_SAVES_SCREEN_H

#include "app/app.h"

void saves_screen_open(App *app);
/* Returns whether the file is named as an export. If so it offers to import it, or says why not. */
bool saves_screen_take_drop(App *app, const char *path);

#endif
