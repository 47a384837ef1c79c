/* The solution that a generated room is built around: the Rogue stabs a ready archer, or the
 * Warrior draws its arrow, and Hunter and Mage follow to shoot the other archers. Bots see to the
 * rest. */
#ifndef GENERATOR_INTENDED_PLAN_H
#define GENERATOR_INTENDED_PLAN_H

#include "solver/room_info.h"

/* A ready archer that no blade reaches, and how to come at it. */
typedef struct {
    int archer; /* or -1 */
    Vec2 threshold, stand;
} Draw;

/* Each call gives another share-out of the work. */
Plan intended_plan(const RoomInfo *info, Draw draw, Random *random);

#endif
