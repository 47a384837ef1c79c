/* The search, a round at a time. Each round's plans follow from the seed and the rounds before,
 * and are filed in a fixed order, so threads change only how long it takes. */
#ifndef SOLVER_SEARCH_H
#define SOLVER_SEARCH_H

#include "solver/archive.h"
#include "solver/workers.h"

enum { ROUND_SIZE = 32, OPENING_CAPACITY = 12 };

typedef enum {
    JOB_TRY,       /* one exact run */
    JOB_CHALLENGE, /* and then sloppy runs, for as long as it might be the steadier */
    JOB_OPENING,   /* a given plan, with sloppy runs however they go */
    JOB_CONFIRM,   /* more sloppy runs of a plan that may have been lucky */
} JobKind;

typedef struct {
    JobKind kind;
    Trial trial;
    int rollout_limit;
    uint64_t seed;
    bool played; /* to its end, before any halt */
} Job;

typedef struct {
    RoomInfo *info;
    Workers *workers;
    Random random;
    int rollouts;
    bool has_deathless; /* until then, clears with deaths lead the way, so trials play on */
    int opening_count;  /* of those that are left to try */
    Plan openings[OPENING_CAPACITY];
    Archive archive;
    Job jobs[ROUND_SIZE];
} Search;

/* Plays at most `limit` more rollouts, and at least one unless it is halted. What a halt cuts
 * short is neither filed nor counted. */
void search_round(Search *search, int limit);

#endif
