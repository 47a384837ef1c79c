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

typedef struct {
    cpBody body;
    ChipmunkShape outline;
} ChipmunkBody;

/* Makes the outline of `shape`, as it is turned, about the origin of `body`, which may be NULL. */
cpShape *chipmunk_shape_init(ChipmunkShape *storage, cpBody *body, const Shape *shape);

/* A space for one step of length 1, after which the caller moves its bodies and frees it. */
cpSpace *chipmunk_space(int iterations, double slop);

/* Puts an initialised body into the space where `shape` is, and returns its outline. The body's own
 * angle starts at 0, so that afterwards it tells how far the shape has turned. */
cpShape *chipmunk_add(cpSpace *space, ChipmunkBody *member, const Shape *shape);

static inline cpVect to_chipmunk(Vec2 v)
{
    return cpv(v.x, v.y);
}

static inline Vec2 from_chipmunk(cpVect v)
{
    return vec2(v.x, v.y);
}

#endif
