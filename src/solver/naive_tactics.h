/* Ways to play a room without thinking about it, which a good room defeats. */
#ifndef SOLVER_NAIVE_TACTICS_H
#define SOLVER_NAIVE_TACTICS_H

#include "solver/room_info.h"

enum { NAIVE_TRIES = 100, RECIPE_FOLLOW_TICKS = 14 };

/* Each try is as sloppy as reliability is measured with. The counts mean nothing if the problem's
 * halt fell due. */
typedef struct {
    int tries;
    int clears;    /* with or without deaths */
    int deathless; /* of those clears */
    int fatal;     /* tries that lost a hero */
} NaiveScore;

/* Everyone runs from their start at whichever enemy is nearest, and then at the next. A try stops
 * at its first death, so all of its clears are deathless. */
NaiveScore naive_rush(const RoomInfo *info, uint64_t seed, int tries);

/* The Rogue stabs the most urgent archer as the Warrior enters, and the rest follow, archers first.
 * The bots choose where to wait, and use their own sense once the archers are dead. It is played
 * with the Mage backing the Hunter up and with the two sharing the archers; the better counts. */
NaiveScore naive_recipe(const RoomInfo *info, uint64_t seed, int tries);

/* Whom the recipe's Rogue stabs: the archer with the least reaction time that a dagger can reach,
 * and the farthest of equals. -1 if there is none. */
int naive_recipe_victim(const RoomInfo *info);

/* The seats in which a player who calls the count and stands still has the room cleared by bots
 * with no orders. */
HeroSet naive_idle_clears(const Problem *problem);

#endif
