/* A plan, and what came of playing it. */
#ifndef SOLVER_TRIAL_H
#define SOLVER_TRIAL_H

#include "solver/room_info.h"

/* Who killed each of the RoomInfo's threats. Plans with different answers are distinct. */
typedef uint64_t Answer;

/* A class; "room" for a prop, a hazard or another enemy; "party" for a boss; or "nobody". */
const char *answer_killer(Answer answer, int threat);

typedef struct {
    bool fatal;
    HeroClass casualty; /* the first to die */
    int culprit;        /* the enemy who did that, or else one who survived; or -1 */
} Failure;

typedef struct {
    Plan plan;
    bool plays_on;  /* after a death */
    Plan as_played; /* the same, with each hero ordered to make the kills that it did make */
    bool cleared;
    bool by_order; /* no hero killed a threat, or worked a prop, that it was not sent for */
    HeroSet dead;
    Answer answer;
    int breach_ticks;
    int progress;    /* rises with the harm done and the heroes left */
    int step_count;  /* of the whole plan */
    Failure failure; /* of the last run that had one, exact or sloppy */
    int last_kill;   /* the enemy, or -1 */
    Actor last_killer;
    int sloppy_runs, sloppy_clears;
} Trial;

/* Plays the trial's plan with exact timing, and fills in all but its first two members. */
void trial_play(Trial *trial, const RoomInfo *info, Rollout *rollout);

/* Adds one run by practised people, straight after trial_play on the same rollout; or none, if
 * halted. */
void trial_play_sloppily(Trial *trial, const RoomInfo *info, Rollout *rollout, uint64_t seed);

static inline bool trial_is_clean(const Trial *trial)
{
    return trial->cleared && trial->dead == 0;
}

/* Positive if `a` went better: clearing first, then deaths, then speed, then simplicity. */
int trial_compare(const Trial *a, const Trial *b);

/* A guess at how often they clear with no death, in thousandths: the lower, the fewer the runs. */
int trial_steadiness(const Trial *trial);

#endif
