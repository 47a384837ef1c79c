/* Moves bodies by one tick. The result depends on the arguments alone: a Physics is only
 * working memory, so a snapshot need not hold it. */
#ifndef PHYSICS_PHYSICS_H
#define PHYSICS_PHYSICS_H

#include "physics/grid.h"
#include "physics/shape.h"

typedef struct {
    Shape shape;
    Vec2 velocity; /* tiles a tick */
    double spin;   /* radians a tick */
    double mass;   /* 0 for a fixed body, which stops others and never moves */
    bool loner;    /* passes through other loners */
    bool restless; /* it moved when last tumbled, so it may have an overlap left to work off */
} Body;

typedef struct Physics Physics;

/* Chipmunk2D prints a banner on standard output when first used. Call this once, before any
 * thread starts, to have it printed nowhere. */
void physics_silence_banner(void);

/* For up to `capacity` bodies on a grid of the given size. The caller owns the result. */
Physics *physics_create(int width, int height, int capacity);
void physics_destroy(Physics *physics); /* Accepts NULL. */

/* For walkers, which are circles slower than their radius: updates each centre. They jostle each
 * other, and slide along walls and fixed bodies without sinking into them. */
void physics_move(Physics *physics, const Grid *walls, Body *bodies, int count);

/* The speed, in tiles a tick, up to which one step a tick keeps a tumbling body out of walls. */
#define RIGID_SPEED_LIMIT 0.25

/* A push is passed on through this many bodies at once, and further on later ticks. More than this
 * on one spot are jammed, and do not give way: solving them would stall the tick. */
enum { HEAP_LIMIT = 64 };

/* For rigid bodies of any shape, which bounce, spin and knock each other on: updates each one's
 * place and motion. The floor's friction is left to the caller. */
void physics_step_rigid(Physics *physics, const Grid *walls, Body *bodies, int count);

#endif
