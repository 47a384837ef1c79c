/* All the recaps of one attempt. Plain data; start from zero. */
#ifndef RECORDS_RECAP_RECAPS_H
#define RECORDS_RECAP_RECAPS_H

#include "records/recap/stall.h"

typedef struct {
    Recap deaths[HERO_COUNT]; /* each hero's first */
    StallWatch stall;
    Evidence evidence;
} Recaps;

/* Call after each step, also once the attempt is decided. It may begin at any tick. */
void recaps_note(Recaps *recaps, const World *world);

/* Of the earliest death after `tick`, or NULL. */
const Recap *recaps_death_after(const Recaps *recaps, int tick);
/* Of the first death, or else of a stall. Its text is empty if there is neither. */
const Recap *recaps_first(const Recaps *recaps);

#endif
