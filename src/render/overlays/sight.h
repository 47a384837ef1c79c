/* Shades the floor on which a revealed hero would be seen, by asking the rules themselves. */
#ifndef RENDER_OVERLAYS_SIGHT_H
#define RENDER_OVERLAYS_SIGHT_H

#include "render/scene.h"

typedef struct {
    uint64_t asked_of; /* a hash of all that the answer depends on */
    uint64_t seen;     /* a bit for each of 8 x 8 points, row by row */
} SightTile;

/* Start from zeroes. */
typedef struct {
    SightTile *tiles;
    int next; /* where in the frame the last refresh stopped */
} Sight;

/* Of all that decides what `only` that enemy sees, or with nobody what any does. */
uint64_t sight_hash(const World *world, Actor only);

/* Call it before showing another room, and at the end. */
void sight_clear(Sight *sight);
/* What `only` that enemy sees, or with nobody what any does. It asks only so much in one frame, so
 * in a crowd the shading catches up over several. */
void sight_draw(Sight *sight, const Scene *scene, Actor only);

#endif
