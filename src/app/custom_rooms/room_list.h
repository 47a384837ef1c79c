/* The screens for rooms that players have made. */
#ifndef APP_CUSTOM_ROOMS_ROOM_LIST_H
#define APP_CUSTOM_ROOMS_ROOM_LIST_H

#include "app/menus/set_picker.h"

void room_list_open(App *app);
/* The same list, where choosing a room or a set that loads hands it over and does not open it. The
 * taker closes the list. */
void room_list_pick(App *app, const SetPickerDef *def);

/* Lists a .json file or a folder that was dropped on the window, and shows it unless that would
 * interrupt something. Returns false for anything else. */
bool room_list_take_drop(App *app, const char *path);

/* One room or set, whole or broken: to look at, play, practise, host and have solved. */
extern const ScreenType ROOM_PAGE;
void room_page_open(App *app, const char *path);
/* Turns an open page to another path. */
void room_page_show(App *app, void *self, const char *path);

#endif
