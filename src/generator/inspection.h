/* The solver's verdict on a candidate, on a fixed budget of rollouts. */
#ifndef GENERATOR_INSPECTION_H
#define GENERATOR_INSPECTION_H

#include "solver/solver.h"

typedef enum {
    FLAW_NONE,
    FLAW_LAYOUT,  /* it could not be built, or `check` would warn of it */
    FLAW_NO_PLAN, /* the team was not found to clear it with no death */
    FLAW_BRITTLE, /* or not reliably enough */
    FLAW_SOLO,    /* one hero cleared it alone */
    FLAW_COUNT,
} Flaw;

/* `def` is the team's. With no flaw, `plan` is one that is at least as reliable as was asked, in
 * runs that had no part in choosing it. If `def` is halted the verdict means nothing. */
Flaw inspect_room(const SolverDef *def, int reliability_percent, KnownPlan *plan);

#endif
