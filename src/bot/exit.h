/* Leaving a cleared room. */
#ifndef BOT_EXIT_H
#define BOT_EXIT_H

#include "bot/context.h"

/* Breaks what is in the way, and pulls a lever if that is what it takes. */
Intent exit_intent(BotContext *ctx);

#endif
