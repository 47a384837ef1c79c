/* What a finished rehearsal has shown, in words for players. */
#ifndef UI_REHEARSAL_WORDS_H
#define UI_REHEARSAL_WORDS_H

#include "game/rehearsal.h"
#include "ui/plan_words.h"

/* How the plan ends, and if badly, why. */
Sentence rehearsal_in_words(const Rehearsal *rehearsal);

/* What a person must do to match their stand-in: "The Warrior's part: go on GO, let archer 1 hit
 * the shield at 1 s, kill swordsman 3." */
Sentence part_in_words(const Rehearsal *rehearsal, HeroClass hero);

#endif
