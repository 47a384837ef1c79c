/* What each press and drag of the order editor does to the picked hero's orders. */
#ifndef APP_ORDERS_ORDER_EDITS_H
#define APP_ORDERS_ORDER_EDITS_H

#include "app/orders/editor_state.h"

/* One tick's editing. All is borrowed. */
typedef struct {
    EditorState *editor; /* with its pointer, and what is under that, up to date */
    Orders *orders;
    HeroClass hero;
    const World *world;
    Vec2 point;    /* the pointer, in the room */
    double travel; /* of the pointer in this tick, in tiles */
    double slack;  /* as room_part_at takes it */
    double unit;   /* the interface's */
    bool was_full; /* set when a step did not fit */
} Edit;

/* The main button goes down, stays down, and comes up. */
void edit_press(Edit *edit);
void edit_drag(Edit *edit);
void edit_release(Edit *edit);

/* Removes what is under the pointer, or where the orders have nothing, adds to them. */
void edit_toggle(Edit *edit);
/* Sets off on what is under the pointer, as edit_pointed_cue says. */
void edit_cue(Edit *edit);
/* Lengthens the pause under the pointer, or else the delay. `ticks` may be negative. */
void edit_nudge(Edit *edit, int ticks);

/* The cue that the pointer stands for: the menu's if that is open, or else one to set off on. */
Cue edit_pointed_cue(const EditorState *editor, const World *world, const Orders *orders,
                     HeroClass hero);

#endif
