/* The sums that keep a bot with no orders from feeding itself to an archer. */
#ifndef BOT_SAFETY_H
#define BOT_SAFETY_H

#include "bot/context.h"

/* How soon an archer could shoot a hero that it saw now. */
int caution_arrow_ticks(const Turn *turn, int archer);

/* How soon this hero could kill the enemy, at a guess. */
int caution_own_kill_ticks(const Turn *turn, int enemy);

/* How soon a teammate, or a shot in flight, is going to; or NEVER_TICKS. */
int caution_cover_ticks(const Turn *turn, int enemy);

/* Whether any archer would first see the hero at `point`. */
bool caution_shows_hero(const Turn *turn, Vec2 point);

/* The archers who would first see the hero at `point`, and kill before they can be killed. */
EnemySet caution_bars_step(const Turn *turn, Vec2 point);

/* The enemies who would kill the hero for attacking now, if that reveals or roots it. */
EnemySet caution_bars_attack(const Turn *turn, Actor target);

#endif
