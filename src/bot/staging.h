/* Before GO: choosing a place to wait, and getting there unnoticed. */
#ifndef BOT_STAGING_H
#define BOT_STAGING_H

#include "bot/context.h"

Intent staging_intent(BotContext *ctx);

#endif
