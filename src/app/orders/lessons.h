/* Teaches orders and cues in the training yard, a step at a time as the plan takes shape. */
#ifndef APP_ORDERS_LESSONS_H
#define APP_ORDERS_LESSONS_H

#include "game/match.h"

/* Static text to show in place of the room's hint, with keys in braces as that has them. It is
 * empty in other rooms, and until the player has picked a hero. */
const char *lesson_for(const Match *match, HeroClass picked);

#endif
