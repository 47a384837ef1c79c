/* The set that a party's lobby offers. The host tells every guest of it, and of how far the party
 * has come, so that whoever hosts next goes on from there. */
#ifndef APP_ONLINE_NEXT_SET_H
#define APP_ONLINE_NEXT_SET_H

#include "app/online/party_link.h"

typedef struct {
    const RoomSet *set; /* NULL for a guest who does not have it */
    Phrase name;
} NextSet;

/* What Start plays: the set that the host has picked, or else the one that the party has come to,
 * or its host has. There must be a connection. */
NextSet next_set_of(const App *app, const PartyLink *link);
/* On every frame. A set of the campaign stays picked until it is played. */
void next_set_share(const App *app, PlayScreen *screen, Party *party);

#endif
