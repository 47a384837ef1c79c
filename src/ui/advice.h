/* The line of advice above a room. */
#ifndef UI_ADVICE_H
#define UI_ADVICE_H

#include "sim/world.h"

/* The room's own while the party plans, and a boss's or the Mimic's while it is fought. May be
 * empty.
 */
const char *advice_for(const World *world);

/* Whether the room's own advice speaks of this enemy or prop: by its kind, as a "sleeper", or as a
 * "! archer". */
bool advice_names(const World *world, Actor actor);

#endif
