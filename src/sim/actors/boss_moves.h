/* How a boss or the Mimic picks its next move: by weight, in an order that only the room's seed
 * changes. */
#ifndef SIM_ACTORS_BOSS_MOVES_H
#define SIM_ACTORS_BOSS_MOVES_H

#include "sim/loot/hooks.h"

static inline bool enemy_draws_moves(const World *world, const Enemy *enemy)
{
    return enemy_is_boss(world, enemy) || loot_controls(world, enemy);
}

MoveRange moves_range(const Rules *rules, double distance);

/* The enemy's next weapon from these pools taken as one, or NO_WEAPON if they are empty. */
int moves_draw(const World *world, const Enemy *enemy, const MovePool *const *pools, int count);

#endif
