/* Moves bodies by one tick. The result depends on the arguments alone: a Physics is only
 * working memory, so a snapshot need not hold it. */
#ifndef PHYSICS_PHYSICS_H
#define PHYSICS_PHYSICS_H

#include "physics/grid.h"
#include "physics/shape.h"

typedef struct {
    Shape shape;   /* a circle, unless the body is fixed */
    Vec2 velocity; /* tiles a tick, below the radius */
    double mass;   /* 0 for a fixed body, which stops others and never moves */
    bool loner;    /* passes through bodies that are not fixed */
} Body;

typedef struct Physics Physics;

/* Chipmunk2D prints a banner on standard output when first used. Call this once, before any
 * thread starts, to have it printed nowhere. */
void physics_silence_banner(void);

/* For up to `capacity` bodies on a grid of the given size. The caller owns the result. */
Physics *physics_create(int width, int height, int capacity);
void physics_destroy(Physics *physics); /* Accepts NULL. */

/* Updates each body's centre. Bodies jostle each other, and slide along walls and fixed bodies
 * without sinking into them. */
void physics_move(Physics *physics, const Grid *walls, Body *bodies, int count);

#endif
