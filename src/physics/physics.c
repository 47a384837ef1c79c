#include "physics/physics.h"

#include "base/memory.h"
#include "physics/crowd.h"
#include "physics/physics_internal.h"

enum { SLIDE_ROUNDS = 4 };
#define TOUCHING 1e-9

Physics *physics_create(int width, int height, int capacity)
{
    Physics *physics = NEW(Physics, 1);
    broadphase_init(&physics->broad, width, height, capacity);
    physics->near = NEW(int, capacity);
    physics->members = NEW(int, capacity);
    physics->enrolled = NEW(bool, capacity);
    return physics;
}

void physics_destroy(Physics *physics)
{
    if (physics != NULL) {
        broadphase_free(&physics->broad);
        free(physics->near);
        free(physics->members);
        free(physics->enrolled);
        free(physics);
    }
}

static bool jostles(const Body *body)
{
    return body->mass > 0 && !body->loner;
}

static bool is_crowded(Physics *physics, const Body *bodies, int index)
{
    const Shape *own = &bodies[index].shape;
    const int count = broadphase_near(&physics->broad, own->centre, own->radius, physics->near);
    for (int i = 0; i < count; i++) {
        const Body *other = &bodies[physics->near[i]];
        const double contact = own->radius + other->shape.radius - CROWD_SLOP;
        if (physics->near[i] != index && jostles(other) &&
            vec2_within(own->centre, other->shape.centre, contact)) {
            return true;
        }
    }
    return false;
}

/* What one moving circle can run into on this tick. */
typedef struct {
    const Grid *walls;
    const Body *bodies;
    const int *near;
    int near_count;
    double radius;
} Surroundings;

static Gap narrowest_gap(const Surroundings *around, Vec2 centre)
{
    Gap narrowest = grid_gap(around->walls, centre, around->radius);
    for (int i = 0; i < around->near_count; i++) {
        const Body *other = &around->bodies[around->near[i]];
        if (other->mass == 0 &&
            vec2_within(centre, other->shape.centre, around->radius + shape_bound(&other->shape)) &&
            shape_is_nearer(&other->shape, centre, narrowest.distance)) {
            narrowest = shape_gap(&other->shape, centre);
        }
    }
    return narrowest;
}

/* Takes the whole step, then backs out of the deepest overlap until none is left. Starting with
 * the deepest is what carries a circle smoothly past the joint between two boxes. */
static Vec2 slide(const Surroundings *around, Vec2 from, Vec2 step)
{
    Vec2 centre = vec2_add(from, step);
    Gap gap = narrowest_gap(around, centre);
    for (int round = 0; round < SLIDE_ROUNDS; round++) {
        if (gap.distance > around->radius - TOUCHING) {
            return centre;
        }
        centre = vec2_along(centre, gap.away, around->radius - gap.distance);
        gap = narrowest_gap(around, centre);
    }
    /* Wedged: go on only if that squeezes it no harder, and never into a wall. */
    const double before = real_min(narrowest_gap(around, from).distance, around->radius - 1e-3);
    return gap.distance >= before && !grid_is_solid(around->walls, cell_at(centre)) ? centre : from;
}

void physics_move(Physics *physics, const Grid *walls, Body *bodies, int count)
{
    broadphase_fill(&physics->broad, bodies, count);

    int crowded = 0;
    for (int i = 0; i < count; i++) {
        if (jostles(&bodies[i]) && is_crowded(physics, bodies, i)) {
            physics->members[crowded++] = i;
        }
    }
    if (crowded > 0) {
        crowd_jostle(bodies, physics->members, crowded);
    }

    for (int i = 0; i < count; i++) {
        Shape *shape = &bodies[i].shape;
        if (bodies[i].mass > 0 && !vec2_is_zero(bodies[i].velocity)) {
            const Surroundings around = {
                .walls = walls,
                .bodies = bodies,
                .near = physics->near,
                .near_count = broadphase_near(&physics->broad, shape->centre, 2 * shape->radius,
                                              physics->near),
                .radius = shape->radius,
            };
            const Vec2 step = vec2_clamp(bodies[i].velocity, shape->radius * 0.9);
            shape->centre = slide(&around, shape->centre, step);
        }
    }
}
