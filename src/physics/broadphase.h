/* Finds the bodies near a point without looking at all of them. */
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
} Buckets;

void buckets_init(Buckets *buckets, int width, int height, int capacity);
void buckets_free(Buckets *buckets);

/* Forgets the last bodies, and files these by their present centres. */
void buckets_fill(Buckets *buckets, const Body *bodies, int count);

/* Writes the index of every body that may come within `range` of `point`, and returns how many.
 * `found` must have room for all bodies. */
int buckets_near(const Buckets *buckets, Vec2 point, double range, int *found);

#endif
