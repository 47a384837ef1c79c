/* What the screens of an expedition share, whether it is played here or online. */
#ifndef APP_EXPEDITION_PAGES_H
#define APP_EXPEDITION_PAGES_H

#include "app/hud.h"
#include "match/expedition.h"

typedef struct {
    Venture venture;
    uint64_t seed;
    Path bookmark; /* of a run to go on with; empty for a new one */
} ExpeditionChoice;

/* `choose` is called with the menu still open. */
typedef void (*ExpeditionChosen)(App *app, void *context, const ExpeditionChoice *choice);
void expedition_menu_open(App *app, ExpeditionChosen choose, void *context);
void annals_screen_open(App *app);

/* Plays it with bots and whoever is on the couch. */
void expedition_screen_open(App *app, const ExpeditionChoice *choice);

/* "Daily 2027-01-31", "Endless 4711" */
Phrase phrase_of_venture(Venture venture, uint64_t seed);
/* "Won in 12:07.25", "Depth 4" */
Phrase phrase_of_ending(const Ending *ending);
/* "Your best yet", of a run that is over */
Phrase phrase_of_standing(const Expedition *expedition);

void expedition_copy_seed(App *app, uint64_t seed);

/* For the caller to free. If they cannot be read, the player is told and they are empty. */
Annals *annals_open(App *app);

/* These tell the player of any failure. */
Expedition *expedition_open(App *app);                   /* or NULL */
void expedition_close(App *app, Expedition *expedition); /* Accepts NULL. */
bool expedition_set_out(App *app, Expedition *expedition, const ExpeditionChoice *choice);
void expedition_tell_trouble(App *app, Expedition *expedition);

/* A run and its present room. Its screen keeps both up to date for the pages above it. */
typedef struct {
    Expedition *expedition;
    Match *match;
    bool is_guest;
} Outing;

Prompts outing_prompts(const App *app, const Outing *outing, HeroSet humans);
/* For the pause menu: the party's gear, the bots' counsel and the seed. */
void outing_rows(App *app, const Outing *outing);
void gear_page_open(App *app, const Outing *outing);
void counsel_page_open(App *app, const Outing *outing);

/* Begins the page of a run that is over. The caller adds its own rows and ends it. */
void expedition_begin_results(App *app, Menu *menu, const Expedition *expedition);

#endif
