/* Keeps the bots' plans the same on every peer, whoever edits them. */
#ifndef GAME_DRIVERS_NET_PLANS_H
#define GAME_DRIVERS_NET_PLANS_H

#include "game/match.h"
#include "net/party/party.h"

/* A party's shares: first each hero's orders, and then these. The last is the lobby's. */
enum { SLOT_OF_REHEARSAL = HERO_COUNT, SLOT_OF_NEXT_SET };

/* Starts zeroed but for `set`, with each Match. */
typedef struct {
    int set; /* the match's, in its course */
    bool begun;
    Plan agreed[SET_ROOM_CAPACITY]; /* as the party last knew them */
    int revisions[HERO_COUNT];      /* of the shares last read */
    int room;                       /* whose orders the host last sent unasked */
    double sent_at;
    int shown_revision, shown_beat; /* of the rehearsal, as the party last knew it */
} PlanExchange;

/* Takes in the others' changes to any room's plan, and sends ours to the present room's. Likewise a
 * rehearsal that is shown. */
void plans_exchange(PlanExchange *exchange, Match *match, Party *party, double now);

#endif
