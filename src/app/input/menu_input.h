/* Keys, mouse and pads as events for the widget kit. These controls are fixed, so that no binding
 * can lock a player out of the menus. Start from zero. */
#ifndef APP_INPUT_MENU_INPUT_H
#define APP_INPUT_MENU_INPUT_H

#include "app/input/devices.h"
#include "ui/ui.h"

enum { MENU_INPUT_CAPACITY = 64 };

typedef struct {
    UiEvent queue[MENU_INPUT_CAPACITY];
    int first, count;
    UiEventKind held[DEVICE_CAPACITY]; /* the direction that each pad is holding */
    double repeat_seconds[DEVICE_CAPACITY];
    bool is_ctrl_held; /* under some layouts, X11 then sends a shortcut's letter as text too */
} MenuInput;

/* While `typing`, letters and the space bar are text and not shortcuts. */
void menu_input_handle(MenuInput *menu, const SDL_Event *event, const Devices *devices,
                       InputEvent input, bool typing);

/* Queues the first line of `text` for the field that has the focus. */
void menu_input_type(MenuInput *menu, const char *text, bool is_pasted);

/* Turns sticks and held direction pads into steps. Returns whether any is held. */
bool menu_input_repeat(MenuInput *menu, const Devices *devices, double seconds);

/* What is held now does not repeat, so a stick still tilted from play leaves a new menu alone. */
void menu_input_stop_repeats(MenuInput *menu);

/* Which buttons work a menu, on the device that was last touched. */
Phrase menu_input_help(const Devices *devices);

/* UI_IDLE if there is none. */
UiEvent menu_input_next(MenuInput *menu);

#endif
