/* All that enters a world on one tick. Recording these replays a run as that peer saw it. */
#ifndef SIM_INPUT_H
#define SIM_INPUT_H

#include "sim/claim.h"
#include "sim/command.h"
#include "sim/pose.h"

enum { INPUT_CLAIM_LIMIT = 1 << 20 }; /* that a replay holds for one tick; more wait for the next */

/* What this machine decides for. All zero is offline play: every hero local, and hosting. */
typedef struct {
    HeroSet remote; /* heroes that other peers play */
    bool guest;     /* another peer moves enemies and props, and judges the room */
    /* The longest that a claim may take to arrive from any peer. A struck hero is dying for this
     * long, in case an earlier claim undoes the strike; a countdown starts this much later, so
     * that all hear it whole. */
    int grace_ticks;
} Authority;

typedef struct {
    Command commands[HERO_COUNT]; /* those of remote heroes are not read */
    HeroSet humans;               /* whose reset votes count, local or not */
    Authority authority;          /* may change from tick to tick */
    const Pose *poses;            /* borrowed for the step, as are the claims */
    const Claim *claims;
    int pose_count, claim_count;
} TickInput;

#endif
