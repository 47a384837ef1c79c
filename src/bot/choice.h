/* Whom to take, when no order says. */
#ifndef BOT_CHOICE_H
#define BOT_CHOICE_H

#include "bot/turn.h"

/* The enemy best worth going after, or nobody. It leaves a player's claim alone until that enemy
 * is roused. */
Actor choice_target(const Turn *turn);

/* Whether it is for this hero's shield to draw that enemy's arrow, as no hidden hero is after it.
 */
bool choice_is_to_bait(const Turn *turn, int enemy);

/* The nearest roused enemy within `range` that the hero could hit from where it stands, or
 * nobody. */
Actor choice_at_hand(const Turn *turn, double range);

#endif
