/* The plan that a room is built to fall to, which gives the solver a start: the Rogue stabs a
 * ready archer, and then the others go in for the rest of the archers. */
#ifndef GENERATOR_INTENT_H
#define GENERATOR_INTENT_H

#include "solver/scout.h"

/* Each call gives another share-out of the work. */
Plan intended_plan(const Scout *scout, Random *random);

#endif
