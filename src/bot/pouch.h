/* When to use a consumable. A bot knows items by their effects, and never by name. */
#ifndef BOT_POUCH_H
#define BOT_POUCH_H

#include "bot/turn.h"

/* The button for the consumable if this is the moment for it, given what the bot means to do. */
Buttons pouch_buttons(const Turn *turn, const Intent *intent);

#endif
