/* Turns the time between frames into whole ticks, so that the game runs at one speed on any
 * display. Start from zero. */
#ifndef GAME_DRIVERS_TICK_TIMER_H
#define GAME_DRIVERS_TICK_TIMER_H

#include "base/maths.h"
#include "sim/actor.h"

typedef struct {
    double fraction; /* of the next tick: what the picture is interpolated by */
} TickTimer;

#define LONGEST_FRAME_SECONDS 0.25

/* How many ticks are due. A stall beyond the longest frame is not made up for. */
static inline int tick_timer_advance(TickTimer *timer, double seconds, double speed)
{
    timer->fraction += real_min(seconds, LONGEST_FRAME_SECONDS) * speed * TICKS_PER_SECOND;
    const int ticks = real_floor(timer->fraction + 1e-9);
    timer->fraction = real_max(timer->fraction - ticks, 0);
    return ticks;
}

#endif
