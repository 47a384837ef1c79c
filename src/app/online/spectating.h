/* A spectator's pings. They are no part of the world: each shows for a moment, under a name. */
#ifndef APP_ONLINE_SPECTATING_H
#define APP_ONLINE_SPECTATING_H

#include "app/app.h"
#include "net/party/party.h"
#include "render/view.h"

/* Starts zeroed. */
typedef struct {
    int counts[MEMBER_CAPACITY];
    double heard_at[MEMBER_CAPACITY];
} Pointings;

/* For the players here who have no hero. A pad's right stick moves a cursor. */
void spectators_read_keys(App *app, Party *party, const View *view, const Room *room,
                          double seconds);

void pointings_follow(Pointings *pointings, App *app, const Party *party);
/* Also the cursors of this machine's spectators. */
void pointings_draw(const Pointings *pointings, App *app, const Party *party, const View *view);

#endif
