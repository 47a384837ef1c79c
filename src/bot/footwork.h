/* Getting out of the way of what can be seen coming. */
#ifndef BOT_FOOTWORK_H
#define BOT_FOOTWORK_H

#include "bot/turn.h"

/* `step` if it is safe, or else the safe step most like it. */
Vec2 footwork_dodge(const Turn *turn, Vec2 step);

/* A step away from any blades that are close, or none. */
Vec2 footwork_give_ground(const Turn *turn);

#endif
