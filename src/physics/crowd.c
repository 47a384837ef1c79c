#include "physics/crowd.h"

#include "base/memory.h"
#include "physics/chipmunk.h"

void crowd_jostle(Body *bodies, const int *members, int count)
{
    cpSpace *space = chipmunk_space(4, CROWD_SLOP / 2);
    ChipmunkBody *crowd = NEW(ChipmunkBody, count);
    for (int i = 0; i < count; i++) {
        const Body *body = &bodies[members[i]];
        cpBodyInit(&crowd[i].body, body->mass, INFINITY);
        cpBodySetVelocity(&crowd[i].body, to_chipmunk(body->velocity));
        chipmunk_add(space, &crowd[i], &body->shape);
    }
    cpSpaceStep(space, 1);
    for (int i = 0; i < count; i++) {
        Body *body = &bodies[members[i]];
        cpBodyUpdatePosition(&crowd[i].body, 1);
        const Vec2 reached = from_chipmunk(cpBodyGetPosition(&crowd[i].body));
        body->velocity = vec2_sub(reached, body->shape.centre);
    }
    cpSpaceFree(space);
    free(crowd);
}
