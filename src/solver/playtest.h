/* One plan, played many times by a party of modelled people. */
#ifndef SOLVER_PLAYTEST_H
#define SOLVER_PLAYTEST_H

#include "solver/workers.h"

enum { PLAYTEST_RUN_LIMIT = 400, CAUSE_CAPACITY = 16 };

/* Of a run's first death. */
typedef struct {
    HeroClass hero;
    Actor killer; /* nobody, for a hazard */
    int weapon;
    int runs;
} DeathCause;

/* Set the first four, and leave the rest at zero. */
typedef struct {
    const Plan *plan;
    Person person;
    uint64_t seed; /* one seed gives every kind of person the same luck */
    bool plays_on; /* after a death */

    int runs;
    int deathless;
    int clears;                    /* with deaths too, if it plays on */
    int stalls;                    /* nobody died, and nothing more happened */
    int breaths;                   /* deathless clears that had one */
    int ticks[PLAYTEST_RUN_LIMIT]; /* the breach time of each deathless clear, rising */
    int cause_count;
    DeathCause causes[CAUSE_CAPACITY]; /* the commonest first */
} Playtest;

/* Plays on until each has had that many runs, or the problem's halt is due. */
void playtest_run(Playtest *test, Rollout *rollout, int runs);
void playtests_run(Playtest *tests, int count, Workers *workers, int runs);

/* A seed for measuring, whose runs no search with `search_seed` has chosen a plan by. */
uint64_t playtest_fresh_seed(uint64_t search_seed);

/* Each is 0 with nothing to go by. */
int playtest_percent(const Playtest *test); /* of runs that clear with no death */
int playtest_median_ticks(const Playtest *test);

#endif
