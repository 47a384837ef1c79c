/* Bodies that press on each other, solved in a Chipmunk space. */
#ifndef PHYSICS_CROWD_H
#define PHYSICS_CROWD_H

#include "physics/physics.h"

/* Bodies may overlap by this much, in tiles, before they are pushed apart. */
#define CROWD_SLOP 0.02

/* Replaces the velocity of each body named in `members` with the step that its neighbours
 * leave it. */
void crowd_jostle(Body *bodies, const int *members, int count);

#endif
