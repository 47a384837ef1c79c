/* Makes a new plan by mutating one that has been tried. */
#ifndef SOLVER_MUTATE_H
#define SOLVER_MUTATE_H

#include "solver/trial.h"

/* A few changes of any kind, one of which may be to take a hero's orders from `other`. */
Plan mutate_boldly(const RoomInfo *info, const Trial *trial, const Plan *other, Random *random);

/* Changes to when and where, and seldom to who takes whom. */
Plan mutate_gently(const RoomInfo *info, const Trial *trial, Random *random);

/* A change to how the last kill is made. The trial must have had one. */
Plan mutate_for_speed(const RoomInfo *info, const Trial *trial, Random *random);

/* The same jobs, in other hands. */
Plan mutate_for_novelty(const RoomInfo *info, const Trial *trial, Random *random);

#endif
