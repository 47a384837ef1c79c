/* What a Physics holds, for this folder alone. */
#ifndef PHYSICS_PHYSICS_INTERNAL_H
#define PHYSICS_PHYSICS_INTERNAL_H

#include "physics/broadphase.h"

/* Each array has a place for every body. */
struct Physics {
    Broadphase broad;
    int *near;
    int *members; /* the bodies that go into a Chipmunk space */
    bool *enrolled;
};

#endif
