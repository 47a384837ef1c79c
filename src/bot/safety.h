/* Timing checks that keep a bot with no orders from walking into an archer's shot. */
#ifndef BOT_SAFETY_H
#define BOT_SAFETY_H

#include "bot/context.h"

/* How soon an archer could shoot a hero that it saw now. */
int safety_arrow_ticks(const BotContext *ctx, int archer);

/* How soon this hero could kill the enemy, at a guess. */
int safety_own_kill_ticks(const BotContext *ctx, int enemy);

/* How soon a teammate, or a shot in flight, is going to; or NEVER_TICKS. */
int safety_cover_ticks(const BotContext *ctx, int enemy);

/* Whether any archer would first see the hero at `point`. */
bool safety_shows_hero(const BotContext *ctx, Vec2 point);

/* The archers who would first see the hero at `point`, and kill before they can be killed. */
EnemySet safety_bars_step(const BotContext *ctx, Vec2 point);

/* The enemies who would kill the hero for attacking now, if that reveals or roots it. */
EnemySet safety_bars_attack(const BotContext *ctx, Actor target);

#endif
