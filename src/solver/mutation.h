/* Mutation operators: each makes one small change to a plan. */
#ifndef SOLVER_MUTATION_H
#define SOLVER_MUTATION_H

#include "solver/trial.h"

/* One change, to the orders of one hero picked at random. */
typedef struct {
    const RoomInfo *info;
    const Trial *trial; /* of the plan as it was */
    const Plan *other;  /* to borrow from; with none, only gentle changes are made */
    Random *random;
    Plan *plan;
    HeroClass seat;
    Orders *orders;
} Mutation;

/* One of any kind, drawn by weight. */
void mutation_any(const Mutation *mutation);

void mutation_delay(const Mutation *mutation);
void mutation_killer(const Mutation *mutation, int enemy);

/* Tries to mend what went wrong in the trial. It needs no hero picked. */
void mutation_fix_failure(const Mutation *mutation);

/* Only the last kill sets the time: another hero makes it, or the same one gets to it sooner. */
void mutation_last_kill(const Mutation *mutation);

#endif
