/* What a party knows a player's installation by, so that one who was removed stays out after a
 * relaunch or under another name. It is random, and says nothing of them. */
#ifndef APP_ONLINE_IDENTITY_H
#define APP_ONLINE_IDENTITY_H

#include "app/profile.h"
#include "net/party/roster.h"

/* Made and stored the first time that it is asked for. */
Token identity_of(const Profile *profile);

#endif
