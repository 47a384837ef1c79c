/* Where a death blow throws a body, and what it drops. No rule knows of this. */
#ifndef RENDER_ACTORS_FALL_H
#define RENDER_ACTORS_FALL_H

#include "sim/world_state.h"

typedef struct {
    Vec2 from, to; /* the middle of the body */
    Vec2 lie;      /* the way from its feet to its head, once it is down */
    Vec2 hat_to, weapon_to;
    int seed;
} Fall;

/* Half the length of the body of one of that radius. */
static inline double fall_reach(double radius)
{
    return 1.45 * radius;
}

/* Along the blow, and further for a harder one; but all of it lands on the floor that it can reach
 * from there. */
Fall fall_plan(const World *world, Actor actor, const HitInfo *death);

#endif
