/* Succeeds if the Chipmunk2D that it is linked to rounds every operation as IEEE 754 says. It jolts
 * a heap of boxes and discs and casts rays through it, as the game does, and hashes every bit of
 * the results. A copy with fused multiply-adds, or built with -ffast-math, gives another hash. */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include <chipmunk/chipmunk.h>

#define EXPECTED UINT64_C(0xf88d598a52f8c180)

enum { HEAPS = 20, BODIES = 12 };

static void mix(uint64_t *hash, cpVect v)
{
    uint64_t bits[2];
    memcpy(bits, (double[]){v.x, v.y}, sizeof bits);
    for (int i = 0; i < 2; i++) {
        *hash = (*hash ^ bits[i]) * UINT64_C(0x100000001b3);
        *hash ^= *hash >> 32;
    }
}

/* From -1 to 1. It feeds on the hash, so one wrong bit changes all that follows. */
static cpVect draw(uint64_t *hash)
{
    mix(hash, cpvzero);
    return cpv((double)(*hash % 2001) / 1000 - 1, (double)((*hash >> 32) % 2001) / 1000 - 1);
}

static cpShape *add_body(cpSpace *space, bool box, uint64_t *hash)
{
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(1.3, cpMomentForBox(1.3, 0.7, 0.9)));
    cpBodySetPosition(body, cpvmult(draw(hash), 1.5));
    cpBodySetVelocity(body, cpvmult(draw(hash), 0.2));
    const cpVect ahead = cpvmult(draw(hash), 0.5);
    const cpVect corners[] = {ahead, cpvperp(ahead), cpvneg(ahead), cpvrperp(ahead)};
    cpShape *shape =
        box ? cpPolyShapeNewRaw(body, 4, corners, 0.05) : cpCircleShapeNew(body, 0.4, cpvzero);
    cpShapeSetFriction(shape, 0.4);
    cpShapeSetElasticity(shape, 0.3);
    return cpSpaceAddShape(space, shape);
}

static void measure(cpShape *shape, uint64_t *hash)
{
    cpPointQueryInfo nearest;
    cpShapePointQuery(shape, draw(hash), &nearest);
    mix(hash, cpvmult(nearest.gradient, nearest.distance));
    const cpVect from = cpvmult(draw(hash), 3);
    cpSegmentQueryInfo hit;
    cpShapeSegmentQuery(shape, from, cpvneg(from), 0, &hit);

    /* Never the rotation, which comes from the C library's sine. */
    cpBody *body = cpShapeGetBody(shape);
    cpBodyUpdatePosition(body, 1);
    mix(hash, cpBodyGetPosition(body));
    mix(hash, cpv(cpBodyGetAngle(body), hit.alpha));
}

static void jolt_heap(uint64_t *hash)
{
    cpSpace *space = cpSpaceNew();
    cpSpaceSetCollisionBias(space, 0.25);
    cpShape *shapes[BODIES];
    for (int i = 0; i < BODIES; i++) {
        shapes[i] = add_body(space, i % 3 != 0, hash);
    }
    cpSpaceStep(space, 1);
    for (int i = 0; i < BODIES; i++) {
        measure(shapes[i], hash);
    }
    cpSpaceFree(space);
    for (int i = 0; i < BODIES; i++) {
        cpBodyFree(cpShapeGetBody(shapes[i]));
        cpShapeFree(shapes[i]);
    }
}

int main(void)
{
    uint64_t hash = 1;
    for (int i = 0; i < HEAPS; i++) {
        jolt_heap(&hash);
    }
    printf("0x%016" PRIx64 "\n", hash);
    return hash == EXPECTED ? 0 : 1;
}
