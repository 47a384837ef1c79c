/* The chosen set on a page: a button that names it, and the pictures of its rooms. */
#ifndef APP_MENUS_SET_PANEL_H
#define APP_MENUS_SET_PANEL_H

#include "app/menus/set_picker.h"

typedef struct {
    const RoomSet *set; /* borrowed */
    int best_ticks;
    int room_best_ticks[SET_ROOM_CAPACITY];
} SetPanel;

/* Reads that crew's bests from their files. */
SetPanel set_panel_read(const App *app, const RoomSet *set, Crew crew);

typedef struct {
    Phrase emblem; /* a sprite */
    const char *title, *help;
    Phrase note;
    bool has_stars;
    int stars;
} SetBanner;

SetBanner set_panel_banner(const App *app, const SetPanel *panel);
/* A row as high as a main button's. Its label is "Change set". */
bool set_banner_button(Ui *ui, const SetBanner *banner);

enum { NO_ROOM = -1 };

/* The pictures fill `height` units, or more rows than that if they must. Rooms from `open_count` on
 * are locked. Returns the one that was used, or NO_ROOM. */
int set_panel_room_buttons(App *app, const SetPanel *panel, int chosen, int open_count,
                           double height);
/* One row of the first few, which take no focus. */
void set_panel_room_row(App *app, const SetPanel *panel, double height);

/* The place of one of `count` cards that fill `height` units. */
Rect set_panel_cell(Ui *ui, int index, int count, double height);

#endif
