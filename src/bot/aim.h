/* Where to aim, whether an attack would land, and what the shots in flight are going to do. */
#ifndef BOT_AIM_H
#define BOT_AIM_H

#include "bot/context.h"

/* Fills the turn's impacts. */
void aim_forecast(BotContext *ctx);

/* In how many ticks a shot from one of `owners` will kill the enemy, or NEVER_TICKS. */
int aim_doom_ticks(const BotContext *ctx, int enemy, HeroSet owners);

/* Whether a weapon can get such a prop out of the way; or do anything to it at all. */
bool weapon_breaks(const Weapon *weapon, const PropProfile *prop);
bool weapon_affects(const Weapon *weapon, const PropProfile *prop);

static inline bool aim_can_break(const BotContext *ctx, const Prop *prop)
{
    return weapon_breaks(ctx->weapon, prop_profile(ctx->world, prop));
}

static inline bool aim_can_affect(const BotContext *ctx, const Prop *prop)
{
    return weapon_affects(ctx->weapon, prop_profile(ctx->world, prop));
}

/* Where an enemy will be, if it keeps its course until it gets to a hero. */
Vec2 aim_position_after(const World *world, const Enemy *enemy, double ticks);
/* Where a shot of that speed, in tiles a second, would then meet it. */
Vec2 aim_meeting_point(const World *world, const Enemy *enemy, Vec2 from, double speed);

/* Where a moving target and an attack from `from` would meet. */
Vec2 aim_point(const BotContext *ctx, Vec2 from, Actor target);

/* Whether an exact attack from there would get to the target. */
bool aim_reaches(const BotContext *ctx, Vec2 from, Actor target);

/* The same, with nobody in the way, room to spare at door frames, and from a safe distance. */
bool aim_is_clean(const BotContext *ctx, Vec2 from, Actor target);

/* How long a shot of that weapon takes over a distance; 0 for a blade. */
int aim_flight_ticks(const Weapon *weapon, double distance);

#endif
