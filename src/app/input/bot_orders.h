/* How a player gives orders to bots: pick a hero, then ping where it should wait and whom it should
 * take. */
#ifndef APP_INPUT_BOT_ORDERS_H
#define APP_INPUT_BOT_ORDERS_H

#include "app/app.h"
#include "game/match.h"

/* Reads the player's ordering keys, and while a hero is picked takes the ping out of `command` and
 * puts it in the plan. `bots` are the heroes that the pick key goes round. */
void bot_orders_apply(App *app, Player *player, Match *match, HeroSet bots, Command *command);

#endif
