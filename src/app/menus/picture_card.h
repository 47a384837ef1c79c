/* A room or a set as the menus show it: its picture, its name, and how the player stands with it.
 */
#ifndef APP_MENUS_PICTURE_CARD_H
#define APP_MENUS_PICTURE_CARD_H

#include "app/app.h"

/* Of what is under the picture, in units. */
enum { CARD_TITLE_HEIGHT = 36, CARD_NOTE_HEIGHT = 22 };

typedef struct {
    const char *title;
    const char *note;   /* a line under the title; may be NULL, as may the next three */
    const char *help;   /* at the foot of the page */
    const char *notice; /* over the picture: what opens it, or why there is none */
    const Source *room;
    bool is_close_up;
    bool is_locked, is_chosen, is_faulty;
    bool has_stars;
    int stars;
    int best_ticks; /* 0 for none */
} PictureCard;

/* Returns whether it was used, which a locked one never is. */
bool picture_card_button(App *app, Rect place, const PictureCard *card);
/* One that takes no focus. */
void picture_card_draw(App *app, Rect place, const PictureCard *card);

#endif
