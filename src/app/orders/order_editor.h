/* How a player gives orders: pick a hero, then point, press and drag in the room and on the strip.
 * While a hero is picked, the buttons for fighting edit instead. */
#ifndef APP_ORDERS_ORDER_EDITOR_H
#define APP_ORDERS_ORDER_EDITOR_H

#include "app/app.h"
#include "app/orders/order_history.h"
#include "render/view.h"

/* All is borrowed. */
typedef struct {
    App *app;
    Player *player;
    OrderHistory *history; /* that player's */
    Match *match;
    const View *view; /* NULL until it has drawn this room, and nothing can be pointed at */
    HeroSet bots;     /* whom the pick key goes round */
} OrderEditor;

/* Once a tick. Takes the buttons that it uses out of the player's `command`. */
void order_editor_step(const OrderEditor *def, Command *command);

#endif
