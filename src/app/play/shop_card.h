/* The card that describes the shop item at which a player's hero stands. */
#ifndef APP_PLAY_SHOP_CARD_H
#define APP_PLAY_SHOP_CARD_H

#include "app/app.h"
#include "render/view.h"

/* One card for each item at which a local player stands, beside it in the last view_draw. */
void shop_cards_draw(App *app, const View *view, const World *world);

#endif
