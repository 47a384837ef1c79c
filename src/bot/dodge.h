/* Dodging attacks, backing off and taking cover. */
#ifndef BOT_DODGE_H
#define BOT_DODGE_H

#include "bot/context.h"

/* The intent as it is if that is safe; or else with the safe step most like it, or with a parry
 * where no step is safe. */
Intent dodge_adjust(const BotContext *ctx, Intent intent);

/* Whether the hero could stand rooted for that long, and still get clear of all that it can see
 * coming from anyone but `except`. */
bool dodge_can_stand(const BotContext *ctx, int ticks, Actor except);

/* A step away from any blades that are close, or none. */
Vec2 dodge_give_ground(const BotContext *ctx);

/* A step out of the line of a door that is about to open on an archer, or none. */
Vec2 dodge_take_cover(const BotContext *ctx);

#endif
