/* Enemies noticing heroes and each other. An alert never fades. */
#ifndef SIM_ACTORS_ALERT_H
#define SIM_ACTORS_ALERT_H

#include "sim/world_state.h"

/* Alerts an idle enemy because of `cause`. */
void alert_raise(World *world, int index, Actor cause);

/* Alerts all whose centre is in the circle of a noise that `cause` made. */
void alert_by_noise(World *world, const Shape *earshot, Actor cause);

/* Has the next alerts_spread alert all who can see this enemy. */
void alert_sound_alarm(World *world, int enemy);

/* Passes every alarm along the whole chain of enemies that see each other. */
void alerts_spread(World *world);

/* Whether any living enemy is alerted. */
bool alert_is_up(const World *world);

#endif
