#include "base/memory.h"
#include "physics/chipmunk.h"
#include "physics/physics_internal.h"
#include "physics/wall_slabs.h"

#define FRICTION 0.4
#define ELASTICITY 0.3
#define BOUNCING_SPEED 0.08 /* anything slower is being pushed, and would rattle if it bounced */
#define SLOP 0.02           /* the overlap that is left alone, so that a contact lasts */
#define STILL 0.005         /* a smaller move is not made, or a jammed body would creep */

enum { LONERS = 1 }; /* the Chipmunk group whose members pass through each other */

static bool is_awake(const Body *body)
{
    return body->mass > 0 && (body->restless || !vec2_is_zero(body->velocity) || body->spin != 0);
}

static double reach_of(const Body *body)
{
    return shape_bound(&body->shape) + vec2_length(body->velocity);
}

static bool may_touch(const Body *a, const Body *b)
{
    return a != b && !(a->loner && b->loner) &&
           vec2_within(a->shape.centre, b->shape.centre, reach_of(a) + reach_of(b));
}

static void enrol(Physics *physics, int index, int *count)
{
    if (!physics->enrolled[index]) {
        physics->enrolled[index] = true;
        physics->members[(*count)++] = index;
    }
}

/* Enrols what the body may touch, and then the body too. Returns whether it is jammed. */
static bool enrol_contacts(Physics *physics, const Body *bodies, int index, int *count)
{
    const Body *body = &bodies[index];
    const int near_count =
        broadphase_near(&physics->broad, body->shape.centre, reach_of(body), physics->near);
    int contacts = 0;
    for (int i = 0; i < near_count; i++) {
        if (may_touch(body, &bodies[physics->near[i]])) {
            enrol(physics, physics->near[i], count);
            enrol(physics, index, count);
            contacts++;
        }
    }
    return contacts >= HEAP_LIMIT;
}

/* Enrols an awake body that is near anything, with all that its push is passed on to on this tick.
 * If any is jammed, it stops them all instead. Returns the new number of members. */
static int enrol_heap(Physics *physics, const Grid *walls, Body *bodies, int index, int first)
{
    int count = first;
    const double reach = reach_of(&bodies[index]);
    if (grid_gap(walls, bodies[index].shape.centre, reach).distance < reach) {
        enrol(physics, index, &count);
    }
    bool jammed = enrol_contacts(physics, bodies, index, &count);
    for (int next = first; next < count && !jammed; next++) {
        const Body *body = &bodies[physics->members[next]];
        if (is_awake(body) || (body->mass > 0 && count - first <= HEAP_LIMIT)) {
            jammed = enrol_contacts(physics, bodies, physics->members[next], &count);
        }
    }
    if (!jammed) {
        return count;
    }
    for (int i = first; i < count; i++) {
        Body *body = &bodies[physics->members[i]];
        *body = (Body){body->shape, .mass = body->mass, .loner = body->loner};
        physics->enrolled[physics->members[i]] = false;
    }
    return first;
}

static void add_member(cpSpace *space, ChipmunkBody *member, const Body *body)
{
    const Shape *shape = &body->shape;
    if (body->mass > 0) {
        const double moment = cpMomentForBox(body->mass, 2 * shape->half.x, 2 * shape->half.y) +
                              cpMomentForCircle(body->mass, 0, shape->radius, cpvzero);
        cpBodyInit(&member->body, body->mass, moment);
        cpBodySetVelocity(&member->body, to_chipmunk(body->velocity));
        cpBodySetAngularVelocity(&member->body, body->spin);
    } else {
        cpBodyInit(&member->body, 0, 0);
        cpBodySetType(&member->body, CP_BODY_TYPE_STATIC);
    }
    cpShape *outline = chipmunk_add(space, member, shape);
    cpShapeSetFriction(outline, FRICTION);
    /* A bounce keeps the product of the two. */
    const double own_bounce = vec2_length(body->velocity) > BOUNCING_SPEED ? ELASTICITY : 0;
    cpShapeSetElasticity(outline, body->mass > 0 ? own_bounce : 1);
    outline->filter.group = body->loner ? LONERS : CP_NO_GROUP;
}

static void advance(Body *body, Vec2 to, Vec2 turn)
{
    body->restless = !vec2_within(body->shape.centre, to, STILL) || fabs(turn.y) > STILL;
    if (body->restless) {
        body->shape.centre = to;
        body->shape.facing = vec2_unit(vec2_rotate(body->shape.facing, turn));
    }
}

static void read_back(Body *body, cpBody *solved, const Grid *walls)
{
    cpBodyUpdatePosition(solved, 1);
    const Vec2 reached = from_chipmunk(cpBodyGetPosition(solved));
    /* A thin plank at full speed can pass its middle into a wall before they touch: it stops dead.
     */
    const bool buried = grid_is_solid(walls, cell_at(reached));
    /* Chipmunk's own rotation is from the C library's sine, which differs between CPUs. */
    const Vec2 turn = vec2_from_radians(cpBodyGetAngle(solved));
    advance(body, buried ? body->shape.centre : reached, turn);
    body->restless = body->restless || (buried && !vec2_is_zero(body->velocity));
    body->velocity = buried ? vec2(0, 0) : from_chipmunk(cpBodyGetVelocity(solved));
    body->spin = cpBodyGetAngularVelocity(solved);
}

static void collide(const Grid *walls, Body *bodies, const int *members, int count)
{
    WallSlabs near = {0};
    for (int i = 0; i < count; i++) {
        const Body *body = &bodies[members[i]];
        if (body->mass > 0) {
            wall_slabs_add_near(&near, walls, body->shape.centre, reach_of(body));
        }
    }
    cpSpace *space = chipmunk_space(20, SLOP);
    ChipmunkBody *added = NEW(ChipmunkBody, count + near.count);
    for (int i = 0; i < near.count; i++) {
        add_member(space, &added[count + i], &(Body){.shape = near.slabs[i]});
    }
    for (int i = 0; i < count; i++) {
        add_member(space, &added[i], &bodies[members[i]]);
    }
    cpSpaceStep(space, 1);
    for (int i = 0; i < count; i++) {
        if (bodies[members[i]].mass > 0) {
            read_back(&bodies[members[i]], &added[i].body, walls);
        }
    }
    cpSpaceFree(space);
    free(added);
    free(near.slabs);
}

void physics_step_rigid(Physics *physics, const Grid *walls, Body *bodies, int count)
{
    broadphase_fill(&physics->broad, bodies, count);
    int members = 0;
    for (int i = 0; i < count; i++) {
        if (is_awake(&bodies[i]) && !physics->enrolled[i]) {
            members = enrol_heap(physics, walls, bodies, i, members);
        }
    }
    if (members > 0) {
        collide(walls, bodies, physics->members, members);
    }
    for (int i = 0; i < count; i++) {
        Body *body = &bodies[i];
        if (!physics->enrolled[i] && is_awake(body)) {
            advance(body, vec2_add(body->shape.centre, body->velocity),
                    vec2_from_radians(body->spin));
        }
        physics->enrolled[i] = false;
    }
}
