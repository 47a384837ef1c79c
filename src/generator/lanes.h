/* Walking routes and lines of fire through a draft, which must stay open for a room to be fair. */
#ifndef GENERATOR_LANES_H
#define GENERATOR_LANES_H

#include "generator/draft.h"

enum { NO_WAY = 255 };

/* Whether all bare floor but the perches' can be walked to, with no harm and nothing broken. */
bool lanes_reach_everywhere(const Draft *draft);

/* A place from which an arrow is sure to hit. */
typedef struct {
    Cell cell;
    int steps; /* from the nearest door, or NO_WAY if there is no such place */
} Stand;

Stand lanes_nearest_stand(const Draft *draft, Cell target);

/* Keeps all that is tall off the line between two cells. */
void lanes_keep_open(Draft *draft, Cell from, Cell to);

#endif
