/* The walls of a room: a hall, the antechamber before it, and what is built onto them. */
#ifndef GENERATOR_WALLS_H
#define GENERATOR_WALLS_H

#include "generator/draft.h"

typedef struct {
    const Tier *tier;
    Fittings fittings;
    bool perches_a_sentry; /* one of the tier's takes the place of one of its perches */
} WallsDef;

/* Starts the draft afresh, and gives it its sentries and perches. Returns false if the random
 * layout left no room for a perch or the exit, which another try will mend. */
bool walls_build(Draft *draft, const WallsDef *def, Random *random);

/* Closes it in, once nothing more will be built on. */
void walls_enclose(Draft *draft);

#endif
