#include "physics/crowd.h"

#include "base/memory.h"
#include "physics/chipmunk.h"

typedef struct {
    cpBody body;
    ChipmunkShape outline;
} Member;

/* A step normally moves bodies first and finds contacts second, so a velocity that is set anew
 * on each tick would never meet one. */
static void stay_put(cpBody *body, cpFloat dt)
{
    (void)body;
    (void)dt;
}

static void add_member(cpSpace *space, Member *member, const Body *body)
{
    cpBodyInit(&member->body, body->mass, INFINITY);
    cpBodySetPosition(&member->body, to_chipmunk(body->shape.centre));
    cpBodySetVelocity(&member->body, to_chipmunk(body->velocity));
    cpBodySetPositionUpdateFunc(&member->body, stay_put);
    cpSpaceAddBody(space, &member->body);
    cpSpaceAddShape(space, chipmunk_shape_init(&member->outline, &member->body, &body->shape));
}

void crowd_jostle(Body *bodies, const int *members, int count)
{
    /* A space remembers its past contacts, which no snapshot could hold: so a new one each time.
     * Its time step is exactly 1, for which Chipmunk's calls to pow are exact on every CPU. */
    cpSpace *space = cpSpaceNew();
    cpSpaceSetIterations(space, 4);
    cpSpaceSetCollisionSlop(space, CROWD_SLOP / 2);
    cpSpaceSetCollisionBias(space, 0.25);

    Member *crowd = NEW(Member, count);
    for (int i = 0; i < count; i++) {
        add_member(space, &crowd[i], &bodies[members[i]]);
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
