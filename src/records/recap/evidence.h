/* What a world forgets and a recap needs. Plain data; start from zero. */
#ifndef RECORDS_RECAP_EVIDENCE_H
#define RECORDS_RECAP_EVIDENCE_H

#include "sim/world.h"

enum { ARCHER_LOG_CAPACITY = 12, ARCHER_LOG_SHOTS = 4 };

typedef struct {
    int first_tick, last_tick;
} Sighting;

typedef struct {
    int tick;
    HeroClass target;
} ArcherShot;

typedef struct {
    int enemy;
    Sighting sightings[HERO_COUNT];     /* the latest of each */
    ArcherShot shots[ARCHER_LOG_SHOTS]; /* the latest first */
} ArcherLog;

typedef struct {
    Event attack;    /* the latest; dated to the end of its wind-up */
    int landed_tick; /* when that first hit anything; 0 if it has not */
    int reveal_tick; /* of the latest attack from hiding */
    bool is_lurking; /* the next will be such a one */
} HeroLog;

typedef struct {
    ArcherLog
        archers[ARCHER_LOG_CAPACITY]; /* of a crowd: the first roused, and the last to shoot */
    int archer_count;
    HeroLog heroes[HERO_COUNT];
    Event bell;                             /* the first to ring */
    Event opening;                          /* the latest door to open, or cover to break */
    int spikes_rose_tick, spikes_last_tick; /* the first and the last on which they were last up */
} Evidence;

/* Call after each step. */
void evidence_note(Evidence *evidence, const World *world);

/* An empty log if it has none. */
ArcherLog evidence_of_archer(const Evidence *evidence, int enemy);

#endif
