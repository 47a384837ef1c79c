/* Practice in one room, and the menu that leads to it. */
#ifndef APP_PRACTICE_SCREEN_H
#define APP_PRACTICE_SCREEN_H

#include "app/app.h"
#include "match/practice.h"

typedef struct {
    PracticeDef def;     /* its rules and set must outlive the screen */
    bool known_plan;     /* the bots follow the room's, and not the player's */
    bool takes;          /* swapping hero keeps the part just played */
    bool foreign;        /* the set is not from this machine's files: it has no known plans here */
    Plan *plan;          /* a paused set's, to work on in place of the saved one; may be NULL */
    const World *resume; /* to go on from; may be NULL */
} PracticeChoice;

void practice_screen_open(App *app, const PracticeChoice *choice);

/* The rows that both the menu and the pause screen offer. Returns whether one changed. */
bool practice_option_rows(App *app, PracticeChoice *choice);

#endif
