/* What a set's rooms and its end do to the player's progress, and how the result is shown. */
#ifndef APP_CHECKPOINT_H
#define APP_CHECKPOINT_H

#include "app/app.h"
#include "match/match.h"

typedef struct {
    int place; /* in the campaign, or -1 for a set from elsewhere */
    int stars;
    int par_ticks;
    bool assisted;
} Checkpoint;

/* The place of the match's set in this machine's campaign, or -1. */
int checkpoint_place(const App *app, const Match *match);

/* Saves that the present room has been reached, which opens it for practice. */
void checkpoint_reach_room(App *app, const Match *match);

/* Saves a finished set. */
Checkpoint checkpoint_save(App *app, const Match *match, bool slowed);

/* Begins a page with the stars and times. The caller adds its buttons and ends it. */
void checkpoint_begin_page(App *app, Menu *menu, const Match *match, const Checkpoint *checkpoint);

/* Whether it was the campaign's last set. */
bool checkpoint_ends_campaign(const App *app, const Checkpoint *checkpoint);

#endif
