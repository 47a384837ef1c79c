/* The shape of a fight, noted as it is played. */
#ifndef SOLVER_TEMPO_H
#define SOLVER_TEMPO_H

#include "sim/world.h"

enum { BREATH_TICKS = 3 * TICKS_PER_SECOND / 2, BEAT_KILLS = 2 };

/* Start from zero. */
typedef struct {
    int shield_tick; /* when a shield first broke; 0 if none has */
    int quiet_ticks; /* so far, with no attack, no shot in flight and no roused enemy on the move */
    bool has_breath; /* such a quiet of BREATH_TICKS, with BEAT_KILLS dead and as many left */
} Tempo;

/* After each step. */
void tempo_note(Tempo *tempo, const World *world);

#endif
