/* The card that describes a shop item. */
#ifndef APP_PLAY_SHOP_CARD_H
#define APP_PLAY_SHOP_CARD_H

#include "app/app.h"
#include "render/view.h"

/* As it is offered to that player, beside it in the last view_draw. */
void shop_card_draw(App *app, const View *view, const World *world, const Player *player,
                    int shop_item);
/* One card for each item at which a local player stands. */
void shop_cards_draw(App *app, const View *view, const World *world);

#endif
