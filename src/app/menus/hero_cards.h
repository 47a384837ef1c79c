/* The four heroes as cards that say what each does. A card's label is its class's title. */
#ifndef APP_MENUS_HERO_CARDS_H
#define APP_MENUS_HERO_CARDS_H

#include "app/app.h"

typedef struct {
    Phrase holder; /* who plays it; may be empty, as may the next */
    Phrase state;  /* how they are getting on */
    const char *help;
    bool is_ours;    /* a player at this screen has it */
    bool is_ticked;  /* it is chosen, or its player is ready */
    bool stands_out; /* its state asks for an answer */
} HeroCard;

/* A brief card has no lines under its portrait; the foot of the page has them. */
typedef enum { HERO_CARDS_FULL, HERO_CARDS_BRIEF } HeroCardSize;

/* Returns the one that was used, or NO_HERO. */
HeroClass hero_cards(Ui *ui, const HeroCard cards[HERO_COUNT], HeroCardSize size);
/* A choice of one. Returns whether it has changed. */
bool hero_choice(Ui *ui, HeroClass *hero, HeroCardSize size);
/* For whoever is about to play. Alone it is a choice of `*lone_hero`; on a couch or online, the
 * player who uses a card takes that hero, or trades for it. */
void hero_seating(App *app, HeroClass *lone_hero, HeroCardSize size);

#endif
