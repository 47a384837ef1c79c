/* Formats the game's names and times as text for players. */
#ifndef UI_PHRASES_H
#define UI_PHRASES_H

#include "sim/titles.h"
#include "sim/world.h"

/* What the heroes call each other, by class. Orders and recaps use HERO_TITLES. */
extern const char *const HERO_GIVEN_NAMES[HERO_COUNT];

/* "1:07.25", or "7.25" under a minute. */
Phrase phrase_of_time(int ticks);

/* What a player should be told of the event; empty for most. A death has its recap. */
Phrase phrase_of_event(const World *world, const Event *event);

#endif
