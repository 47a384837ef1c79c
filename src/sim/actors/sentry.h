/* Sentries: enemies who walk a round while they are idle.
 *
 * One waits at its post until the first GO or the breach, and then goes round and round. During any
 * count it hurries back, so that it always sets out from its post on GO. */
#ifndef SIM_ACTORS_SENTRY_H
#define SIM_ACTORS_SENTRY_H

#include "sim/world_state.h"

/* Whether the room gives that enemy a round. */
static inline bool enemy_has_round(const World *world, int index)
{
    return index < world->room->enemy_count && world->room->enemies[index].round.stop_count > 0;
}

/* The corners of a round are numbered from 0, the post, to `stop_count + 1`, the post again. */
Vec2 round_corner(const EnemySpawn *sentry, int corner);
/* From setting out until it gets there. */
int round_arrival_ticks(const EnemySpawn *sentry, int corner);
/* From setting out until it sets out again; 0 for no round. */
int round_length_ticks(const EnemySpawn *sentry);
/* Where it is that long after setting out, up to the length of its round. */
Vec2 round_place_after(const EnemySpawn *sentry, int ticks);

/* For the step alone, after the other enemies have moved. */
void sentries_walk(World *world);

#endif
