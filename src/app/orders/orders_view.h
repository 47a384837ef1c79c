/* All that the play screen shows and sounds of orders, and what it keeps for that. Start from zero.
 */
#ifndef APP_ORDERS_ORDERS_VIEW_H
#define APP_ORDERS_ORDERS_VIEW_H

#include "app/orders/bot_intents.h"
#include "app/orders/order_editor.h"
#include "app/orders/order_notes.h"
#include "app/orders/own_part.h"

typedef struct {
    OrderHistory histories[HERO_COUNT]; /* by a player's place; they last as long as the room */
    PlanOverlay overlay;
    OrderNotes notes;
    BotIntents intents;
    OwnPart parts[HERO_COUNT];
    RoomLabels labels; /* of the last frame, for cards to keep clear of */
    bool was_planning;
} OrdersView;

/* Call when an attempt begins. */
void orders_view_enter(OrdersView *orders, App *app, bool same_room);

/* After every step. Returns the heroes of players here whose moment to go this is. */
HeroSet orders_view_observe(OrdersView *orders, App *app, const Match *match);

/* One frame's drawing in the room. All is borrowed. */
typedef struct {
    OrdersView *orders;
    App *app;
    const Match *match;
    const View *view;
    HeroSet heroes; /* whose orders to show */
} OrdersPicture;

/* Routes and marks, as a view's raised marks: `picture` is an OrdersPicture. */
void orders_view_draw_marks(void *picture, const Painter *painter);
/* Then the words, over the room. */
void orders_view_draw_labels(const OrdersPicture *picture);
/* Over the HUD. */
void orders_view_draw_strips(const OrdersView *orders, App *app, const Match *match);

#endif
