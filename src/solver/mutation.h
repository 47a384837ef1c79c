/* The single changes that one plan is made into another with. */
#ifndef SOLVER_MUTATION_H
#define SOLVER_MUTATION_H

#include "solver/trial.h"

/* One change, to the orders of one hero picked at random. */
typedef struct {
    const Scout *scout;
    const Trial *trial; /* of the plan as it was */
    const Plan *other;  /* to borrow from; with none, only gentle changes are made */
    Random *random;
    Plan *plan;
    HeroClass seat;
    Orders *orders;
} Change;

/* One of any kind, drawn by weight. */
void change_anyhow(const Change *change);

void change_delay(const Change *change);
void change_killer(const Change *change, int enemy);

/* Tries to mend what went wrong in the trial. It needs no hero picked. */
void change_after_mishap(const Change *change);

/* Only the last kill sets the time: another hero makes it, or the same one gets to it sooner. */
void change_last_kill(const Change *change);

#endif
