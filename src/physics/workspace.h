/* What a Physics holds, for this folder alone. */
#ifndef PHYSICS_WORKSPACE_H
#define PHYSICS_WORKSPACE_H

#include "physics/buckets.h"

/* Each array has a place for every body. */
struct Physics {
    Buckets buckets;
    int *near;
    int *members; /* the bodies that go into a Chipmunk space */
    bool *enrolled;
};

#endif
