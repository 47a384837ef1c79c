/* Chipmunk2D, for this folder alone: everyone else sees our own types. */
#ifndef PHYSICS_CHIPMUNK_H
#define PHYSICS_CHIPMUNK_H

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>

#include "physics/shape.h"

/* Room for a shape of either kind, so that making one allocates nothing. */
typedef union {
    cpShape shape;
    cpCircleShape circle;
    cpPolyShape box;
} ChipmunkShape;

/* Makes the outline of `shape` about the origin of `body`, which may be NULL. */
cpShape *chipmunk_shape_init(ChipmunkShape *storage, cpBody *body, const Shape *shape);

static inline cpVect to_chipmunk(Vec2 v)
{
    return cpv(v.x, v.y);
}

static inline Vec2 from_chipmunk(cpVect v)
{
    return vec2(v.x, v.y);
}

#endif
