/* Which of a plan's cues can ever be given. */
#ifndef BOT_CUE_CHECK_H
#define BOT_CUE_CHECK_H

#include "bot/plan.h"

/* How many of its steps the hero gets through before a cue that never comes; -1 if that is the one
 * that it sets off on. */
int cues_steps_reached(const World *world, const Plan *plan, HeroClass seat);

#endif
