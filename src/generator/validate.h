/* Has the solver accept or reject a candidate room, on a fixed budget of rollouts. */
#ifndef GENERATOR_VALIDATE_H
#define GENERATOR_VALIDATE_H

#include "generator/intended_plan.h"
#include "solver/solver.h"

typedef enum {
    FLAW_NONE,
    FLAW_LAYOUT,  /* it could not be built, or `check` would warn of it */
    FLAW_BRITTLE, /* its intended plan costs a life too often */
    FLAW_NO_PLAN, /* a search that is not told that plan finds none */
    FLAW_SOLO,    /* one hero cleared it alone */
    FLAW_COUNT,
} Flaw;

/* `def` is the team's. With no flaw, `plan` is the one that proved reliable. If `def` is halted the
 * result means nothing. */
Flaw validate_room(const SolverDef *def, Draw draw, int reliability_percent, KnownPlan *plan);

#endif
