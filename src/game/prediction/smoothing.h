/* Where things are shown, so that no correction looks like a jump. What a prediction had in the
 * wrong place glides to the right one. Unless it is guessed at, a friend's hero is played back
 * along its true path, just late enough for the next step to have come. */
#ifndef GAME_PREDICTION_SMOOTHING_H
#define GAME_PREDICTION_SMOOTHING_H

#include "sim/world_state.h"

enum { TRAIL_TICKS = 256 };

typedef struct {
    Vec2 places[TRAIL_TICKS]; /* a ring, by tick */
    int last_tick;
    double played_tick;
    Vec2 at, facing; /* as last shown */
    Vec2 offset;
} HeroTrail;

/* Starts zeroed. An offset is from where a thing is to where it is shown. */
typedef struct {
    HeroTrail heroes[HERO_COUNT];
    Vec2 enemy_offsets[ENEMY_CAPACITY], prop_offsets[PROP_CAPACITY];
} Smoothing;

/* Call for the opening world, and after each step that is settled or predicted again. */
void smoothing_note(Smoothing *smoothing, const World *world);
/* For when one prediction replaces another of the same tick. */
void smoothing_absorb(Smoothing *smoothing, const World *before, const World *after);
/* Moves things in a copy of the present, once a tick. After a jump in time, nothing glides. */
void smoothing_apply(Smoothing *smoothing, World *shown, bool has_jumped);

#endif
