/* Notices when nobody is achieving anything, or nothing can be. Plain data; start from zero. */
#ifndef RECORDS_RECAP_STALL_H
#define RECORDS_RECAP_STALL_H

#include "records/recap/recap.h"

typedef struct {
    Recap recap;              /* empty unless it holds now */
    int progress_tick;        /* of the latest kill, wound, death, ping, count or the like */
    int stir_tick;            /* or of the latest attack, or step of any length */
    Vec2 anchors[HERO_COUNT]; /* where each hero was at its last such step */
} StallWatch;

/* Call after each step. */
void stall_note(StallWatch *watch, const World *world);

#endif
