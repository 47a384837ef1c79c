/* Two ways to play a room without thinking about it, which a good room defeats. */
#ifndef SOLVER_NAIVE_TACTICS_H
#define SOLVER_NAIVE_TACTICS_H

#include "solver/room_info.h"

enum { NAIVE_TRIES = 100, RECIPE_FOLLOW_TICKS = 14 };

/* Counts out of NAIVE_TRIES, each try with human sloppiness of its own. They mean nothing if the
 * problem's halt fell due. */
typedef struct {
    int clears;    /* with or without deaths */
    int deathless; /* of those clears */
    int fatal;     /* tries that lost a hero */
} NaiveScore;

/* Everyone runs from their start at whichever enemy is nearest, and then at the next. A try stops
 * at its first death, so all of its clears are deathless. */
NaiveScore naive_rush(const RoomInfo *info, uint64_t seed);

/* The Rogue stabs the most urgent archer as the Warrior enters, and the rest follow, archers first.
 * The bots choose where to wait, and use their own sense once the archers are dead. It is played
 * with the Mage backing the Hunter up and with the two sharing the archers; the better counts. */
NaiveScore naive_recipe(const RoomInfo *info, uint64_t seed);

/* Whom the recipe's Rogue stabs: the archer with the least reaction time that a dagger can reach,
 * and the farthest of equals. -1 if there is none. */
int naive_recipe_victim(const RoomInfo *info);

#endif
