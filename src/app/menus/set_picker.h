/* The one screen on which a set is chosen from its picture: the yard, the castle's, the master sets
 * and the player's own. */
#ifndef APP_MENUS_SET_PICKER_H
#define APP_MENUS_SET_PICKER_H

#include "app/menus/picture_card.h"
#include "records/record.h"

typedef struct {
    const RoomSet *set;
    RoomSet *own; /* the same if it is the player's own, and then the holder destroys it */
} PickedSet;

typedef struct {
    /* Is called at most once, and the picker then closes. */
    void (*take)(App *app, void *self, PickedSet picked);
    void *self;
    const RoomSet *current; /* where the focus begins */
    Crew crew;              /* whose bests are shown */
    bool for_practice;      /* a set in which any room has been reached is open too */
} SetPickerDef;

void set_picker_open(App *app, const SetPickerDef *def);

/* The set's card, as if it were open and had no best. */
PictureCard set_card(const App *app, const RoomSet *set);

#endif
