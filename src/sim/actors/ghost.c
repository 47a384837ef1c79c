#include "sim/actors/ghost.h"

#include "sim/tick.h"

static bool is_past_its_last_stun(const World *world, const Enemy *enemy)
{
    return enemy->wake_tick == 0 ||
           world->tick >= enemy->wake_tick + world->rules->stun_immune_ticks;
}

static void haunt(World *world, HeroClass seat)
{
    const Shape ghost = world_shape_of(world, actor_hero(seat));
    for (int i = 0; i < world->enemy_count; i++) {
        Enemy *enemy = &world->enemies[i];
        if (enemy_is_roused(enemy) &&
            vec2_within(ghost.centre, enemy->at,
                        ghost.radius + enemy_profile(world, enemy)->radius) &&
            enemy_closes_in(world, enemy) && is_past_its_last_stun(world, enemy)) {
            enemy->wake_tick = world->tick + world->rules->stun_ticks;
            enemy->windup = (Windup){0};
            world_emit(world, (Event){EVENT_STUNNED, .who = actor_enemy(i), actor_hero(seat),
                                      .at = enemy->at});
        }
    }
}

void ghosts_haunt(World *world)
{
    FOR_EACH_HERO (seat) {
        if (world_plays(world, seat) && world->heroes[seat].life == LIFE_DEAD) {
            haunt(world, seat);
        }
    }
}
