#include "sim/level/bell.h"

#include "sim/actors/alert.h"
#include "sim/level/vision.h"
#include "sim/tick.h"

enum { RETHINK_TICKS = 12 };

bool bell_is_in_reach(const World *world, const Prop *bell, Vec2 from)
{
    return vec2_within(from, bell->at, BELL_REACH) && !vision_wall(world, from, bell->at).found;
}

PathQuery bell_path_query(const World *world, int ringer)
{
    return (PathQuery){world_shape_of(world, actor_enemy(ringer)), bell_of(world, ringer)->at,
                       .solid = TILES_UNWALKABLE};
}

void bell_steer(World *world, int ringer)
{
    Enemy *enemy = &world->enemies[ringer];
    const double stride = enemy_profile(world, enemy)->speed / TICKS_PER_SECOND;
    if (bell_is_in_reach(world, bell_of(world, ringer), enemy->at)) {
        enemy->state = ENEMY_READY;
        enemy->rethink_tick = 0;
    } else if (world->tick >= enemy->rethink_tick ||
               vec2_within(enemy->at, enemy->waypoint, stride)) {
        const PathQuery query = bell_path_query(world, ringer);
        const Route route = path_find(world->scratch->paths, world, &query);
        enemy->state = ENEMY_CHASE;
        enemy->waypoint = route.count > 0 ? path_waypoint_on(world, &query, &route) : query.goal;
        enemy->rethink_tick = world->tick + RETHINK_TICKS;
    }
}

void bell_hasten(Enemy *enemy)
{
    if (enemy_is_watching(enemy)) {
        enemy->alert = ALERT_READY;
    }
}

static void tell(World *world, EventKind kind, int ringer)
{
    const Actor bell = world->room->enemies[ringer].bell;
    world_emit(world, (Event){kind, .who = bell, .by = actor_enemy(ringer),
                              .at = world->props[bell.index].at});
}

static void ring(World *world, int ringer)
{
    const Actor bell = world->room->enemies[ringer].bell;
    world->props[bell.index].due_tick = world->tick;
    world->enemies[ringer].ring_tick = 0;
    tell(world, EVENT_BELL_RANG, ringer);
    for (int i = 0; i < world->enemy_count; i++) {
        bell_hasten(&world->enemies[i]);
        alert_raise(world, i, bell);
    }
}

void bells_ring(World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        Enemy *enemy = &world->enemies[i];
        const Prop *bell = enemy_is_active(enemy) ? bell_of(world, i) : NULL;
        if (bell == NULL || enemy_is_staggered(world, enemy) ||
            !bell_is_in_reach(world, bell, enemy->at)) {
            enemy->ring_tick = 0;
        } else if (enemy->ring_tick == 0) {
            enemy->ring_tick = world->tick + prop_profile(world, bell)->ring_ticks;
            enemy->facing = vec2_towards(enemy->at, bell->at);
            tell(world, EVENT_HAULED, i);
        } else if (world->tick >= enemy->ring_tick) {
            ring(world, i);
        }
    }
}
