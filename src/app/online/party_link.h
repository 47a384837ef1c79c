/* What the play screen adds online: who sits where, the chat, and the pages of the connection.
 * Offline it is all zero, and these do nothing. */
#ifndef APP_ONLINE_PARTY_LINK_H
#define APP_ONLINE_PARTY_LINK_H

#include "app/menus/set_picker.h"
#include "app/online/recent_parties.h"
#include "app/online/spectating.h"
#include "app/play/hud.h"
#include "game/drivers/net_driver.h"

typedef struct {
    NetDriver *net;   /* the game's driver */
    PickedSet picked; /* by a host, to play next; zero for the campaign's next */
    int chat_count;
    bool holds_pause;
    Pointings pointings;
    RecentParty recent; /* as last stored */
} PartyLink;

/* Opens the play screen, to host or join for everyone on the couch; or to watch, if the request
 * insists on no players. Takes over `own_set`, which may
 * be NULL. Fails as session_create does. */
bool party_link_open(App *app, const SessionDef *session, RoomSet *own_set, Error *err);
void party_link_close(App *app, PartyLink *link);

/* NULL offline, and while there is no connection. */
Party *party_link_party(const PartyLink *link);

/* On every frame. */
void party_link_advance(App *app, PlayScreen *screen, double seconds);
/* For when no page is open. */
void party_link_read_keys(App *app, PlayScreen *screen, double seconds);
/* Seats a newcomer, and carries out swaps, as far as the host allows. */
void party_link_seat_players(App *app, PlayScreen *screen);
void party_link_add_to_hud(const PartyLink *link, HudDef *hud);
/* Over the room. */
void party_link_draw(App *app, const PlayScreen *screen);

void party_lobby_open(App *app, PlayScreen *screen);
void party_waiting_open(App *app, PlayScreen *screen);
void party_chat_open(App *app, PlayScreen *screen);
/* Two buttons for the pause page. */
void party_pause_rows(App *app, PlayScreen *screen);

typedef struct {
    char text[CHAT_SIZE];
} ChatDraft;

/* The latest lines in a box of `height` units, a field and its button. Returns whether it was asked
 * to send. */
bool party_chat_rows(App *app, Party *party, ChatDraft *draft, double height);

#endif
