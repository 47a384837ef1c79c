/* After GO: following orders, and what to do once they run out. */
#ifndef BOT_FIGHT_H
#define BOT_FIGHT_H

#include "bot/context.h"

/* Orders are followed to the letter, into any archer's sight: a plan may count on that. */
Intent fight_intent(BotContext *ctx);

/* Stands, and hits back at whatever comes near. */
Intent fight_back(const BotContext *ctx);

/* A ghost's part: stunning whoever is about to reach the living. */
Intent fight_haunt(const BotContext *ctx);

#endif
