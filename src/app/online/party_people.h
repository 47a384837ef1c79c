/* The people of a party on screen: the heroes' cards, the page that lists everyone, and what a
 * spectator can do. */
#ifndef APP_ONLINE_PARTY_PEOPLE_H
#define APP_ONLINE_PARTY_PEOPLE_H

#include "app/menus/hero_cards.h"
#include "net/party/party.h"

/* The four cards, by which a player takes a hero or asks to trade for one. */
void party_hero_cards(App *app, Party *party, HeroCardSize size);

void party_people_open(App *app, PlayScreen *screen);
/* "The party", or with a word on what is waiting there. */
Phrase party_people_label(const Party *party);

#endif
