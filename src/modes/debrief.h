/* What an attempt can teach: who was seen when, and how early or late each kill was. Plain data;
 * start from `(Debrief){0}`. */
#ifndef MODES_DEBRIEF_H
#define MODES_DEBRIEF_H

#include "sim/world.h"

enum { SIGHTING_CAPACITY = 16 };

typedef struct {
    int first_tick, last_tick;
} Sighting;

typedef struct {
    /* The spells in which some living enemy saw each hero. The last takes in any that do not fit.
     */
    int sighting_counts[HERO_COUNT];
    Sighting sightings[HERO_COUNT][SIGHTING_CAPACITY];
} Debrief;

/* Call after each step. */
void debrief_note(Debrief *debrief, const World *world);

typedef enum {
    TIMING_UNAWARE, /* killed before it had noticed anything */
    TIMING_EARLY,   /* killed `ticks` before it could next have acted */
    TIMING_LATE,    /* killed `ticks` after it felled a hero, or else after it was free to act */
    TIMING_MISSED,  /* still alive */
} TimingKind;

typedef struct {
    TimingKind kind;
    int ticks;
    int deadline_tick; /* what those are counted from; 0 if it never noticed anything */
    bool felled_a_hero;
} Timing;

Timing debrief_timing(const World *world, int enemy);

#endif
