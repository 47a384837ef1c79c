/* An analysis of one attempt: who was seen when, and how early or late each kill was. Plain data
 * that outlives its world; start from `(Debrief){0}`. */
#ifndef RECORDS_DEBRIEF_H
#define RECORDS_DEBRIEF_H

#include "records/recap/recaps.h"

enum { SIGHTING_CAPACITY = 16, DEBRIEF_ENEMY_ROWS = 14 };

typedef struct {
    /* The spells in which some living enemy saw the hero. The last takes in any that do not fit. */
    Sighting sightings[SIGHTING_CAPACITY];
    int sighting_count;
    int death_tick; /* 0 unless they fell in this attempt */
    bool is_dead;
} HeroRow;

typedef enum {
    TIMING_UNAWARE, /* killed before it had noticed anything */
    TIMING_EARLY,   /* killed `ticks` before it could next have acted */
    TIMING_LATE,    /* killed `ticks` after it felled a hero, or else after it was free to act */
    TIMING_MISSED,  /* still alive */
} TimingKind;

typedef struct {
    int enemy;
    char name[NAME_SIZE];
    int alert_tick, death_tick; /* each 0 for never */
    Actor killer;
    TimingKind timing;
    int ticks;
    int deadline_tick; /* what those are counted from; 0 if it never noticed anything */
    bool felled_a_hero, was_reloading;
    HeroClass victim; /* the first of those */
} EnemyRow;

typedef struct {
    Recap recap; /* of the first death, or else of a stall */
    Recaps recaps;
    char room[ROOM_NAME_SIZE];
    int breach_tick, end_tick; /* both 0 until somebody goes in or dies, as is all below */
    Outcome outcome;
    int enemies_left, enemy_count;
    HeroRow heroes[HERO_COUNT];
    EnemyRow enemies[DEBRIEF_ENEMY_ROWS]; /* of a crowd: all that felled a hero, and the first */
    int row_count;
} Debrief;

/* Call after each step. */
void debrief_note(Debrief *debrief, const World *world);
/* As things stand, and of any enemy: also one that a crowd leaves no row for. */
EnemyRow debrief_row_of(const World *world, int enemy);

#endif
