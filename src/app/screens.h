/* Each of these opens a screen on top of the stack. */
#ifndef APP_SCREENS_H
#define APP_SCREENS_H

#include "app/app.h"

void title_screen_open(App *app);
void title_draw_backdrop(App *app);
/* Begins on that picture, for a window of so many pixels. */
Preload *title_preload(const char *data_folder, int width, int height);

typedef struct {
    const char *text;
    void (*open)(App *app);
} MenuEntry;

/* The menus that choose a game. The title and the lobby both offer them. */
enum { GAME_MENU_COUNT = 5 };
extern const MenuEntry GAME_MENUS[GAME_MENU_COUNT];

void map_screen_open(App *app);
void expedition_menu_open(App *app);
void practice_menu_open(App *app);
void practice_menu_open_nested(App *app); /* from a game that is to wait */
void speedrun_menu_open(App *app);
void online_menu_open(App *app);
/* Joins by the invite in `text`, or else opens the form with the reason. */
void online_join_invite(App *app, const char *text);
/* `rooms_path` is the path of a room or a set to host, or empty for the campaign. */
void host_form_open(App *app, const char *rooms_path);
void credits_screen_open(App *app);
void settings_screen_open(App *app);
void controls_screen_open(App *app, Scheme scheme);
/* With NO_JOYSTICK, it waits for a press on any. */
void pad_setup_screen_open(App *app, SDL_JoystickID joystick);
void assist_screen_open(App *app);

/* A text field that offers a pad the keys on screen. `text` must outlive those. */
FieldResult keyboard_field(App *app, Label label, char *text, size_t size);

#endif
