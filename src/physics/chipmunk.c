#include "physics/chipmunk.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "base/maths.h"
#include "physics/physics.h"

#ifdef _WIN32
#define NULL_DEVICE "NUL"
#else
#define NULL_DEVICE "/dev/null"
#endif

/* NOLINTBEGIN: the linker chooses this name. */
void __wrap_sincos(double radians, double *sine, double *cosine);
void __wrap_sincos(double radians, double *sine, double *cosine)
{
    const Vec2 direction = vec2_from_radians(radians);
    *sine = direction.y;
    *cosine = direction.x;
}
/* NOLINTEND */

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
        cpBoxShapeInit(&storage->box, body, 2 * shape->half.x, 2 * shape->half.y, shape->radius);
    }
    return &storage->shape;
}
