/* The order editor's pointer, with a ring round what it is on and a line from what it drags. */
#ifndef APP_ORDERS_ORDER_CURSOR_H
#define APP_ORDERS_ORDER_CURSOR_H

#include "app/app.h"
#include "render/view.h"

/* With no hero picked, it only rings one whom a click would pick. */
void order_cursor_draw(Ui *ui, const Player *player, const Match *match, const View *view);

#endif
