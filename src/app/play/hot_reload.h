/* Reloads the room in play when its file is saved, and shows the error if the file is broken. */
#ifndef APP_PLAY_HOT_RELOAD_H
#define APP_PLAY_HOT_RELOAD_H

#include "app/app.h"
#include "content/room_watch.h"

/* Set `screen`, and leave the rest zero. */
typedef struct {
    const void *screen;
    const Room *room; /* only compared, to notice the next one */
    bool watching;
    RoomWatch watch;
} HotReload;

/* Call on every frame, on top or not: saving in an editor means that this window is paused. When
 * the room has been saved, closes the menus above the screen, and returns a copy of the match's set
 * with the new room in it, for the caller to own and to play from now on. Otherwise NULL. */
RoomSet *hot_reload_advance(HotReload *reload, App *app, const Match *match, double seconds);

/* A message about the file or folder at `path`, less the folders that lead to that. */
const char *hot_reload_message(const Error *message, const char *path);

#endif
