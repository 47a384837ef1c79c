/* A modelled person's hands: late to strike, slow to aim, and on keys that are held. */
#ifndef BOT_PEOPLE_HANDS_H
#define BOT_PEOPLE_HANDS_H

#include "bot/context.h"

/* For a hero who could strike the target on this tick: whether it does. A bot always does. */
bool hands_take_chance(const BotContext *ctx, Actor target);

/* What comes of the intent. */
Intent hands_carry_out(const BotContext *ctx, Intent intent);

/* How near to a point counts as there, given how near a bot comes. */
double hands_arrival_range(const BotContext *ctx, double bot_range);

#endif
