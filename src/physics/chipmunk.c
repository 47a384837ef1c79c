#include "physics/chipmunk.h"

#include <fcntl.h>
#include <float.h>
#include <stdio.h>
#include <unistd.h>

#include "base/maths.h"
#include "physics/physics.h"

#ifdef _WIN32
#define NULL_DEVICE "NUL"
#else
#define NULL_DEVICE "/dev/null"
#endif

/* Either would build a game that no other agrees with. */
#if defined(__FAST_MATH__) || FLT_EVAL_METHOD == 2
#error "The simulation needs IEEE 754 doubles: no -ffast-math, and on 32-bit x86, -mfpmath=sse."
#endif

void physics_silence_banner(void)
{
    fflush(stdout);
    const int output = dup(STDOUT_FILENO);
    const int nowhere = open(NULL_DEVICE, O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    cpSpaceFree(cpSpaceNew());
    fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(nowhere);
    close(output);
}

cpShape *chipmunk_shape_init(ChipmunkShape *storage, cpBody *body, const Shape *shape)
{
    if (vec2_is_zero(shape->half)) {
        cpCircleShapeInit(&storage->circle, body, shape->radius, cpvzero);
    } else {
        const cpVect ahead = to_chipmunk(vec2_rotate(shape->half, shape->facing));
        const cpVect aside =
            to_chipmunk(vec2_rotate(vec2(shape->half.x, -shape->half.y), shape->facing));
        const cpVect corners[] = {aside, ahead, cpvneg(aside), cpvneg(ahead)};
        cpPolyShapeInitRaw(&storage->box, body, COUNT_OF(corners), corners, shape->radius);
    }
    return &storage->shape;
}

cpSpace *chipmunk_space(int iterations, double slop)
{
    /* A space remembers its past contacts, which no snapshot could hold: so a new one each time.
     * Its time step is exactly 1, for which Chipmunk's calls to pow are exact on every CPU. */
    cpSpace *space = cpSpaceNew();
    cpSpaceSetIterations(space, iterations);
    cpSpaceSetCollisionSlop(space, slop);
    cpSpaceSetCollisionBias(space, 0.25);
    return space;
}

/* A step normally moves bodies first and finds contacts second, so a velocity that is set anew
 * on each tick would never meet one. */
static void stay_put(cpBody *body, cpFloat dt)
{
    (void)body;
    (void)dt;
}

cpShape *chipmunk_add(cpSpace *space, ChipmunkBody *member, const Shape *shape)
{
    cpBody *body = &member->body;
    cpBodySetPosition(body, to_chipmunk(shape->centre));
    cpBodySetPositionUpdateFunc(body, stay_put);
    cpSpaceAddBody(space, body);
    return cpSpaceAddShape(space, chipmunk_shape_init(&member->outline, body, shape));
}
