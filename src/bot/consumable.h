/* When to use a consumable. A bot knows items by their effects, and never by name. */
#ifndef BOT_CONSUMABLE_H
#define BOT_CONSUMABLE_H

#include "bot/context.h"

/* The button for the consumable if this is the moment for it, given what the bot means to do. */
Buttons consumable_buttons(const BotContext *ctx, const Intent *intent);

#endif
