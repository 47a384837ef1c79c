/* The player's own rooms on disk: the folder for them, and those dropped on the window, which stay
 * where they are. A failure is told to the player as a notice. */
#ifndef APP_CUSTOM_ROOMS_CUSTOM_ROOMS_H
#define APP_CUSTOM_ROOMS_CUSTOM_ROOMS_H

#include "app/app.h"

/* Empty if the player has no folder. */
Path custom_rooms_folder(const App *app);

/* Makes that folder, with a Tiled project in it that lists its rooms and uses our extension. */
void custom_rooms_prepare(App *app);

/* Each room's file and each set's folder: those dropped, latest first, and then the folder's in
 * name order. The caller frees it. */
Listing custom_rooms_list(App *app);

/* Writes the starter room under a name that is free. Returns its path; empty on failure. */
Path custom_rooms_add(App *app);

/* Deletes a room or a set, where the player has no other way to. */
void custom_rooms_remove(const char *path);

void custom_rooms_remember(App *app, const char *path);
void custom_rooms_forget(App *app, const char *path);
/* Whether it is listed for having been dropped, and not for being in the folder. */
bool custom_rooms_is_outside(const App *app, const char *path);

/* Shows a folder in the system's file manager. */
void custom_rooms_reveal(App *app, const char *folder);

#endif
