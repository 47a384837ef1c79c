/* Picks a target for a bot that has no orders. */
#ifndef BOT_TARGET_CHOICE_H
#define BOT_TARGET_CHOICE_H

#include "bot/context.h"

/* Stands for a target in a mind's set of those that it gave up on. */
static inline EnemySet choice_bit(Actor target)
{
    return enemy_bit(target.kind == ACTOR_PROP ? 63 - target.index % 64 : target.index);
}

/* The enemy, keg or lever best worth going after, or nobody. It leaves a player's mark alone until
 * that enemy is roused, and likewise every enemy while it waits for a player to lead. */
Actor choice_target(const BotContext *ctx);

/* The first player who has marked the enemy or has orders for it, or nobody. */
Actor choice_claimant(const BotContext *ctx, int enemy);

/* Whether it is for this hero's shield to draw that enemy's arrow, as no hidden hero is after it.
 */
bool choice_is_to_bait(const BotContext *ctx, int enemy);

/* The nearest roused enemy within `range`, or further if it is charging, that the hero could hit
 * from where it stands, or nobody. */
Actor choice_at_hand(const BotContext *ctx, double range);

#endif
