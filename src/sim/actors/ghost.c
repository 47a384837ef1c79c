#include "sim/actors/ghost.h"

#include "sim/tick.h"

static bool is_past_its_last_stun(const World *world, const Enemy *enemy, int tick)
{
    return enemy->wake_tick == 0 || tick >= enemy->wake_tick + world->rules->stun_immune_ticks;
}

static void haunt(World *world, HeroClass seat)
{
    const Shape ghost = world_shape_of(world, actor_hero(seat));
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_is_roused(enemy) &&
            vec2_within(ghost.centre, enemy->at,
                        ghost.radius + enemy_profile(world, enemy)->radius) &&
            enemy_closes_in(world, enemy) && is_past_its_last_stun(world, enemy, world->tick)) {
            claim_make(world, (Claim){CLAIM_STUN, world_stamp(world, seat), .who = actor_enemy(i)});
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

void ghost_apply_stun(World *world, const Claim *claim)
{
    Enemy *enemy = &world->enemies[claim->who.index];
    const int wake_tick = claim->stamp.tick + world->rules->stun_ticks;
    if (is_past_its_last_stun(world, enemy, claim->stamp.tick)) {
        world_emit_claim(world, EVENT_STUNNED, claim, enemy->at);
    } else if (wake_tick >= enemy->wake_tick) {
        return;
    }
    enemy->wake_tick = wake_tick;
    enemy->windup = (Windup){0};
}
