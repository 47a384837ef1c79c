/* A count that is called while bots are still on their way is held back, just so long that GO finds
 * them in place. A plan then goes as it was rehearsed. A second press starts the count at once. */
#ifndef GAME_HELD_COUNT_H
#define GAME_HELD_COUNT_H

#include "game/match.h"

/* Start each attempt from zero. */
typedef struct {
    int due_tick; /* 0 unless one is held */
    HeroClass caller;
    HeroSet pressing; /* the button, on the last tick */
} HeldCount;

/* Before each step, for the heroes that people here steer. It is also held to the end of a skip. */
void held_count_apply(HeldCount *held, const Match *match, TickInput *input, HeroSet steered,
                      int skip_tick);

#endif
