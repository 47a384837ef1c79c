/* A pointer moves on every tick, but a hero's aim matters only as it acts. So the other peers get
 * it exactly then, and otherwise five times a second. */
#ifndef GAME_PREDICTION_AIM_FILTER_H
#define GAME_PREDICTION_AIM_FILTER_H

#include "sim/state.h"

/* Starts zeroed. */
typedef struct {
    Command sent;
    int aimed_tick;
    bool is_holding_back;
} AimFilter;

/* Call before the step. A command with no aim keeps the hero's facing, and is given one if the
 * others do not know that facing. */
Command aim_filter_mend(const AimFilter *filter, Command command, const Hero *hero);

/* Call after it. Returns the command to send. */
Command aim_filter_thin(AimFilter *filter, Command command, const Hero *hero, int tick);

#endif
