/* What a bot is about, for showing to players. */
#ifndef BOT_STATUS_H
#define BOT_STATUS_H

#include "bot/activity.h"
#include "bot/bot.h"

typedef struct {
    Activity activity;
    Actor target;   /* next, ordered or not; or nobody */
    Actor obstacle; /* who bars it, or is waited for */
    Cue cue;        /* that it awaits, or else the one that it sets off on */
    Vec2 at;        /* where it is going; where it stands, if nowhere */
} BotStatus;

/* As of its last command. ACTIVITY_NONE for a seat that no bot has just played. */
BotStatus bot_status(const BotMemory *memory, const World *world, const Plan *plan, HeroClass seat);

/* What a bot with no orders will do on GO, as orders, for bot_route to draw. */
Orders bot_own_orders(const BotMemory *memory, HeroClass seat);

#endif
