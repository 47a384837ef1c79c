/* Playing with other machines. One screen owns the connection and the room for as long as the party
 * lasts, and keeps on top of itself whichever page suits the moment. */
#ifndef APP_PARTY_SCREEN_H
#define APP_PARTY_SCREEN_H

#include "app/archivist.h"
#include "app/arena.h"
#include "app/checkpoint.h"
#include "app/expedition_pages.h"
#include "match/online.h"

typedef struct {
    Online *online;
    Archivist *archivist;
    Arena arena;
    RoomSet *own_set; /* for a host who was given one that is not the campaign's */
    int place;        /* the set that this peer would start as host; -1 for its own */
    bool has_choice;  /* it would start this expedition instead */
    ExpeditionChoice choice;
    Outing outing;     /* with no expedition if its files are at fault, and no match outside one */
    OnlinePhase phase; /* as shown */
    bool has_page;
    bool has_played; /* since the lobby: one who joins on the results page earns nothing */
    int scene, chat_count;
    bool holds_pause;
    Checkpoint checkpoint;
} PartyScreen;

/* Hosts or joins for everyone on the couch. Takes over `own_set`, which may be NULL. Fails only if
 * the port is in use. */
bool party_screen_open(App *app, const SessionDef *session, RoomSet *own_set, Error *err);

/* The rest is for the pages. */

const RoomSet *party_screen_next_set(const App *app, const PartyScreen *screen);
/* As host. */
void party_screen_start(App *app, PartyScreen *screen);
/* Seats a newcomer, and carries out swaps, as far as the host allows. */
void party_screen_seat_players(App *app, PartyScreen *screen);
/* Offers to unseat the couch's last player, if there are several. */
void party_screen_couch_row(App *app, PartyScreen *screen);

/* Opens the page for the present phase; in play there is none. */
void party_page_open(App *app, PartyScreen *screen);
void party_lobby_open(App *app, PartyScreen *screen);
void party_pause_open(App *app, PartyScreen *screen);
void party_chat_open(App *app, PartyScreen *screen);

typedef struct {
    char text[CHAT_SIZE];
} ChatDraft;

/* The latest lines and a field. Returns whether Enter was pressed in that, which sends. */
bool party_chat_rows(App *app, PartyScreen *screen, ChatDraft *draft, int lines);
void party_chat_send(App *app, PartyScreen *screen, ChatDraft *draft);
void party_copy_invite(App *app, const PartyScreen *screen);

#endif
