/* The broad phase: a grid that finds the bodies near a point without looking at all of them. */
#ifndef PHYSICS_BROADPHASE_H
#define PHYSICS_BROADPHASE_H

#include "physics/physics.h"

typedef struct {
    int columns, rows;
    int *first; /* per bucket, a body's index plus one, or 0 */
    int *next;  /* per body, likewise */
    int *homes; /* per body, its bucket */
    int count;
    double largest_bound;
} Broadphase;

void broadphase_init(Broadphase *broad, int width, int height, int capacity);
void broadphase_free(Broadphase *broad);

/* Forgets the last bodies, and files these by their present centres. */
void broadphase_fill(Broadphase *broad, const Body *bodies, int count);

/* Writes the index of every body that may come within `range` of `point`, and returns how many.
 * `found` must have room for all bodies. */
int broadphase_near(const Broadphase *broad, Vec2 point, double range, int *found);

#endif
