/* A death or a stall in one sentence for players: the cause, and by what margin. Plain data. */
#ifndef RECORDS_RECAP_RECAP_H
#define RECORDS_RECAP_RECAP_H

#include "records/recap/evidence.h"

enum { RECAP_SHARPENING_TICKS = 3 * TICKS_PER_SECOND / 2 };

typedef enum {
    CAUSE_NONE,
    CAUSE_SEEN,        /* by a loaded archer */
    CAUSE_REVEALED,    /* likewise, by attacking from hiding */
    CAUSE_GIVEN_AWAY,  /* likewise, by a shot */
    CAUSE_RELOADED,    /* an archer had shot before, and was loaded again */
    CAUSE_BADGE,       /* it ran out */
    CAUSE_RECOVERED,   /* an archer's stun ran out */
    CAUSE_SHIELD_LOST, /* earlier */
    CAUSE_HELD,        /* rooted or stunned */
    CAUSE_EARLY_PARRY,
    CAUSE_MELEE,
    CAUSE_COUNTER,
    CAUSE_SHOT, /* one that flies */
    CAUSE_BLAST,
    CAUSE_PILLAR,
    CAUSE_FIRE,
    CAUSE_SPIKES,
    CAUSE_BELL, /* it had woken the killer, or cut its badge short */
    CAUSE_LULL, /* nothing is happening, but nothing is lost either: people may be planning */
    CAUSE_STALL,
    CAUSE_DEAD_END, /* it can no longer be won */
} RecapCause;

/* What would have prevented a death, had it come sooner. */
typedef enum { REMEDY_NONE, REMEDY_KILL, REMEDY_DRAW_OR_KILL } Remedy;

typedef struct {
    char text[256]; /* empty if there is nothing to tell */
    int tick;
    RecapCause cause;
    HeroClass victim; /* with the next, of a death */
    HitInfo hit;
    Remedy awaited;   /* if it comes, the sentence gets a new ending */
    size_t head_size; /* what stays of it then */
} Recap;

/* Of a hero who has just been found dead. */
Recap recap_of_death(const Evidence *evidence, const World *world, HeroClass victim);
/* Call after each later step. The margin is often known only a moment after the death. */
void recap_sharpen(Recap *recap, const Evidence *evidence, const World *world);

#endif
