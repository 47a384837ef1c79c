/* Small bubbles of text in the room, each put where it covers no enemy, badge, hero, mark or other
 * bubble.
 */
#ifndef APP_ORDERS_ROOM_LABELS_H
#define APP_ORDERS_ROOM_LABELS_H

#include "bot/plan.h"
#include "render/view.h"
#include "ui/ui.h"

enum { LABEL_CAPACITY = 32 };

/* For one frame. Give the first four, which it borrows, and leave the rest zero. */
typedef struct {
    Ui *ui;
    const View *view;
    const World *world;
    const Plan *plan;
    Rect drawn[LABEL_CAPACITY];
    int count;
} RoomLabels;

/* Beside a point of the room. Empty text draws nothing. */
void room_label(RoomLabels *labels, Vec2 point, const char *text, Colour colour);

#endif
