/* The search's archive: the best plans so far for each distinct outcome of a breach. Keeping
 * failures of every sort is what lets it reach plans that take several right ideas at once. */
#ifndef SOLVER_ARCHIVE_H
#define SOLVER_ARCHIVE_H

#include "solver/trial.h"

enum { NICHE_CAPACITY = 96 };

/* Plans with one answer and the same dead. */
typedef struct {
    Trial best;
    Trial steadiest; /* the best's stand-in, until one has had sloppy runs */
    int challenges;  /* how often a steadier one has been looked for */
    bool answered;   /* some plan with the same answer clears with no death */
} Niche;

/* Start from zero. */
typedef struct {
    int count;
    Niche niches[NICHE_CAPACITY];
} Archive;

void archive_add(Archive *archive, const Trial *trial);

/* Adds a trial's sloppy runs to those of the same plan, if that is still kept. */
void archive_add_runs(Archive *archive, const Trial *trial);

/* Of the steadiest plan so far that went as this trial did; 0 if there is none. */
int archive_steadiness(const Archive *archive, const Trial *trial);

/* Positive if `a` is the better niche. */
typedef int NicheOrder(const Niche *a, const Niche *b);
int niche_by_outcome(const Niche *a, const Niche *b);
int niche_by_novelty(const Niche *a, const Niche *b); /* the nearest to being a new answer */
int niche_by_steadiness(const Niche *a, const Niche *b);

/* Both need a niche to be there. The second gives the best of `tries` taken at random. */
const Niche *archive_best(const Archive *archive, NicheOrder *order);
const Niche *archive_pick(const Archive *archive, NicheOrder *order, int tries, Random *random);

#endif
