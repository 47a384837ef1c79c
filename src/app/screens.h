/* Each of these opens a screen on top of the stack. */
#ifndef APP_SCREENS_H
#define APP_SCREENS_H

#include "app/app.h"

void title_screen_open(App *app);
void title_draw_backdrop(App *app);

/* The castle map. `choose` is called with the place of the set picked, with the map still open. */
typedef void (*SetChosen)(App *app, void *context, int place);
void map_screen_open(App *app, SetChosen choose, void *context);

/* Plays the campaign's set at that place, or a set from elsewhere, which it takes over. */
void play_screen_open(App *app, int place);
void play_screen_open_set(App *app, RoomSet *set);

/* A pause menu, with the game screen's own rows after "Resume". `rows` may close either. */
typedef void (*MenuRows)(App *app, void *context);
void pause_screen_open(App *app, MenuRows rows, void *context);
/* A row that takes the last of several players off the couch. Returns whether it did. */
bool pause_screen_leaver_row(App *app);

void practice_menu_open(App *app);
void speedrun_menu_open(App *app);
void online_menu_open(App *app);
/* `own_rooms` is the path of a room or a set to host, or empty for the campaign. */
void host_form_open(App *app, const char *own_rooms);
void ending_screen_open(App *app);
void credits_screen_open(App *app);
void settings_screen_open(App *app);
void controls_screen_open(App *app, Scheme scheme);
void assist_screen_open(App *app);

/* A text field that offers a pad the keys on screen. `text` must outlive those. */
FieldResult keyboard_field(App *app, Label label, char *text, size_t size);

#endif
