/* The pages and rows that only an expedition has. */
#ifndef APP_PLAY_EXPEDITION_PAGES_H
#define APP_PLAY_EXPEDITION_PAGES_H

#include "app/play/game_choice.h"

void high_scores_screen_open(App *app);

/* "Daily 2027-01-31", "Endless 4711" */
Phrase phrase_of_expedition(ExpeditionKind kind, uint64_t seed);
/* "Won in 12:07.25", "Depth 4" */
Phrase phrase_of_score(const HighScore *score);
/* "Your best yet", of a run that is over */
Phrase phrase_of_standing(const Expedition *expedition);

void expedition_copy_seed(App *app, uint64_t seed);

/* For the caller to free. If they cannot be read, the player is told and they are empty. */
HighScores *high_scores_open(App *app);
/* That of a run which would begin now; 0 if none can. */
uint64_t high_scores_edition(const App *app);

/* For the pause page: the party's gear, the solver's help, the seed, and giving up. */
void expedition_pause_rows(App *app, PlayScreen *screen);
void gear_page_open(App *app, const Game *game);
void hint_page_open(App *app, Game *game);

/* Begins the page of a run that is over. The caller adds its own rows and ends it. */
void expedition_begin_results(App *app, Menu *menu, const Expedition *expedition);

#endif
