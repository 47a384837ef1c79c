/* Alarm bells. Once a ringer's reaction time is over it makes for its bell and hauls on the rope.
 * When the bell rings, the whole garrison is alerted and has no reaction time left. */
#ifndef SIM_LEVEL_BELL_H
#define SIM_LEVEL_BELL_H

#include "sim/level/pathfinding.h"

/* From a ringer's centre to its bell's. */
#define BELL_REACH 1.5

static inline bool prop_is_bell(const World *world, const Prop *prop)
{
    return prop_profile(world, prop)->ring_ticks > 0;
}

static inline bool bell_was_rung(const Prop *bell)
{
    return prop_stands(bell) && bell->due_tick != 0;
}

/* The bell that the enemy has yet to ring, or NULL. */
static inline const Prop *bell_of(const World *world, int enemy)
{
    if (enemy >= world->room->enemy_count || world->room->enemies[enemy].bell.kind == ACTOR_NONE) {
        return NULL;
    }
    const Prop *bell = &world->props[world->room->enemies[enemy].bell.index];
    return enemy_is_alive(&world->enemies[enemy]) && prop_stands(bell) && !bell_was_rung(bell)
               ? bell
               : NULL;
}

/* Whether it does nothing else until it has. One who cannot walk fights as well. */
static inline bool bell_occupies(const World *world, int enemy)
{
    return bell_of(world, enemy) != NULL && enemy_profile(world, &world->enemies[enemy])->speed > 0;
}

bool bell_is_in_reach(const World *world, const Prop *bell, Vec2 from);

/* What to ask a PathFinder, for a ringer who has a bell. */
PathQuery bell_path_query(const World *world, int ringer);

/* The rest is for the step alone. */

/* Sets the waypoint of an active enemy whom a bell occupies. */
void bell_steer(World *world, int ringer);
void bells_ring(World *world);
/* What ringing does to one enemy, apart from alerting it. Also for whoever acts a world out. */
void bell_hasten(Enemy *enemy);

#endif
