/* Attacking one target: getting in range, and choosing when and how to strike. */
#ifndef BOT_STRIKE_H
#define BOT_STRIKE_H

#include "bot/context.h"

/* Whether there is nothing more for this hero to do to the target, counting on any shot in flight
 * from `shooters`. */
bool strike_is_settled(const BotContext *ctx, Actor target, HeroSet shooters);

/* Walks to where the target can be attacked or worked, and does so. Notes it in the bot's state,
 * with NEVER_TICKS to the kill if there is no such place. */
Intent strike_pursue(BotContext *ctx, Actor target, Gait gait);

/* Walks to a point, breaking whatever is in the way. */
Intent strike_advance(BotContext *ctx, Vec2 point);

/* Replaces an intent that does not attack with an attack on a roused enemy within `range`, if
 * there is one to be had. */
Intent strike_or_defend(const BotContext *ctx, Intent intent, double range);

#endif
