/* A game mode. It decides only what comes next and what is allowed, and knows no window and no
 * socket. Any of its functions but `lead` and `stepped` may be NULL. */
#ifndef GAME_MODES_MODE_H
#define GAME_MODES_MODE_H

#include "game/drivers/driver.h"

typedef struct Game Game;

typedef struct {
    const char *name;
    bool saves_plans;
    bool is_timed; /* it keeps a record, by category, and can be left waiting for practice */
    /* For the leader, between steps: sends the next attempt once that is due. */
    void (*lead)(Game *game);
    /* The rest are for every peer. */
    void (*begun)(Game *game, bool is_new_match);
    /* May play some seats itself, and returns those. */
    HeroSet (*before_step)(Game *game, TickInput *input);
    void (*stepped)(Game *game, const TickInput *input); /* the settled world */
    void (*finished)(Game *game);
} Mode;

extern const Mode SET_MODE, SPEEDRUN_MODE, PRACTICE_MODE, EXPEDITION_MODE;

#endif
