/* Getting out of the way of what can be seen coming. */
#ifndef BOT_FOOTWORK_H
#define BOT_FOOTWORK_H

#include "bot/turn.h"

/* `step` if it is safe, or else the safe step most like it. */
Vec2 footwork_dodge(const Turn *turn, Vec2 step);

#endif
