/* All that enters a world on one tick. Recording these replays a run. */
#ifndef SIM_INPUT_H
#define SIM_INPUT_H

#include "sim/claim.h"
#include "sim/command.h"

enum { INPUT_CLAIM_LIMIT = 1 << 20 }; /* that a replay holds for one tick */

/* All zero is offline play. */
typedef struct {
    HeroSet absent; /* these sit the tick out: they neither act, nor are noticed or hurt */
    HeroSet remote; /* played on other machines; this and the next matter only in a prediction */
    bool guest;
    /* The tick is stepped before every peer's part in it is known, and will be stepped again. So
     * no hero dies in it, nothing ends, and only this machine's kills are made. */
    bool predicts;
    HeroSet unheard; /* their commands have yet to come; they stand, and are chased but not hit */
    HeroSet guessed; /* likewise, but they act on a guess */
} Authority;

typedef struct {
    Command commands[HERO_COUNT];
    HeroSet humans;      /* whose votes count, */
    HeroSet idle;        /* but for these */
    Authority authority; /* may change from tick to tick */
    const Claim *claims; /* borrowed for the step */
    int claim_count;
} TickInput;

#endif
