/* Getting out of the way. */
#ifndef BOT_DODGE_H
#define BOT_DODGE_H

#include "bot/context.h"

/* The intent as it is if that is safe; or else with the safe step most like it, or with a parry
 * where no step is safe. */
Intent footwork_dodge(const Turn *turn, Intent intent);

/* Whether the hero could stand rooted for that long, and still get clear of all that it can see
 * coming from anyone but `except`. */
bool footwork_can_stand(const Turn *turn, int ticks, Actor except);

/* A step away from any blades that are close, or none. */
Vec2 footwork_give_ground(const Turn *turn);

/* A step out of the line of a door that is about to open on an archer, or none. */
Vec2 footwork_take_cover(const Turn *turn);

#endif
