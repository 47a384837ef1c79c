/* The page between a link and its party, which asks for the player's name. */
#ifndef APP_ONLINE_LINK_WELCOME_H
#define APP_ONLINE_LINK_WELCOME_H

#include "app/app.h"
#include "net/party/invite.h"

void link_welcome_open(App *app, const Invite *invite);

#endif
